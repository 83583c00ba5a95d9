package wiki

import (
	"context"
	"slices"
	"strings"

	"github.com/deskmate/deskmate/internal/access"
	"github.com/deskmate/deskmate/internal/platform/db"
	"github.com/deskmate/deskmate/internal/platform/fault"
	"github.com/deskmate/deskmate/internal/workspace/wiki/store"
)

var errTrashed = fault.Conflict("", "This page is in the trash. Restore it first.")

// Scope says who sees the page. Health information and the trash only narrow that.
func (p PageSummary) Scope() string {
	scope := p.audience()
	if p.HoldsPHI {
		scope = access.Narrow(scope, access.PeopleScope)
	}
	if !p.Trashed {
		return scope
	}
	keepers := named(p.Owner.ID, *p.trashedByID)
	if p.Published && p.Visibility != toMembers {
		keepers = access.AnyOf(access.AdminScope, keepers)
	}
	return access.Narrow(scope, keepers)
}

// audience is the scope before it is narrowed. It is one term, so that two can be joined.
func (p PageSummary) audience() string {
	switch {
	case !p.Published:
		return named(p.Owner.ID, db.Text(p.agentID))
	case p.Visibility == toMembers:
		return named(p.Owner.ID, p.memberIDs)
	}
	audience := access.TeamScope
	if p.Visibility == toProject {
		audience = access.ProjectScope(db.Text(p.ProjectID))
	}
	if p.memberIDs == "" {
		return audience
	}
	return access.AnyOf(audience, named(p.memberIDs))
}

// named takes lists of ids with spaces between them.
func named(lists ...string) string {
	return access.MemberScope(sortedSet(strings.Fields(strings.Join(lists, " ")))...)
}

func sortedSet(ids []string) []string { return slices.Compact(slices.Sorted(slices.Values(ids))) }

// narrowToVisible keeps the pages p that the actor sees. Pages share few scopes.
func narrowToVisible(ctx context.Context, q db.Querier, actor access.Actor, query *db.Builder) error {
	scopes, err := store.New(q).Scopes(ctx, actor.WorkspaceID)
	query.Add("AND p.scope").In(slices.DeleteFunc(scopes, func(scope string) bool { return !actor.Sees(scope) }))
	return err
}

func (p PageSummary) requireEditor(actor access.Actor) error {
	if err := p.requireWriter(actor); err != nil || !p.Trashed {
		return err
	}
	return errTrashed
}

func (p PageSummary) requireManager(actor access.Actor) error {
	if err := p.requireWriter(actor); err != nil || p.Owner.ID == actor.Requester.ID {
		return err
	}
	return actor.Require(access.ManagePages)
}

func (p PageSummary) requireWriter(actor access.Actor) error {
	if actor.Self.IsAgent && db.Text(p.agentID) != actor.Self.ID {
		return fault.Forbidden("An agent may change only the pages that it made.")
	}
	return actor.Require(access.WritePages)
}

// requireCommenter lets guests in, since a page is shared with them to be discussed.
func (p PageSummary) requireCommenter(actor access.Actor) error {
	switch {
	case p.Trashed:
		return errTrashed
	case actor.Self.Role == access.Guest:
		return nil
	}
	return actor.Require(access.Comment)
}

func requirePerson(actor access.Actor, deed string) error {
	if actor.Self.IsAgent {
		return fault.Forbidden("Only a person may %s.", deed)
	}
	return nil
}
