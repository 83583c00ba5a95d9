package run

import (
	"cmp"
	"context"

	"github.com/deskmate/deskmate/internal/access"
	"github.com/deskmate/deskmate/internal/platform/fault"
	"github.com/deskmate/deskmate/internal/platform/journal"
)

// codePrivate marks a run whose answer reached its requester alone.
const codePrivate = "answered_privately"

// Share posts a private answer where it was asked for. Only the requester may, and
// only while they can see all that the run has read. Repeating it does nothing.
func Share(ctx context.Context, tx *journal.Tx, actor access.Actor, id string) (Run, error) {
	r, err := loadOverseen(ctx, tx, actor, id)
	switch {
	case err != nil:
		return Run{}, err
	case actor.Self.ID != r.RequesterID || !actor.Sees(r.content()):
		return Run{}, fault.Forbidden("Only the person who asked may share an answer, and only while they can see all that it draws on.")
	case r.ReasonCode == "shared":
		return r.shownTo(actor), nil
	case r.ReasonCode != codePrivate:
		return Run{}, fault.Conflict("", "This run has no private answer.")
	}
	agent, err := access.ForRun(ctx, tx, tx.WorkspaceID, r.AgentID, r.RequesterID, r.ID)
	if err != nil {
		return Run{}, err
	}
	err = tx.Try(ctx, func() error { return r.shareAs(ctx, tx, agent) })
	if _, refused := fault.As(err); refused {
		// The agent may not post there, which can be why it answered privately.
		err = r.shareAs(ctx, tx, actor)
	}
	if err != nil {
		return Run{}, err
	}
	r.ReasonCode, r.Reason = "shared", "It answered privately, and "+actor.Self.Name+" shared the answer."
	return r.shownTo(actor), cmp.Or(r.save(ctx, tx), r.announce(ctx, tx, actor.Author()))
}

func (r *record) shareAs(ctx context.Context, tx *journal.Tx, author access.Actor) error {
	_, err := turn{record: r, tx: tx, actor: author}.say(ctx, r.Answer)
	return err
}
