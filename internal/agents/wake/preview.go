package wake

import (
	"cmp"
	"context"

	"github.com/deskmate/deskmate/internal/access"
	"github.com/deskmate/deskmate/internal/agents/place"
	"github.com/deskmate/deskmate/internal/agents/run"
	"github.com/deskmate/deskmate/internal/platform/db"
	"github.com/deskmate/deskmate/internal/workspace/board"
	"github.com/deskmate/deskmate/internal/workspace/chat"
	"github.com/deskmate/deskmate/internal/workspace/wiki"
)

// A Draft is a comment or message that has not been sent. Give one of its three places.
type Draft struct {
	CardRef   string `json:"card_ref,omitempty"`
	ChannelID string `json:"channel_id,omitempty"`
	PageID    string `json:"page_id,omitempty"`
	ThreadID  string `json:"thread_id,omitempty" doc:"A comment or message of the thread to reply in"`
	Body      string `json:"body" maxLength:"200000"`
}

// Preview returns the receipts that sending a draft would earn now.
func Preview(ctx context.Context, q db.Querier, engine *run.Engine, actor access.Actor, draft Draft) (db.List[run.Receipt], error) {
	said, err := draft.saying(ctx, q, actor)
	var triggers []run.Trigger
	if err == nil {
		triggers, err = said.triggers(ctx, q)
	}
	if err == nil {
		triggers, err = forAgents(ctx, q, triggers)
	}
	var receipts []run.Receipt
	for _, trigger := range triggers {
		receipt, err := engine.Foresee(ctx, q, trigger)
		if err != nil {
			return db.List[run.Receipt]{}, err
		}
		// A guest cannot look members up, and must not be able to guess at them.
		if actor.SeesMember(receipt.AgentID) && (receipt.Outcome != run.Refused || trigger.ByName()) {
			receipts = append(receipts, receipt)
		}
	}
	return db.Whole(receipts), err
}

func (d Draft) saying(ctx context.Context, q db.Querier, actor access.Actor) (saying, error) {
	at, err := place.Find(ctx, q, actor, cmp.Or(d.CardRef, d.ChannelID, d.PageID))
	if err != nil {
		return saying{}, err
	}
	id, thread := db.NewID(), (*string)(nil)
	if d.ThreadID != "" {
		post, err := place.At(at).Post(ctx, q, actor, d.ThreadID)
		if err != nil {
			return saying{}, err
		}
		thread = new(cmp.Or(post.ThreadID, post.ID))
	}
	switch {
	case at.CardID != "":
		card, err := board.GetCard(ctx, q, actor, at.CardRef)
		return onCardComment(board.CommentEvent{Actor: actor, Card: card.CardSummary, Comment: board.Comment{ID: id, ParentID: thread, Body: d.Body}}), err
	case at.ChannelID != "":
		channel, err := chat.Joined(ctx, q, actor, at.ChannelID)
		return onMessage(chat.MessageEvent{Actor: actor, Channel: channel, Message: chat.Message{ID: id, ThreadID: thread, Body: d.Body}}), err
	default:
		page, err := wiki.FindPage(ctx, q, actor, at.PageID)
		return onPageComment(wiki.CommentEvent{Actor: actor, Page: page, Comment: wiki.PageComment{ID: id, ParentID: thread, Body: d.Body}}), err
	}
}
