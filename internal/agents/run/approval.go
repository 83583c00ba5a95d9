package run

import (
	"context"
	"encoding/json"
	"slices"

	"github.com/deskmate/deskmate/internal/access"
	"github.com/deskmate/deskmate/internal/agents/profile"
	"github.com/deskmate/deskmate/internal/agents/run/store"
	"github.com/deskmate/deskmate/internal/platform/db"
	"github.com/deskmate/deskmate/internal/platform/input"
	"github.com/deskmate/deskmate/internal/platform/journal"
	"github.com/deskmate/deskmate/internal/workspace/inbox"
)

const maxGuidance = 10_000

// A Proposal is a change in the words of those who approve it. The same change to the
// same things always gives the same Proposal, so it holds no new id and no time.
type Proposal struct {
	Title   string          `json:"title" doc:"Such as: Change WEB-12"`
	Changes []ProposedValue `json:"changes"`
}

// A ProposedValue is one value before and after.
type ProposedValue struct {
	Field  string `json:"field"`
	Before string `json:"before"`
	After  string `json:"after"`
}

// ApprovalDetails say what waits, and why.
type ApprovalDetails struct {
	Tool  string `json:"tool"`
	Cause string `json:"cause" enum:"audience,ask_first" doc:"Audience: some who would see the change cannot see all that the run has read"`
	Proposal
}

// An Approval is a tool's change that waits for a person.
type Approval struct {
	Asking
	ApprovalDetails
	Again bool `json:"again" doc:"It was approved once, but what it would change has changed since"`
}

// A SendBack asks the agent to do something else.
type SendBack struct {
	Guidance string `json:"guidance"`
}

type storedApproval struct {
	ApprovalDetails
	Again bool
}

// approvalNeeded undoes a tool's changes, which have served as their own preview.
type approvalNeeded struct{ storedApproval }

func (*approvalNeeded) Error() string { return "the change needs approval" }

// ListApprovals returns those that wait for the actor, oldest first. Owners and
// Administrators also get others', where they may see all that the run has read.
func ListApprovals(ctx context.Context, q db.Querier, actor access.Actor, paging db.Paging) (db.List[Approval], error) {
	waits, err := pendingWaits(ctx, q, actor, forApproval, paging)
	if err != nil {
		return db.List[Approval]{}, err
	}
	return db.MapPage(waits, wait.approval)
}

// Approve lets the run make just the change that was shown, once.
func Approve(ctx context.Context, tx *journal.Tx, actor access.Actor, id string) (Approval, error) {
	return decide(ctx, tx, actor, id, waitApproved, "")
}

// Return has the run go on without the change, and with a word from the person.
func Return(ctx context.Context, tx *journal.Tx, actor access.Actor, id string, back SendBack) (Approval, error) {
	var form input.Form
	guidance := form.Text("guidance", back.Guidance, maxGuidance)
	if form.Err() != nil {
		return Approval{}, form.Err()
	}
	return decide(ctx, tx, actor, id, waitSentBack, guidance)
}

// Reject ends the run.
func Reject(ctx context.Context, tx *journal.Tx, actor access.Actor, id string) (Approval, error) {
	return decide(ctx, tx, actor, id, waitRejected, "")
}

func decide(ctx context.Context, tx *journal.Tx, actor access.Actor, id, state, reply string) (Approval, error) {
	w, err := findPending(ctx, tx, actor, forApproval, id)
	if err == nil {
		err = w.close(ctx, tx, state, reply)
	}
	switch {
	case err != nil:
	case state == waitRejected:
		err = w.run.finish(ctx, tx, actor.Author(), ending{state: Cancelled, code: "declined", reason: actor.Self.Name + " rejected its change."})
	default:
		err = w.run.resume(ctx, tx, actor.Author())
	}
	if err != nil {
		return Approval{}, err
	}
	return w.approval()
}

func (w wait) approval() (Approval, error) {
	var stored storedApproval
	err := json.Unmarshal([]byte(w.Details), &stored)
	return Approval{Asking: w.asking(), ApprovalDetails: stored.ApprovalDetails, Again: stored.Again}, err
}

// requireApproval judges a tool by the changes that it has made, so no tool can forget to ask.
func (t turn) requireApproval(ctx context.Context, tool profile.ToolInfo, proposal Proposal, changes []*journal.Entry, decided store.RunWait) error {
	scopes := t.scopesWritten(changes)
	details := ApprovalDetails{Tool: tool.Name, Proposal: proposal}
	if len(scopes) > 0 && t.settings.AsksBefore(tool.Name) {
		details.Cause = "ask_first"
	}
	for _, scope := range scopes {
		safe, err := t.mayTell(ctx, scope)
		if err != nil {
			return err
		}
		if !safe {
			details.Cause = "audience"
		}
	}
	if details.Cause == "" {
		return nil
	}
	shown, _ := wait{decided, t.record}.approval() // With no earlier approval, it is empty.
	if decided.State == waitApproved && shown.Cause == details.Cause && shown.Title == proposal.Title && slices.Equal(shown.Changes, proposal.Changes) {
		return nil
	}
	return &approvalNeeded{storedApproval{details, decided.State == waitApproved}}
}

// scopesWritten leaves out only the glow, which holds none of the model's words.
func (t turn) scopesWritten(changes []*journal.Entry) (scopes []string) {
	for _, change := range changes {
		if change.RunID == t.ID && !slices.Contains([]string{workUpdated, workEnded, runUpdated}, change.Type) {
			scopes = append(scopes, change.Scope)
		}
	}
	slices.Sort(scopes)
	return slices.Compact(scopes)
}

func (t turn) awaitApproval(ctx context.Context, needed storedApproval) error {
	w := wait{store.RunWait{Kind: forApproval, PersonID: t.RequesterID}, t.record}
	if err := w.open(ctx, t.tx, needed, inbox.Approval, t.actor.Self.Name+" needs your approval", needed.Title); err != nil {
		return err
	}
	return t.await(ctx, forApproval)
}
