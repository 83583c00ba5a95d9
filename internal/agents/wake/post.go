package wake

import (
	"cmp"
	"context"
	"slices"

	"github.com/deskmate/deskmate/internal/access"
	"github.com/deskmate/deskmate/internal/agents/place"
	"github.com/deskmate/deskmate/internal/agents/run"
	"github.com/deskmate/deskmate/internal/platform/db"
	"github.com/deskmate/deskmate/internal/workspace/board"
	"github.com/deskmate/deskmate/internal/workspace/chat"
	"github.com/deskmate/deskmate/internal/workspace/people"
	"github.com/deskmate/deskmate/internal/workspace/wiki"
)

// A saying is a comment or message, wherever it is written.
type saying struct {
	about  run.Trigger
	edited bool
	// previous is its text before an edit.
	previous string
	// inThread returns the members who have written in the thread that it replies in.
	inThread func(context.Context, db.Querier) ([]string, error)
	// assigneeID hears all comments on a card, and partnerIDs all of a direct message.
	assigneeID string
	partnerIDs []string
}

func onCardComment(event board.CommentEvent) saying {
	post, at := place.OfCardComment(event.Comment), place.OfCard(event.Card)
	at.ThreadID = cmp.Or(post.ThreadID, post.ID)
	return saying{
		about:  run.Trigger{By: event.Actor, Place: at, Scope: access.ProjectScope(at.ProjectID), Post: post, Goal: event.Card.Heading()},
		edited: event.PreviousBody != "", previous: event.PreviousBody, assigneeID: db.Text(event.Card.AssigneeID),
		inThread: func(ctx context.Context, q db.Querier) ([]string, error) {
			return event.Card.AuthorsInThread(ctx, q, post.ThreadID)
		},
	}
}

// onMessage puts the answer in a thread, except where a direct message is not in one.
func onMessage(event chat.MessageEvent) saying {
	post, at := place.OfMessage(event.Message), place.OfChannel(event.Channel)
	if at.ThreadID = post.ThreadID; !at.IsDirect {
		at.ThreadID = cmp.Or(post.ThreadID, post.ID)
	}
	return saying{
		about:  run.Trigger{By: event.Actor, Place: at, Scope: event.Channel.Scope(), Post: post},
		edited: event.Edited, previous: event.PreviousBody, partnerIDs: event.Channel.BetweenIDs, inThread: event.InThread,
	}
}

func onPageComment(event wiki.CommentEvent) saying {
	post := place.OfPageComment(event.Comment)
	at := place.Address{PageID: event.Page.ID, ThreadID: cmp.Or(post.ThreadID, post.ID)}
	return saying{
		about:  run.Trigger{By: event.Actor, Place: at, Scope: event.Page.Scope(), Post: post},
		edited: event.PreviousBody != "", previous: event.PreviousBody, inThread: event.Comment.AuthorsInThread,
	}
}

func (s saying) triggers(ctx context.Context, q db.Querier) ([]run.Trigger, error) {
	mentions, err := people.NewlyMentioned(ctx, q, s.about.By.WorkspaceID, s.previous, s.about.Post.Body)
	// Edits and agents' words wake only by name, or two agents would answer each other for ever.
	if err != nil || s.edited || s.about.By.Self.IsAgent {
		return calling(mentions, s.about), err
	}
	triggers := slices.Concat(s.forEach(run.Messaged, s.partnerIDs...), calling(mentions, s.about))
	// Words that name someone are for them alone.
	if len(mentions) > 0 {
		return triggers, nil
	}
	if s.about.Post.ThreadID != "" {
		authorIDs, err := s.inThread(ctx, q)
		if err != nil {
			return nil, err
		}
		triggers = append(triggers, s.forEach(run.Replied, authorIDs...)...)
	}
	if s.assigneeID != "" {
		triggers = append(triggers, s.forEach(run.Commented, s.assigneeID)...)
	}
	return triggers, nil
}

func (s saying) forEach(kind run.TriggerKind, memberIDs ...string) []run.Trigger {
	return db.Map(memberIDs, func(id string) run.Trigger { return aimed(s.about, kind, id) })
}
