package access

import (
	"context"
	"slices"
	"strings"

	"github.com/deskmate/deskmate/internal/access/store"
	"github.com/deskmate/deskmate/internal/platform/db"
)

// A scope says who may see something: terms with spaces between them, all of
// which a viewer must meet. Changes, live text and what a run has read all
// carry one. The empty scope is met by every member.
const (
	// TeamScope is met by every member but guests.
	TeamScope = "team"

	projectTerm   = "project:"
	overseersTerm = "overseers:"
)

// ProjectScope is met by those who see the project.
func ProjectScope(projectID string) string { return projectTerm + projectID }

// OverseerScope is met by Owners, Administrators and the given members.
func OverseerScope(memberIDs ...string) string { return overseersTerm + strings.Join(memberIDs, ",") }

// Narrow returns the scope that only those meet who meet both.
func Narrow(scope, by string) string {
	terms := strings.Fields(scope + " " + by)
	slices.Sort(terms)
	return strings.Join(slices.Compact(terms), " ")
}

// Sees reports whether the actor meets a scope.
func (a Actor) Sees(scope string) bool {
	for term := range strings.FieldsSeq(scope) {
		if !a.Self.meets(term) || !a.Requester.meets(term) {
			return false
		}
	}
	return true
}

// WhereOversees narrows a query to the rows whose OverseerScope, made of the
// members in the given columns, a person meets.
func (a Actor) WhereOversees(query *db.Builder, columns ...string) {
	switch {
	case a.Self.Administers():
	case a.Sees(TeamScope):
		query.Add("AND ? IN ("+strings.Join(columns, ", ")+")", a.Self.ID)
	default:
		query.Add("AND FALSE")
	}
}

// SeesMember reports whether the actor may know of a member.
func (a Actor) SeesMember(memberID string) bool { return a.Self.ID == memberID || a.Sees(TeamScope) }

func (s Standing) meets(term string) bool {
	if projectID, ok := strings.CutPrefix(term, projectTerm); ok {
		return s.SeesProject(projectID)
	}
	if memberIDs, ok := strings.CutPrefix(term, overseersTerm); ok {
		return s.Administers() || s.Role != Guest && slices.Contains(strings.Split(memberIDs, ","), s.ID)
	}
	return term == TeamScope && s.Role != Guest
}

// AudienceSees reports whether every person who can read a project meets a
// scope, so that what came from there may be written into the project.
func AudienceSees(ctx context.Context, q db.Querier, projectID, scope string) (bool, error) {
	if scope == "" || scope == ProjectScope(projectID) {
		return true, nil
	}
	// Owners and Administrators read the project too, but meet every scope.
	people, err := store.New(q).PeopleInProject(ctx, projectID)
	if err != nil {
		return false, err
	}
	for _, row := range people {
		person := Standing{ID: row.ID, Role: Role(row.Role), ProjectIDs: strings.Fields(row.ProjectIds)}
		if person.SeesProject(projectID) && !(Actor{Self: person, Requester: person}).Sees(scope) {
			return false, nil
		}
	}
	return true, nil
}
