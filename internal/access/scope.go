package access

import (
	"slices"
	"strings"

	"github.com/deskmate/deskmate/internal/platform/db"
)

// A scope says who may see something. It is terms with spaces between them, all of
// which a viewer must meet; a term is keys with | between them, any of which will
// do. Changes, files, search entries and what a run has read all carry one. The
// empty scope is met by every member.
const (
	// TeamScope is met by every member but guests.
	TeamScope = "team"
	// AdminScope is met by Owners and Administrators.
	AdminScope = "admins"
	// PeopleScope is met by every person, and by agents only where the workspace lets them read health information.
	PeopleScope = "people"

	projectKey = "project:"
	channelKey = "channel:"
	memberKey  = "member:"
)

// ProjectScope is met by those who see the project.
func ProjectScope(projectID string) string { return AnyOf(projectKey+projectID, AdminScope) }

// ChannelScope is met by the channel's members, and by no Administrator besides.
func ChannelScope(channelID string) string { return channelKey + channelID }

// MemberScope is met by exactly the given members. Give it at least one.
func MemberScope(memberIDs ...string) string {
	return memberKey + strings.Join(memberIDs, "|"+memberKey)
}

// OverseerScope is met by Owners, Administrators and, unless they are guests, the
// given members.
func OverseerScope(memberIDs ...string) string {
	return Narrow(TeamScope, AnyOf(AdminScope, MemberScope(memberIDs...)))
}

// AnyOf is met by those who meet any of some scopes of one term each.
func AnyOf(scopes ...string) string { return strings.Join(scopes, "|") }

// Narrow returns the scope that only those meet who meet both.
func Narrow(scope, by string) string {
	terms := strings.Fields(scope + " " + by)
	slices.Sort(terms)
	return strings.Join(slices.Compact(terms), " ")
}

// Without undoes Narrow. A scope that does not hold all the terms of by stays as it is.
func Without(scope, by string) string {
	terms, unwanted := strings.Fields(scope), strings.Fields(by)
	if !all(unwanted, func(term string) bool { return slices.Contains(terms, term) }) {
		return scope
	}
	return strings.Join(slices.DeleteFunc(terms, func(term string) bool { return slices.Contains(unwanted, term) }), " ")
}

// KeysOf returns the keys of a scope's first term. Whoever meets the scope holds
// one of them, which lets an index narrow a search.
func KeysOf(scope string) []string {
	term, _, _ := strings.Cut(scope, " ")
	return strings.Split(term, "|")
}

// Sees reports whether the actor meets a scope.
func (a Actor) Sees(scope string) bool { return a.Self.Sees(scope) && a.Requester.Sees(scope) }

// SeesMember reports whether the actor may know of a member.
func (a Actor) SeesMember(memberID string) bool { return a.Self.ID == memberID || a.Sees(TeamScope) }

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

// Sees reports whether the member meets a scope.
func (s Standing) Sees(scope string) bool {
	for term := range strings.FieldsSeq(scope) {
		if !s.meets(term) {
			return false
		}
	}
	return true
}

// Keys returns all the keys that the member holds.
func (s Standing) Keys() []string {
	keys := []string{TeamScope, AdminScope, PeopleScope, memberKey + s.ID}
	for _, id := range s.ProjectIDs {
		keys = append(keys, projectKey+id)
	}
	for _, id := range s.ChannelIDs {
		keys = append(keys, channelKey+id)
	}
	return slices.DeleteFunc(keys, func(key string) bool { return !s.holds(key) })
}

func (s Standing) meets(term string) bool {
	for key := range strings.SplitSeq(term, "|") {
		if s.holds(key) {
			return true
		}
	}
	return false
}

func (s Standing) holds(key string) bool {
	switch kind, id := splitKey(key); kind {
	case projectKey:
		return s.SeesProject(id)
	case channelKey:
		return slices.Contains(s.ChannelIDs, id)
	case memberKey:
		return id == s.ID && s.Role != deactivated
	default:
		return key == TeamScope && s.Role.atLeast(Reader) || key == AdminScope && s.Administers() ||
			key == PeopleScope && (!s.IsAgent || s.readsPHI) && s.Role != deactivated
	}
}

// splitKey returns no kind for a key that names no one thing.
func splitKey(key string) (kind, id string) {
	at := strings.IndexByte(key, ':') + 1
	return key[:at], key[at:]
}
