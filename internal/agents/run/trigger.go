package run

import (
	"cmp"
	"context"
	"slices"

	"github.com/deskmate/deskmate/internal/access"
	"github.com/deskmate/deskmate/internal/agents/place"
	"github.com/deskmate/deskmate/internal/agents/profile"
	"github.com/deskmate/deskmate/internal/agents/run/store"
	"github.com/deskmate/deskmate/internal/platform/db"
	"github.com/deskmate/deskmate/internal/platform/fault"
	"github.com/deskmate/deskmate/internal/platform/input"
	"github.com/deskmate/deskmate/internal/platform/journal"
	"github.com/deskmate/deskmate/internal/workspace/board"
	"github.com/deskmate/deskmate/internal/workspace/markdown"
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
	// Messaged is a direct message.
	Messaged TriggerKind = "messaged"
	// Commented is a comment on the agent's card that names nobody else.
	Commented TriggerKind = "commented"
	// Replied is a reply in a thread that the agent has written in.
	Replied TriggerKind = "replied"
	// FollowedUp is the agent's own follow-up coming due.
	FollowedUp TriggerKind = "follow_up"
	// Manual is Run on the agent's page.
	Manual TriggerKind = "manual"
)

const maxGoal = 200

// A Trigger asks an agent for something in a place.
type Trigger struct {
	Kind    TriggerKind
	AgentID string
	// By is who caused it. The run acts for By's requester.
	By    access.Actor
	Place place.Address
	// Scope says who reads the place.
	Scope string
	// Post is the comment or message that asks, if one does.
	Post place.Post
	// Goal stands for the run in lists. Left out, it is the start of the post.
	Goal string
	// Hold, if set, says what must happen before the agent is woken at all.
	Hold string
	// Delayed is set once a hold is over, when By is no longer there to read a receipt.
	Delayed bool
}

// ByName reports whether someone meant this agent to hear, and so expects word of it.
func (t Trigger) ByName() bool { return !slices.Contains(overheard, t.Kind) }

// overheard holds the triggers that an agent may leave unanswered.
var overheard = []TriggerKind{Commented, Replied, Unassigned}

// A request is a trigger in the form that is stored.
type request struct {
	store.RunTrigger
	workspaceID, agentID, requesterID string
	place                             place.Address
	placeScope                        string
	now                               int64
}

// Wake acts on a trigger, and gives its author a receipt.
func (e *Engine) Wake(ctx context.Context, tx *journal.Tx, trigger Trigger) error {
	asked, way, err := e.consider(ctx, tx, trigger)
	if err == nil {
		way.RunID, err = asked.take(ctx, tx, way)
	}
	if err == nil && way.Outcome == answers {
		return e.answerInPlace(ctx, tx, way, asked, trigger)
	}
	if err != nil || way.Outcome == Refused && !trigger.ByName() {
		return err
	}
	return way.give(ctx, tx, trigger)
}

// Foresee says what Wake would do now.
func (e *Engine) Foresee(ctx context.Context, q db.Querier, trigger Trigger) (Receipt, error) {
	_, way, err := e.consider(ctx, q, trigger)
	if way.Outcome == answers {
		way.Outcome = Joined
	}
	return way.Receipt, err
}

// Start queues a run with a goal and no place. Its answer stays on the run.
func (e *Engine) Start(ctx context.Context, tx *journal.Tx, actor access.Actor, agentID, goal string) (Run, error) {
	agent, err := people.GetMember(ctx, tx, actor, agentID)
	if err != nil {
		return Run{}, err
	}
	if !actor.MayWake(agent.ID, agent.Role) {
		return Run{}, fault.Forbidden("Your role (%s) may not give work to %s.", actor.Self.Role, agent.Name)
	}
	var form input.Form
	asked, way, err := e.consider(ctx, tx, Trigger{Kind: Manual, AgentID: agentID, By: actor, Goal: form.Text("goal", goal, board.MaxText)})
	if err := cmp.Or(form.Err(), err); err != nil {
		return Run{}, err
	}
	if way.Outcome == Refused {
		return Run{}, fault.Conflict("", "%s", way.Reason)
	}
	r, err := asked.queue(ctx, tx)
	if err != nil {
		return Run{}, err
	}
	return r.shownTo(actor), nil
}

// take follows a route, and returns the run that has the request now, if any.
func (asked request) take(ctx context.Context, tx *journal.Tx, way route) (runID *string, err error) {
	switch {
	case way.capped:
		return nil, asked.stopChain(ctx, tx)
	case way.notice != "":
		return nil, notify(ctx, tx, asked.thread(), place.Notice{AgentID: asked.agentID, Body: way.notice})
	case way.queues:
		r, err := asked.queue(ctx, tx)
		if err != nil {
			return nil, err
		}
		return &r.ID, nil
	case way.RunID != nil && way.Outcome != answers:
		return way.RunID, asked.attach(ctx, tx, *way.RunID)
	default:
		return way.RunID, nil
	}
}

func (asked request) queue(ctx context.Context, tx *journal.Tx) (*record, error) {
	settings, err := profile.Load(ctx, tx, tx.WorkspaceID, asked.agentID)
	if err != nil {
		return nil, err
	}
	sources, err := asked.firstSources(ctx, tx)
	if err != nil {
		return nil, err
	}
	id, at := db.NewID(), asked.place
	err = store.New(tx).InsertRun(ctx, store.InsertRunParams{
		ID: id, WorkspaceID: tx.WorkspaceID, Seq: tx.NextSeq(), AgentID: asked.agentID, RequesterID: asked.requesterID,
		CardID: db.Null(at.CardID), ProjectID: db.Null(at.ProjectID), CardRef: db.Null(at.CardRef), ChannelID: db.Null(at.ChannelID),
		IsDirect: at.IsDirect, PageID: db.Null(at.PageID), ThreadID: db.Null(at.ThreadID), PlaceKey: db.Null(at.Key()), PlaceScope: asked.placeScope,
		TriggerKind: asked.Kind, TriggerPostID: asked.PostID, ChainID: cmp.Or(asked.ChainID, id), Depth: asked.Depth,
		Sources: sources, Provider: settings.Provider, Model: settings.Model, CreatedAt: tx.Now(), Goal: asked.Text,
	})
	if err != nil {
		return nil, err
	}
	if err := asked.attach(ctx, tx, id); err != nil {
		return nil, err
	}
	r, err := load(ctx, tx, tx.WorkspaceID, id)
	if err != nil {
		return nil, err
	}
	by := journal.Author{MemberID: asked.AuthorID, RequesterID: asked.requesterID}
	if deferred, err := r.deferForFiles(ctx, tx, by); err != nil || deferred {
		return r, err
	}
	tx.Signal(topicDue, r.AgentID)
	return r, r.announce(ctx, tx, by)
}

// firstSources leaves out a direct message: what its one person says there is theirs to
// have passed on.
func (asked request) firstSources(ctx context.Context, tx *journal.Tx) (sources string, err error) {
	if !asked.place.IsDirect {
		sources, err = access.Reach(ctx, tx, asked.placeScope)
	}
	if err != nil || asked.FromRunID == nil {
		return sources, err
	}
	parent, err := load(ctx, tx, tx.WorkspaceID, *asked.FromRunID)
	return access.Narrow(sources, parent.Sources), err
}

func (asked request) attach(ctx context.Context, tx *journal.Tx, runID string) error {
	return store.New(tx).InsertTrigger(ctx, store.InsertTriggerParams{
		RunID: runID, Kind: asked.Kind, AuthorID: asked.AuthorID, PostID: asked.PostID, ThreadID: asked.ThreadID,
		FromRunID: asked.FromRunID, ChainID: asked.ChainID, Depth: asked.Depth, Text: asked.Text,
	})
}

// thread returns the place, narrowed to the thread that was asked in.
func (asked request) thread() place.Address {
	at := asked.place
	at.ThreadID = db.Text(asked.ThreadID)
	return at
}

// notify posts a notice that starts with the agent's name, if there is a place for one.
func notify(ctx context.Context, tx *journal.Tx, at place.Address, notice place.Notice) error {
	if notice.Body == "" || place.At(at) == nil {
		return nil
	}
	agent, err := access.LoadStanding(ctx, tx, tx.WorkspaceID, notice.AgentID)
	if err != nil {
		return err
	}
	notice.Body = markdown.Escape(agent.Name) + " " + notice.Body
	return place.At(at).Notify(ctx, tx, notice)
}
