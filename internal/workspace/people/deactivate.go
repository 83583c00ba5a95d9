package people

import (
	"context"

	"github.com/deskmate/deskmate/internal/access"
	"github.com/deskmate/deskmate/internal/platform/db"
	"github.com/deskmate/deskmate/internal/platform/fault"
	"github.com/deskmate/deskmate/internal/platform/journal"
	"github.com/deskmate/deskmate/internal/workspace/people/store"
)

// A Departure says what becomes of a person's work.
type Departure struct {
	HeirID string `json:"heir_id,omitempty" doc:"A person to take over their unfinished cards, wiki pages and agents"`
}

// Deactivated is the Detail of the change that ends a member's access.
type Deactivated struct {
	By access.Actor
	// Heir is nil if nobody takes over.
	Heir *access.Standing
}

// Deactivate ends a person's access and keeps all that they wrote. It needs the
// right to change their role. Nobody deactivates themselves, so an Owner remains.
func Deactivate(ctx context.Context, tx *journal.Tx, actor access.Actor, id string, departure Departure) (Member, error) {
	before, err := findOtherPerson(ctx, tx, actor, id)
	if err != nil {
		return Member{}, err
	}
	event := Deactivated{By: actor}
	if departure.HeirID != "" {
		heir, err := access.LoadStanding(ctx, tx, tx.WorkspaceID, departure.HeirID)
		if fault.Is(err, fault.KindNotFound) || err == nil && (heir.ID == id || !heir.MayAnswerForAgents()) {
			err = fault.Invalid("heir_id", "Their work can pass only to another active person who is not a guest.")
		}
		if err != nil {
			return Member{}, err
		}
		event.Heir = &heir
	}
	after := before
	after.Deactivated = true
	if err := save(ctx, tx, actor, before, after, event); err != nil {
		return Member{}, err
	}
	// Tokens belong to the account, so they stay while it has another workspace.
	return after, store.New(tx).DeleteTokensOfHomeless(ctx, id)
}

// Reactivate gives a person their role and memberships back.
func Reactivate(ctx context.Context, tx *journal.Tx, actor access.Actor, id string) (Member, error) {
	before, err := findOtherPerson(ctx, tx, actor, id)
	if err != nil {
		return Member{}, err
	}
	after := before
	after.Deactivated = false
	return after, save(ctx, tx, actor, before, after, nil)
}

// SetAgentActive deactivates an agent, which keeps its settings and all that it wrote,
// or brings it back. It needs the right to manage agents.
func SetAgentActive(ctx context.Context, tx *journal.Tx, actor access.Actor, id string, active bool) error {
	before, err := findEditable(ctx, tx, actor, id)
	if err != nil {
		return err
	}
	after := before
	after.Deactivated = !active
	if active {
		return save(ctx, tx, actor, before, after, nil)
	}
	return save(ctx, tx, actor, before, after, Deactivated{By: actor})
}

func findOtherPerson(ctx context.Context, q db.Querier, actor access.Actor, id string) (Member, error) {
	member, err := findEditable(ctx, q, actor, id)
	if err == nil && (member.IsAgent || member.ID == actor.Self.ID) {
		err = fault.Invalid("", "This can be done only to another person, not to an agent or to yourself.")
	}
	return member, err
}
