package run

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"strings"

	"github.com/deskmate/deskmate/internal/access"
	"github.com/deskmate/deskmate/internal/agents/run/store"
	"github.com/deskmate/deskmate/internal/platform/db"
	"github.com/deskmate/deskmate/internal/platform/journal"
)

// The outcomes of calling on an agent.
const (
	Started = "started"
	Joined  = "joined"
	Waits   = "waiting"
	Refused = "refused"
)

// A Receipt tells whoever mentioned an agent, or gave it a card, what came of that.
type Receipt struct {
	SubjectID string  `json:"subject_id" doc:"The comment, message or card; empty in a preview"`
	AgentID   string  `json:"agent_id"`
	Outcome   string  `json:"outcome" enum:"started,joined,waiting,refused" doc:"Joined is a run that was already open"`
	Reason    string  `json:"reason" doc:"What it waits for, or why it was refused"`
	RunID     *string `json:"run_id"`
}

// ListReceipts returns the actor's own receipts for a comment, message or card.
func ListReceipts(ctx context.Context, q db.Querier, actor access.Actor, subjectID string) (db.List[Receipt], error) {
	rows, err := store.New(q).Receipts(ctx, store.ReceiptsParams{SubjectID: subjectID, AuthorID: actor.Self.ID})
	return db.Whole(db.Map(rows, func(row store.ReceiptsRow) Receipt { return Receipt(row) })), err
}

func (r Receipt) give(ctx context.Context, tx *journal.Tx, trigger Trigger) error {
	if r.SubjectID = cmp.Or(trigger.Post.ID, trigger.Place.CardID); trigger.Kind == Unassigned || trigger.Kind == FollowedUp || !trigger.By.SeesMember(r.AgentID) {
		return nil
	}
	err := store.New(tx).SaveReceipt(ctx, store.SaveReceiptParams{
		SubjectID: r.SubjectID, AuthorID: trigger.By.Self.ID, AgentID: r.AgentID, Outcome: r.Outcome, Reason: r.Reason, RunID: r.RunID,
	})
	if err != nil {
		return err
	}
	given := givenReceipt{Receipt: r}
	if trigger.Post.ID == "" {
		given.CardRef = trigger.Place.CardRef
	}
	return tx.Append(ctx, journal.Change{
		Type: receiptGiven, SubjectID: r.SubjectID, Scope: access.Narrow(access.MemberScope(trigger.By.Self.ID), trigger.Scope), Thing: given,
	})
}

const receiptGiven = "receipt.given"

// A givenReceipt is the event's form, which names the subject if that is a card.
type givenReceipt struct {
	Receipt
	CardRef string `json:"card_ref,omitempty"`
}

// receiptsFor words the receipts that a tool's changes earned, for the model.
func (t turn) receiptsFor(ctx context.Context, changes []*journal.Entry) (text string, err error) {
	for _, change := range changes {
		var receipt Receipt
		if change.Type != receiptGiven || json.Unmarshal([]byte(change.Thing), &receipt) != nil {
			continue
		}
		agent, err := access.LoadStanding(ctx, t.tx, t.WorkspaceID, receipt.AgentID)
		if err != nil {
			return "", err
		}
		text += strings.TrimRight(fmt.Sprintf(" @%s: %s. %s", agent.Handle, receipt.Outcome, receipt.Reason), " ")
	}
	return text, nil
}
