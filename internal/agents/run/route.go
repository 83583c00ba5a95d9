package run

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/deskmate/deskmate/internal/access"
	"github.com/deskmate/deskmate/internal/agents/profile"
	"github.com/deskmate/deskmate/internal/agents/run/store"
	"github.com/deskmate/deskmate/internal/platform/db"
	"github.com/deskmate/deskmate/internal/platform/input"
)

// answers is the outcome of a post that answers a run's question. Its author is told Joined.
const answers = "answers"

// A route is what is to become of a request. Working it out writes nothing, so the
// composer's preview and the real thing cannot differ.
type route struct {
	Receipt
	queues bool
	// capped is a refusal by the limits on hand-offs.
	capped bool
	// notice is for a refusal that the whole place should know of. It follows the agent's name.
	notice string
}

func refusal(reason string, args ...any) route {
	return route{Receipt: Receipt{Outcome: Refused, Reason: fmt.Sprintf(reason, args...)}}
}

// announced is a refusal that is also said in the place, if the agent was called by name.
func announced(trigger Trigger, reason string) route {
	way := refusal("%s", reason)
	if trigger.ByName() {
		way.notice = "cannot start. " + reason
	}
	return way
}

func (e *Engine) consider(ctx context.Context, q db.Querier, trigger Trigger) (asked request, way route, err error) {
	asked = request{
		RunTrigger: store.RunTrigger{
			Kind: trigger.Kind, AuthorID: trigger.By.Self.ID, PostID: db.Null(trigger.Post.ID), ThreadID: db.Null(trigger.Place.ThreadID),
			Text: cmp.Or(trigger.Goal, input.Shorten(trigger.Post.Body, maxGoal)),
		},
		workspaceID: trigger.By.WorkspaceID, agentID: trigger.AgentID, requesterID: trigger.By.Requester.ID,
		place: trigger.Place, placeScope: trigger.Scope, now: e.Clock.Now().UnixMilli(),
	}
	var inherited string
	if trigger.By.RunID != "" {
		parent, err := load(ctx, q, asked.workspaceID, trigger.By.RunID)
		if err != nil {
			return asked, way, err
		}
		if asked.ChainID, asked.Depth = parent.ChainID, parent.Depth; trigger.Kind != FollowedUp {
			asked.Depth++
		}
		// A run that only cleared a card's way has told its assignee nothing.
		if trigger.By.Self.IsAgent {
			asked.FromRunID, inherited = &parent.ID, parent.Sources
		}
	}
	if way, err = e.admit(ctx, q, trigger, inherited); err == nil && way.Outcome == "" {
		way, err = asked.route(ctx, q)
	}
	way.AgentID = trigger.AgentID
	return asked, way, err
}

// admit returns an empty route if nothing keeps the agent from being woken.
func (e *Engine) admit(ctx context.Context, q db.Querier, trigger Trigger, inherited string) (route, error) {
	workspaceID := trigger.By.WorkspaceID
	agent, err := access.LoadStanding(ctx, q, workspaceID, trigger.AgentID)
	switch {
	case err != nil:
		return route{}, err
	case !agent.Active():
		return refusal("It has been deactivated."), nil
	case trigger.Delayed && !trigger.By.MayWake(agent.ID, agent.Role):
		return announced(trigger, "The person who gave it the card may no longer give it work. Mention it to go on."), nil
	case trigger.Kind != FollowedUp && !trigger.By.MayWake(agent.ID, agent.Role):
		return refusal("Your role (%s) may not give it work.", trigger.By.Requester.Role), nil
	case !agent.Sees(trigger.Scope) && trigger.Place.CardID != "":
		key, _, _ := strings.Cut(trigger.Place.CardRef, "-")
		return announced(trigger, "It is not a member of "+key+". Someone who manages the project can add it."), nil
	case !agent.Sees(trigger.Scope) && trigger.Place.PageID != "":
		return refusal("It cannot see this page."), nil
	case !agent.Sees(trigger.Scope):
		return refusal("It is not in this conversation."), nil
	case trigger.Kind != FollowedUp && !agent.Sees(inherited):
		return announced(trigger, "The work was handed on with things that it may not see. A person can ask it directly."), nil
	case trigger.Hold != "":
		return route{Receipt: Receipt{Outcome: Waits, Reason: trigger.Hold}}, nil
	}
	settings, err := profile.Load(ctx, q, workspaceID, agent.ID)
	if err != nil {
		return route{}, err
	}
	lack, err := e.Profiles.Lack(ctx, q, settings)
	if lack != "" {
		return announced(trigger, lack), err
	}
	return route{}, err
}

// route finds the run that should have a request: one that asked its author a question,
// or the open one for the same requester and place, or else a new one.
func (asked request) route(ctx context.Context, q db.Querier) (route, error) {
	if within, err := asked.withinHandOffLimits(ctx, q); err != nil || !within {
		way := refusal("Agents have handed this work on too many times without a person.")
		way.capped = true
		return way, err
	}
	if askerID, err := asked.askingRun(ctx, q); err != nil || askerID != "" {
		return route{Receipt: Receipt{Outcome: answers, RunID: &askerID}}, err
	}
	open, err := store.New(q).OpenRunsInPlace(ctx, store.OpenRunsInPlaceParams{PlaceKey: asked.place.Key(), AgentID: asked.agentID})
	if err != nil {
		return route{}, err
	}
	settings, err := profile.Load(ctx, q, asked.workspaceID, asked.agentID)
	if err != nil {
		return route{}, err
	}
	delay, err := delayOf(ctx, q, settings)
	for _, r := range open {
		if r.RequesterID == asked.requesterID && r.TriggerKind != Unassigned && asked.Kind != Unassigned {
			return route{Receipt: receiptFor(Joined, cmp.Or(waitReasons[r.WaitingFor], delay), &r.ID)}, err
		}
	}
	if err == nil && delay == "" {
		delay, err = asked.queueDelay(ctx, q, settings, open)
	}
	return route{Receipt: receiptFor(Started, delay, nil), queues: true}, err
}

var waitReasons = map[string]string{
	forApproval: "It is waiting for an approval.", forAnswer: "It is waiting for an answer.", forFiles: "It starts when the files have been read.",
}

func receiptFor(outcome, delay string, runID *string) Receipt {
	if delay != "" {
		outcome = Waits
	}
	return Receipt{Outcome: outcome, Reason: delay, RunID: runID}
}

// delayOf says why an agent can start nothing now, if that is so.
func delayOf(ctx context.Context, q db.Querier, settings profile.Settings) (string, error) {
	paused, err := settings.IsPaused(ctx, q)
	switch {
	case paused:
		return "It is paused, and starts when it is resumed.", err
	case settings.Breakage != "":
		return "Its model or key is not working, and it starts when that is mended.", err
	default:
		return "", err
	}
}

func (asked request) queueDelay(ctx context.Context, q db.Querier, settings profile.Settings, open []store.OpenRunsInPlaceRow) (string, error) {
	if slices.ContainsFunc(open, func(r store.OpenRunsInPlaceRow) bool { return r.WaitingFor == "" }) {
		return "It is busy with another request here, and takes this one next.", nil
	}
	if asked.PostID != nil {
		if reading, err := readingOf(ctx, q, *asked.PostID); err != nil || reading.next != "" {
			return waitReasons[forFiles], err
		}
	}
	full, err := isFull(ctx, q, settings)
	if full {
		return "It is at its limit of runs at once, and starts when one ends.", err
	}
	return "", err
}
