package access

import (
	"context"
	"strings"

	"github.com/deskmate/deskmate/internal/access/store"
	"github.com/deskmate/deskmate/internal/platform/db"
	"github.com/deskmate/deskmate/internal/platform/fault"
	"github.com/deskmate/deskmate/internal/platform/journal"
	"github.com/deskmate/deskmate/internal/platform/secret"
)

// ErrSignedOut refuses a request with no token, or one that is no longer good.
var ErrSignedOut = fault.Unauthenticated("Sign in, or send a valid API token.")

// An Actor is who an operation is done by: a person, or an agent in a run. It
// may do only what both Self and Requester may; for a person they are the same.
// An Actor is loaded for one read or inside one write, and never kept.
type Actor struct {
	WorkspaceID string
	Self        Standing
	Requester   Standing
	// RunID is empty for a person.
	RunID string
	// An agent has no account, and is never an instance administrator.
	AccountID     string
	InstanceAdmin bool
}

// Authenticate returns the person who holds a token, in the workspace with the
// given slug.
func Authenticate(ctx context.Context, q db.Querier, token, slug string, now int64) (Actor, error) {
	row, err := store.New(q).StandingByToken(ctx, store.StandingByTokenParams{Hash: secret.Hash(token), Slug: slug, Now: now})
	switch {
	case db.NoRows(err):
		return Actor{}, ErrSignedOut
	case err != nil:
		return Actor{}, err
	case row.MemberID == nil:
		return Actor{}, fault.NotFound("That workspace")
	}
	self := Standing{
		ID: *row.MemberID, Name: *row.Name, Handle: *row.Handle, Role: Role(*row.Role),
		ProjectIDs: strings.Fields(row.ProjectIds), ChannelIDs: strings.Fields(row.ChannelIds), exceptions: strings.Fields(row.Exceptions),
	}
	return Actor{WorkspaceID: *row.WorkspaceID, Self: self, Requester: self, AccountID: row.AccountID, InstanceAdmin: row.InstanceAdmin}, nil
}

// ForRun returns the actor of a run.
func ForRun(ctx context.Context, q db.Querier, workspaceID, agentID, requesterID, runID string) (Actor, error) {
	actor := Actor{WorkspaceID: workspaceID, Self: Standing{ID: agentID}, Requester: Standing{ID: requesterID}, RunID: runID}
	return actor.Reload(ctx, q)
}

// Write runs work in a transaction, with the actor's rights as they are inside it.
func Write[T any](ctx context.Context, j *journal.Journal, actor Actor, work func(context.Context, *journal.Tx, Actor) (T, error)) (T, error) {
	return journal.Result(ctx, j, actor.WorkspaceID, func(ctx context.Context, tx *journal.Tx) (result T, err error) {
		current, err := actor.Reload(ctx, tx)
		if err != nil {
			return result, err
		}
		if current.Self.Role == deactivated {
			return result, ErrSignedOut
		}
		return work(ctx, tx, current)
	})
}

// Reload returns the actor with the rights it has now.
func (a Actor) Reload(ctx context.Context, q db.Querier) (_ Actor, err error) {
	if a.Self, err = LoadStanding(ctx, q, a.WorkspaceID, a.Self.ID); err != nil {
		return Actor{}, err
	}
	if a.Requester.ID == a.Self.ID {
		a.Requester = a.Self
		return a, nil
	}
	a.Requester, err = LoadStanding(ctx, q, a.WorkspaceID, a.Requester.ID)
	return a, err
}

// Author names the actor in the journal.
func (a Actor) Author() journal.Author {
	return journal.Author{MemberID: a.Self.ID, RequesterID: a.Requester.ID, RunID: a.RunID}
}

// Can reports whether the actor may take an action, where it can see.
func (a Actor) Can(action Action) bool { return a.Self.Can(action) && a.Requester.Can(action) }

// Require returns a fault that says why, unless the actor may take the action.
func (a Actor) Require(action Action) error {
	rule := ruleFor(action)
	switch {
	case a.Can(action):
		return nil
	case a.Self.IsAgent && rule.agent == never:
		return fault.Forbidden("Only a person may %s.", rule.phrase)
	case !a.Self.Can(action):
		return fault.Forbidden("Your role (%s) may not %s.", a.Self.Role, rule.phrase)
	default:
		return fault.Forbidden("The person you act for (a %s) may not %s.", a.Requester.Role, rule.phrase)
	}
}

// Actions lists all that the actor may do.
func (a Actor) Actions() []Action {
	actions := []Action{}
	for _, rule := range rules {
		if a.Can(rule.action) {
			actions = append(actions, rule.action)
		}
	}
	return actions
}

// SeesProject reports whether the actor may see a project of its workspace.
func (a Actor) SeesProject(projectID string) bool {
	return a.Self.SeesProject(projectID) && a.Requester.SeesProject(projectID)
}

// MayWake reports whether what the actor writes can start a run of an agent. A
// Reader wakes only agents that cannot change anything either.
func (a Actor) MayWake(agentID string, agentRole Role) bool {
	return a.Self.ID != agentID && (a.Requester.Role.atLeast(Commenter) || a.Requester.Role == Reader && agentRole == Reader)
}

// RequireRoleChange returns a fault unless the actor may give a person the role
// to in place of from, which is empty for a newcomer.
func (a Actor) RequireRoleChange(from, to Role) error {
	if err := a.Require(ManagePeople); err != nil {
		return err
	}
	if (from == Owner || to == Owner) && a.Self.Role != Owner {
		return fault.Forbidden("Only an Owner may make or change an Owner.")
	}
	return nil
}
