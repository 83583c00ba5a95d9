package access

import (
	"context"
	"slices"
	"strings"

	"github.com/deskmate/deskmate/internal/access/store"
	"github.com/deskmate/deskmate/internal/platform/db"
)

// An Audience is the people who can read what is written under a scope.
type Audience struct {
	q           db.Querier
	workspaceID string
	scope       string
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
	query := new(db.Builder).Add("SELECT 1 FROM members m WHERE m.workspace_id = ? AND NOT m.is_agent AND NOT m.deactivated AND", a.workspaceID)
	whereMeets(query, a.scope)
	whereMeets(query.Add("AND NOT"), scope)
	someoneDoesNot := false
	err := query.Limit(1).Each(ctx, a.q, []any{new(int64)}, func() { someoneDoesNot = true })
	return err == nil && !someoneDoesNot, err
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

// whereMeets is Standing.Sees for an active person m, in SQL, since loading the standings
// of a large team would hold up its writes. A test keeps the two alike.
func whereMeets(query *db.Builder, scope string) {
	const onTeam, administers = "m.role <> 'guest'", "m.role IN ('owner', 'administrator')"
	query.Add("(TRUE")
	for term := range strings.FieldsSeq(scope) {
		query.Add("AND (FALSE")
		for key := range strings.SplitSeq(term, "|") {
			switch kind, id := splitKey(key); kind {
			case projectKey:
				query.Add("OR "+administers+" OR "+onTeam+" AND m.id IN (SELECT member_id FROM project_members WHERE project_id = ?)", id)
			case channelKey:
				query.Add("OR m.id IN (SELECT member_id FROM channel_members WHERE channel_id = ?)", id)
			case memberKey:
				query.Add("OR m.id = ?", id)
			default:
				query.Add(map[string]string{TeamScope: "OR " + onTeam, AdminScope: "OR " + administers, PeopleScope: "OR TRUE"}[key])
			}
		}
		query.Add(")")
	}
	query.Add(")")
}
