package run

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/deskmate/deskmate/internal/agents/place"
	"github.com/deskmate/deskmate/internal/agents/run/store"
	"github.com/deskmate/deskmate/internal/outside/model"
	"github.com/deskmate/deskmate/internal/platform/db"
	"github.com/deskmate/deskmate/internal/platform/fault"
	"github.com/deskmate/deskmate/internal/platform/input"
	"github.com/deskmate/deskmate/internal/workspace/board"
	"github.com/deskmate/deskmate/internal/workspace/chat"
	"github.com/deskmate/deskmate/internal/workspace/inbox"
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
	t.Answer = cmp.Or(markdown.ImagesAsLinks(strings.TrimSpace(input.Storable(reply.Turn.Text))), t.Answer)
	corrected := slices.ContainsFunc(triggers, func(trigger store.RunTrigger) bool { return !trigger.Heard })
	switch {
	case t.Answer == "" && slices.ContainsFunc(triggers, needsAnswer):
		return t.end(ctx, emptyReply)
	case t.Answer == "":
		return t.end(ctx, nothingToSay)
	case corrected && !lastCall:
		return nil // The answer was written without the correction, so hold it back and ask again.
	}
	return t.answer(ctx)
}

func needsAnswer(trigger store.RunTrigger) bool {
	return trigger.Heard && !slices.Contains(overheard, trigger.Kind)
}

// answer ends the run with its answer posted where the agent was asked, once. If it may
// not go there, it stays on the run, and the place is told only that.
func (t turn) answer(ctx context.Context) (err error) {
	if t.Answer, err = t.withImports(ctx, t.Answer); err != nil {
		return err
	}
	if t.Answer, err = place.Tame(ctx, t.tx, t.Answer); err != nil {
		return err
	}
	if said, err := t.hasSaid(ctx, t.Answer); err != nil || said {
		return cmp.Or(err, t.end(ctx, answered))
	}
	_, withheld, err := t.sayIfSafe(ctx, t.Answer)
	if err != nil || withheld == "" {
		return cmp.Or(err, t.end(ctx, answered))
	}
	to := inbox.Group{Kind: inbox.Answer, MemberIDs: []string{t.RequesterID}}
	if err := t.tell(ctx, t.tx, t.ID, to, t.actor.Self.Name+" answered you privately", ""); err != nil {
		return err
	}
	return t.end(ctx, ending{
		state: Completed, code: codePrivate, reason: "The answer went to the person who asked, and nobody else. " + withheld,
		notice: fmt.Sprintf("answered %s privately.", markdown.Escape(t.actor.Requester.Name)),
	})
}

// hasSaid reports whether the model has already posted these words here with a tool.
func (t turn) hasSaid(ctx context.Context, words string) (bool, error) {
	const lookBack = 50
	if t.PlaceKey == nil || t.ToolCalls == 0 {
		return false, nil
	}
	posts, err := place.At(t.Place()).Latest(ctx, t.tx, t.actor, lookBack)
	if _, refused := fault.As(err); refused {
		return false, nil
	}
	wanted := strings.Fields(words)
	return slices.ContainsFunc(posts, func(post place.Post) bool {
		return post.RunID == t.ID && post.AuthorID == t.AgentID && slices.Equal(strings.Fields(post.Body), wanted)
	}), err
}

// sayIfSafe posts in the run's place, if it has one, or else says why that was withheld.
func (t turn) sayIfSafe(ctx context.Context, body string) (post place.Post, withheld string, err error) {
	if t.PlaceKey == nil {
		return post, "", nil
	}
	if safe, err := t.mayTell(ctx, t.PlaceScope); err != nil || !safe {
		return post, "It draws on things that not everyone there can see.", err
	}
	err = t.tx.Try(ctx, func() (err error) {
		post, err = t.say(ctx, body)
		return err
	})
	if refusal, ok := fault.As(err); ok {
		return place.Post{}, "It could not be posted: " + refusal.Message, nil
	}
	return post, "", err
}

func (t turn) runOutOfSteps(ctx context.Context) error {
	outcome := ending{state: Failed, code: "out_of_steps", reason: fmt.Sprintf("It ran out of steps: its cap is %d model calls.", t.ModelCalls)}
	_, withheld, err := t.sayIfSafe(ctx, "I ran out of steps before I finished. Reply here and I will go on, or raise my step cap.")
	if withheld != "" {
		outcome.notice = "ran out of steps before it finished."
	}
	return cmp.Or(err, t.end(ctx, outcome))
}

func (t turn) say(ctx context.Context, body string) (place.Post, error) {
	at, limit := t.Place(), board.MaxText
	if at.ChannelID != "" {
		limit = chat.MaxBody
	}
	triggers, err := store.New(t.tx).Triggers(ctx, t.ID)
	if err != nil {
		return place.Post{}, err
	}
	// A run that was asked in several of a card's threads, or by the card itself, answers outside them.
	if slices.ContainsFunc(triggers, func(trigger store.RunTrigger) bool { return trigger.Heard && db.Text(trigger.ThreadID) != at.ThreadID }) {
		at.ThreadID = ""
	}
	if utf8.RuneCountInString(body) > limit {
		// A cut can end a code span, and bring to life what was in it.
		const roomToTame = 1000
		if body, err = place.Tame(ctx, t.tx, input.Shorten(body, limit-roomToTame)); err != nil {
			return place.Post{}, err
		}
	}
	return place.At(at).Say(ctx, t.tx, t.actor, body)
}
