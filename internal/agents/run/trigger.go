package run

import (
	"cmp"
	"context"
	"slices"

	"github.com/deskmate/deskmate/internal/access"
	"github.com/deskmate/deskmate/internal/agents/profile"
	"github.com/deskmate/deskmate/internal/agents/run/store"
	"github.com/deskmate/deskmate/internal/platform/db"
	"github.com/deskmate/deskmate/internal/platform/fault"
	"github.com/deskmate/deskmate/internal/platform/input"
	"github.com/deskmate/deskmate/internal/platform/journal"
	"github.com/deskmate/deskmate/internal/workspace/board"
	"github.com/deskmate/deskmate/internal/workspace/people"
)

// A TriggerKind says what woke an agent.
type TriggerKind = string

// The kinds of trigger.
const (
	Assigned TriggerKind = "assigned"
	// Moved is the agent's own card coming into a working column.
	Moved TriggerKind = "moved"
	// Unassigned starts a run that may only leave a hand-over note.
	Unassigned TriggerKind = "unassigned"
	Mentioned  TriggerKind = "mentioned"
	// Commented is a comment on the agent's card that names nobody else.
	Commented TriggerKind = "commented"
	// Replied is a reply in a thread that the agent has written in.
	Replied TriggerKind = "replied"
	// Manual is Run on the agent's page.
	Manual TriggerKind = "manual"
)

// A Trigger asks an agent for something on a card.
type Trigger struct {
	Kind    TriggerKind
	AgentID string
	// By is who caused it. The run acts for By's requester.
	By        access.Actor
	Card      board.CardSummary
	CommentID string
}

// A request is a trigger in the form that is stored.
type request struct {
	store.RunTrigger
	agentID, requesterID       string
	cardID, projectID, cardRef *string
}

// Wake gives a trigger to the agent's open run for the same requester and card,
// or else queues a run for it. A fault says why the agent cannot run at all.
func (e *Engine) Wake(ctx context.Context, tx *journal.Tx, trigger Trigger) error {
	asked := request{
		RunTrigger: store.RunTrigger{
			Kind: trigger.Kind, AuthorID: trigger.By.Self.ID, CommentID: db.Null(trigger.CommentID),
			Text: trigger.Card.Heading(),
		},
		agentID: trigger.AgentID, requesterID: trigger.By.Requester.ID,
		cardID: &trigger.Card.ID, projectID: &trigger.Card.ProjectID, cardRef: &trigger.Card.Ref,
	}
	if trigger.By.RunID != "" {
		parent, err := load(ctx, tx, tx.WorkspaceID, trigger.By.RunID)
		if err != nil {
			return err
		}
		asked.ChainID, asked.Depth = parent.ChainID, parent.Depth+1
	}
	if err := e.requireReady(ctx, tx, trigger.AgentID); err != nil {
		return err
	}
	return asked.deliver(ctx, tx)
}

// Start queues a run with a goal and no card. Its answer stays on the run.
func (e *Engine) Start(ctx context.Context, tx *journal.Tx, actor access.Actor, agentID, goal string) (Run, error) {
	agent, err := people.GetMember(ctx, tx, actor, agentID)
	if err != nil {
		return Run{}, err
	}
	if !actor.MayWake(agent.ID, agent.Role) {
		return Run{}, fault.Forbidden("Your role (%s) may not give work to %s.", actor.Self.Role, agent.Name)
	}
	var form input.Form
	asked := request{
		RunTrigger: store.RunTrigger{Kind: Manual, AuthorID: actor.Self.ID, Text: form.Text("goal", goal, board.MaxText)},
		agentID:    agentID, requesterID: actor.Requester.ID,
	}
	if err := cmp.Or(form.Err(), e.requireReady(ctx, tx, agentID)); err != nil {
		return Run{}, err
	}
	r, err := asked.queue(ctx, tx)
	if err != nil {
		return Run{}, err
	}
	return r.shownTo(actor), nil
}

func (e *Engine) requireReady(ctx context.Context, tx *journal.Tx, agentID string) error {
	settings, err := profile.Load(ctx, tx, tx.WorkspaceID, agentID)
	if err != nil {
		return err
	}
	lack, err := e.Profiles.Lack(ctx, tx, settings)
	if err == nil && lack != "" {
		return fault.Conflict("", "%s", lack)
	}
	return err
}

func (asked request) deliver(ctx context.Context, tx *journal.Tx) error {
	if allowed, err := asked.withinHandOffLimits(ctx, tx); err != nil || !allowed {
		return err
	}
	open, err := store.New(tx).OpenRunsOnCard(ctx, store.OpenRunsOnCardParams{CardID: *asked.cardID, AgentID: asked.agentID})
	if err != nil {
		return err
	}
	joinable := slices.IndexFunc(open, func(r store.OpenRunsOnCardRow) bool {
		return r.RequesterID == asked.requesterID && r.TriggerKind != Unassigned
	})
	if joinable >= 0 && asked.Kind != Unassigned {
		return asked.attach(ctx, tx, open[joinable].ID)
	}
	_, err = asked.queue(ctx, tx)
	return err
}

func (asked request) queue(ctx context.Context, tx *journal.Tx) (*record, error) {
	settings, err := profile.Load(ctx, tx, tx.WorkspaceID, asked.agentID)
	if err != nil {
		return nil, err
	}
	id := db.NewID()
	row := store.InsertRunParams{
		ID: id, WorkspaceID: tx.WorkspaceID, Seq: tx.NextSeq(), AgentID: asked.agentID, RequesterID: asked.requesterID,
		CardID: asked.cardID, ProjectID: asked.projectID, CardRef: asked.cardRef,
		TriggerKind: asked.Kind, TriggerCommentID: asked.CommentID, ChainID: cmp.Or(asked.ChainID, id), Depth: asked.Depth,
		Provider: settings.Provider, Model: settings.Model, CreatedAt: tx.Now(), Goal: asked.Text,
	}
	if asked.projectID != nil {
		row.Sources = access.ProjectScope(*asked.projectID)
	}
	if err := store.New(tx).InsertRun(ctx, row); err != nil {
		return nil, err
	}
	if err := asked.attach(ctx, tx, id); err != nil {
		return nil, err
	}
	r, err := load(ctx, tx, tx.WorkspaceID, id)
	if err != nil {
		return nil, err
	}
	tx.Signal(topicDue, r.AgentID)
	return r, r.announce(ctx, tx, journal.Author{MemberID: asked.AuthorID, RequesterID: asked.requesterID})
}

func (asked request) attach(ctx context.Context, tx *journal.Tx, runID string) error {
	return store.New(tx).InsertTrigger(ctx, store.InsertTriggerParams{
		RunID: runID, Kind: asked.Kind, AuthorID: asked.AuthorID, CommentID: asked.CommentID,
		ChainID: asked.ChainID, Depth: asked.Depth, Text: asked.Text,
	})
}
