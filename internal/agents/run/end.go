package run

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"github.com/deskmate/deskmate/internal/access"
	"github.com/deskmate/deskmate/internal/agents/place"
	"github.com/deskmate/deskmate/internal/agents/run/store"
	"github.com/deskmate/deskmate/internal/outside/model"
	"github.com/deskmate/deskmate/internal/platform/journal"
	"github.com/deskmate/deskmate/internal/workspace/inbox"
)

// An ending says how a run ended, and why.
type ending struct {
	state State
	code  string
	// reason is for the run's overseers.
	reason string
	// notice follows the agent's name in the run's place, for all who see that.
	notice string
	// voids holds the kinds of trigger that no longer apply.
	voids []TriggerKind
}

func (e ending) voided(trigger store.RunTrigger) bool { return slices.Contains(e.voids, trigger.Kind) }

var (
	answered     = ending{state: Completed, code: "answered", reason: "It finished and answered."}
	nothingToSay = ending{state: Completed, code: "nothing_to_say", reason: "It had nothing to add."}

	emptyReply   = failed("empty_reply", "The model's reply was empty.")
	cutOff       = failed("cut_off", "The model's reply was cut off at its length limit.")
	blocked      = failed("blocked", "The provider refused to give this reply.")
	tooManyCalls = failed("too_many_calls", fmt.Sprintf("The model asked for more than %d tool calls at once.", maxCallsAtOnce))
	brokeDown    = failed("internal", "Deskmate ran into a fault of its own. The server's log has the details.")
	accessLost   = failed("access_lost", "The agent, or the person it acts for, may no longer see something that this run uses.")
	repeating    = failed("repeating", "It kept making the same call, which kept failing.")
)

// modelCauses leave out the provider's own words, which can name hosts and accounts.
var modelCauses = map[model.ErrorKind]string{
	model.BadKey:      "Its API key did not work. An Owner or Administrator can replace it.",
	model.OutOfCredit: "Its provider account is out of credit.",
	model.BadSetup:    "Its model is not set up right. An Owner or Administrator can mend that.",
	model.RateLimited: "Its provider's rate limit was reached.",
	model.Unavailable: "Its model could not be reached, or did not answer.",
	model.TooLong:     "The conversation grew too long for its model.",
	model.Rejected:    "Its provider rejected the request.",
}

func failed(code, reason string) ending {
	return ending{state: Failed, code: code, reason: reason, notice: "could not finish. " + reason}
}

func modelFailed(failure *model.Error) ending {
	outcome := failed(string(failure.Kind), modelCauses[failure.Kind])
	outcome.reason = failure.Message
	return outcome
}

func (t turn) end(ctx context.Context, outcome ending) error {
	return t.finish(ctx, t.tx, t.author(), outcome)
}

// finish is the one way that a run ends.
func (r *record) finish(ctx context.Context, tx *journal.Tx, by journal.Author, outcome ending) error {
	interrupted, err := store.New(tx).CutOffOpenStep(ctx, store.CutOffOpenStepParams{RunID: r.ID, Now: tx.Now()})
	if err != nil {
		return err
	}
	if err := cmp.Or(r.voidWait(ctx, tx), store.New(tx).DropWaitingStep(ctx, r.ID)); err != nil {
		return err
	}
	r.UsageKnown, r.WaitingFor, r.AwaitedFileID = r.UsageKnown && interrupted == 0, "", nil
	r.EndedAt, r.ReasonCode, r.Reason = new(tx.Now()), outcome.code, outcome.reason
	tx.Signal(topicEnded, r.ID)
	if err := notify(ctx, tx, r.Place(), place.Notice{AgentID: r.AgentID, RunID: r.ID, Body: outcome.notice}); err != nil {
		return err
	}
	if err := r.reportFailure(ctx, tx, outcome); err != nil {
		return err
	}
	if err := r.changeHands(ctx, tx, by, outcome.state, ""); err != nil {
		return err
	}
	if err := r.announceStep(ctx, tx); err != nil {
		return err
	}
	return r.passOnUnheard(ctx, tx, outcome)
}

// reportFailure tells the requester and the accountable person, in words that hold
// nothing of what the run read.
func (r *record) reportFailure(ctx context.Context, tx *journal.Tx, outcome ending) error {
	if outcome.state != Failed {
		return nil
	}
	return inbox.Notify(ctx, tx, inbox.News{
		ActorID: r.AgentID, SubjectID: r.ID, ParentID: r.ID, Scope: access.TeamScope, Path: "runs/" + r.ID,
		Title: "A run failed", Text: cmp.Or(modelCauses[model.ErrorKind(outcome.code)], outcome.reason),
	}, inbox.Group{Kind: inbox.Failure, MemberIDs: []string{r.RequesterID, r.accountableID}})
}

// passOnUnheard gives what joined the run too late to the next one.
func (r *record) passOnUnheard(ctx context.Context, tx *journal.Tx, outcome ending) error {
	triggers, err := store.New(tx).UnheardTriggers(ctx, r.ID)
	// A run that ends before it starts would only come back the same with its first trigger,
	// and whoever stops one means all that it holds.
	if r.ModelCalls == 0 && outcome.voids == nil {
		triggers = slices.DeleteFunc(triggers, func(trigger store.RunTrigger) bool { return trigger.Number == 1 || outcome.state != Failed })
	}
	for _, trigger := range slices.DeleteFunc(triggers, outcome.voided) {
		asked := request{
			RunTrigger: trigger, workspaceID: r.WorkspaceID, agentID: r.AgentID, requesterID: r.RequesterID,
			place: r.Place(), placeScope: r.PlaceScope, now: tx.Now(),
		}
		asked.place = asked.thread()
		way, err := asked.route(ctx, tx)
		if way.Outcome == answers { // It was written before that run's question was.
			way = route{queues: true}
		}
		if err == nil {
			_, err = asked.take(ctx, tx, way)
		}
		if err != nil {
			return err
		}
	}
	return err
}
