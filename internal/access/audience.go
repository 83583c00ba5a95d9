package access

import (
	"context"
	"slices"
	"strings"

	"github.com/deskmate/deskmate/internal/access/store"
	"github.com/deskmate/deskmate/internal/platform/db"
)

// An Audience is the people who can read what is written under a scope. They are
// looked up only if the scopes alone do not settle a question. Like an Actor, it
// serves one read or write.
type Audience struct {
	q           db.Querier
	workspaceID string
	scope       string
	people      []Standing
	loaded      bool
}

// AudienceOf returns the audience of a scope.
func AudienceOf(ctx context.Context, q db.Querier, workspaceID, scope string) (*Audience, error) {
	scope, err := Reach(ctx, q, scope)
	return &Audience{q: q, workspaceID: workspaceID, scope: scope}, err
}

// Reach returns the scope of those who could read what a scope holds. That differs
// for a public channel, which anyone but a guest can join and read from its start.
func Reach(ctx context.Context, q db.Querier, scope string) (string, error) {
	id, isChannel := strings.CutPrefix(scope, channelKey)
	if !isChannel {
		return scope, nil
	}
	public, err := store.New(q).IsPublicChannel(ctx, id)
	if public {
		return AnyOf(TeamScope, scope), err
	}
	return scope, err
}

// Sees reports whether all of the audience meet a scope, so that what came from
// there may be shown to them.
func (a *Audience) Sees(ctx context.Context, scope string) (bool, error) {
	if implies(a.scope, scope) {
		return true, nil
	}
	if err := a.load(ctx); err != nil {
		return false, err
	}
	return !slices.ContainsFunc(a.people, func(person Standing) bool { return !person.Sees(scope) }), nil
}

// implies reports whether meeting one scope plainly means meeting another.
func implies(scope, other string) bool {
	for needed := range strings.FieldsSeq(other) {
		enough := strings.Split(needed, "|")
		suffices := func(key string) bool {
			isOfTeam := key == AdminScope || strings.HasPrefix(key, projectKey)
			return slices.Contains(enough, key) || isOfTeam && slices.Contains(enough, TeamScope)
		}
		if !slices.ContainsFunc(strings.Fields(scope), func(term string) bool { return all(strings.Split(term, "|"), suffices) }) {
			return false
		}
	}
	return true
}

func all(keys []string, holds func(string) bool) bool {
	return !slices.ContainsFunc(keys, func(key string) bool { return !holds(key) })
}

func (a *Audience) load(ctx context.Context) error {
	if a.loaded {
		return nil
	}
	query := new(db.Builder).Add(`SELECT m.id, m.role,
		coalesce((SELECT string_agg(project_id, ' ') FROM project_members WHERE member_id = m.id), ''),
		coalesce((SELECT string_agg(channel_id, ' ') FROM channel_members WHERE member_id = m.id), '')
		FROM members m WHERE m.workspace_id = ? AND NOT m.is_agent AND NOT m.deactivated`, a.workspaceID)
	for term := range strings.FieldsSeq(a.scope) {
		narrowToHolders(query, term)
	}
	var id, role, projectIDs, channelIDs string
	var candidates []Standing
	err := query.Each(ctx, a.q, []any{&id, &role, &projectIDs, &channelIDs}, func() {
		candidates = append(candidates, Standing{ID: id, Role: Role(role), ProjectIDs: strings.Fields(projectIDs), ChannelIDs: strings.Fields(channelIDs)})
	})
	if err != nil {
		return err
	}
	exceptions := map[Role][]string{}
	for _, person := range candidates {
		if _, known := exceptions[person.Role]; !known {
			chosen, err := store.New(a.q).RoleExceptions(ctx, store.RoleExceptionsParams{WorkspaceID: a.workspaceID, Role: string(person.Role)})
			if err != nil {
				return err
			}
			exceptions[person.Role] = strings.Fields(chosen)
		}
		if person.exceptions = exceptions[person.Role]; person.Sees(a.scope) {
			a.people = append(a.people, person)
		}
	}
	a.loaded = true
	return nil
}

// narrowToHolders only saves work: it keeps everyone who might meet the term.
func narrowToHolders(query *db.Builder, term string) {
	query.Add("AND (m.role IN ('owner', 'administrator')")
	for key := range strings.SplitSeq(term, "|") {
		switch kind, id, _ := strings.Cut(key, ":"); kind + ":" {
		case projectKey:
			query.Add("OR m.id IN (SELECT member_id FROM project_members WHERE project_id = ?)", id)
		case channelKey:
			query.Add("OR m.id IN (SELECT member_id FROM channel_members WHERE channel_id = ?)", id)
		case memberKey:
			query.Add("OR m.id = ?", id)
		case AdminScope + ":":
		default:
			query.Add("OR TRUE")
		}
	}
	query.Add(")")
}
