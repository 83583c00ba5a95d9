package profile

import (
	"context"
	"strings"

	"github.com/deskmate/deskmate/internal/access"
	"github.com/deskmate/deskmate/internal/agents/profile/store"
	"github.com/deskmate/deskmate/internal/platform/db"
	"github.com/deskmate/deskmate/internal/platform/fault"
	"github.com/deskmate/deskmate/internal/platform/journal"
	"github.com/deskmate/deskmate/internal/workspace/people"
)

// KeepAccountable is the journal subscriber that refuses to make a guest of
// someone who answers for an agent.
func KeepAccountable(ctx context.Context, tx *journal.Tx, change journal.Change) error {
	if _, ok := change.Detail.(people.MadeGuest); !ok {
		return nil
	}
	handles, err := store.New(tx).HandlesAnsweredForBy(ctx, change.SubjectID)
	if err == nil && len(handles) > 0 {
		return fault.Conflict("role", "A guest cannot answer for an agent. First choose another accountable person for @%s.", strings.Join(handles, ", @"))
	}
	return err
}

// PassOnAgents is the journal subscriber that makes a deactivated person's heir
// answer for their agents.
func PassOnAgents(ctx context.Context, tx *journal.Tx, change journal.Change) error {
	event, ok := change.Detail.(people.Deactivated)
	if !ok || event.Heir == nil {
		return nil
	}
	agents, err := store.New(tx).Agents(ctx, tx.WorkspaceID)
	for _, agent := range agents {
		if inherited := Settings(agent); agent.AccountableID == change.SubjectID {
			inherited.AccountableID = event.Heir.ID
			if err := inherited.save(ctx, tx, change.By, Settings(agent)); err != nil {
				return err
			}
		}
	}
	return err
}

func checkAccountable(ctx context.Context, q db.Querier, s Settings) error {
	person, err := access.LoadStanding(ctx, q, s.WorkspaceID, s.AccountableID)
	if fault.Is(err, fault.KindNotFound) || err == nil && !person.MayAnswerForAgents() {
		return fault.Invalid("accountable_id", "The accountable person must be a person in this workspace, and not a guest.")
	}
	return err
}
