package run

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/deskmate/deskmate/internal/access"
	"github.com/deskmate/deskmate/internal/agents/run/store"
	"github.com/deskmate/deskmate/internal/outside/model"
	"github.com/deskmate/deskmate/internal/platform/db"
	"github.com/deskmate/deskmate/internal/platform/input"
	"github.com/deskmate/deskmate/internal/workspace/board"
	"github.com/deskmate/deskmate/internal/workspace/markdown"
)

// maxCallsAtOnce makes the step cap a bound on what a run can change.
const maxCallsAtOnce = 100

// actOn ends the run if a reply is its last, and else lets it go on.
func (t turn) actOn(ctx context.Context, reply model.Reply, lastCall bool) error {
	switch {
	case reply.Finish == model.CutOff:
		return t.end(ctx, cutOff)
	case reply.Finish == model.Blocked:
		return t.end(ctx, blocked)
	case len(reply.Turn.Calls) > maxCallsAtOnce:
		return t.end(ctx, tooManyCalls)
	case len(reply.Turn.Calls) > 0:
		t.Answer = "" // One that was held back is out of date now.
		return nil
	}
	triggers, err := store.New(t.tx).Triggers(ctx, t.ID)
	if err != nil {
		return err
	}
	t.Answer = cmp.Or(strings.TrimSpace(input.Storable(reply.Turn.Text)), t.Answer)
	corrected := slices.ContainsFunc(triggers, func(trigger store.RunTrigger) bool { return !trigger.Heard })
	switch {
	case t.Answer == "" && slices.ContainsFunc(triggers, needsAnswer):
		return t.end(ctx, emptyReply)
	case t.Answer == "":
		return t.end(ctx, nothingToSay)
	case corrected && !lastCall:
		return nil // The answer was written without the correction, so hold it back and ask again.
	}
	outcome, err := t.post(ctx, t.Answer)
	if err != nil {
		return err
	}
	return t.end(ctx, outcome)
}

func needsAnswer(trigger store.RunTrigger) bool {
	return trigger.Heard && !slices.Contains([]TriggerKind{Commented, Replied, Unassigned}, trigger.Kind)
}

// post puts the answer where the agent was asked, once. If it may not go there,
// it stays on the run, and the place is told only that.
func (t turn) post(ctx context.Context, answer string) (ending, error) {
	if t.CardID == nil {
		return answered, nil
	}
	safe, err := access.AudienceSees(ctx, t.tx, t.WorkspaceID, *t.ProjectID, t.Sources)
	switch {
	case err != nil:
		return ending{}, err
	case !safe:
		return t.answeredPrivately("it draws on a project that not everyone here can see"), nil
	case !t.actor.Can(access.Comment):
		return t.answeredPrivately("this run may not comment"), nil
	}
	said, err := board.SaidByRun(ctx, t.tx, *t.CardID, t.ID, answer)
	if err != nil || said {
		return answered, err
	}
	return answered, t.say(ctx, input.Shorten(answer, board.MaxText))
}

func (t turn) answeredPrivately(because string) ending {
	return ending{
		state: Completed, code: "answered_privately", reason: "The answer is kept on the run, because " + because + ".",
		notice: fmt.Sprintf("answered %s privately, because %s. The answer is on the run.", markdown.Escape(t.actor.Requester.Name), because),
	}
}

func (t turn) runOutOfSteps(ctx context.Context) error {
	outcome := ending{state: Failed, code: "out_of_steps", reason: fmt.Sprintf("It ran out of steps: its cap is %d model calls.", t.ModelCalls)}
	if t.CardID == nil || !t.actor.Can(access.Comment) {
		outcome.notice = "ran out of steps before it finished."
	} else if err := t.say(ctx, "I ran out of steps before I finished. Reply here and I will go on, or raise my step cap."); err != nil {
		return err
	}
	return t.end(ctx, outcome)
}

func (t turn) say(ctx context.Context, body string) error {
	thread, err := t.thread(ctx)
	if err == nil {
		_, err = board.AddComment(ctx, t.tx, t.actor, *t.CardRef, board.NewComment{Body: body, ParentID: thread})
	}
	return err
}

// thread returns the thread that the run was asked in. It is empty if the run was
// asked in several, or by the card itself.
func (t turn) thread(ctx context.Context) (thread string, err error) {
	triggers, err := store.New(t.tx).Triggers(ctx, t.ID)
	for _, trigger := range slices.DeleteFunc(triggers, func(trigger store.RunTrigger) bool { return !trigger.Heard }) {
		if trigger.CommentID == nil {
			return "", nil
		}
		comment, err := board.GetComment(ctx, t.tx, t.actor, *t.CardRef, *trigger.CommentID)
		root := cmp.Or(db.Text(comment.ParentID), comment.ID)
		if err != nil || thread != "" && root != thread {
			return "", err
		}
		thread = root
	}
	return thread, err
}
