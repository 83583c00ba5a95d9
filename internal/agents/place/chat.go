package place

import (
	"context"
	"slices"

	"github.com/deskmate/deskmate/internal/access"
	"github.com/deskmate/deskmate/internal/platform/db"
	"github.com/deskmate/deskmate/internal/platform/journal"
	"github.com/deskmate/deskmate/internal/workspace/chat"
)

// OfChannel returns the address of a channel outside its threads.
func OfChannel(channel chat.ChannelSummary) Address {
	return Address{ChannelID: channel.ID, IsDirect: channel.Kind == chat.Direct}
}

type inChat Address

func (c inChat) Path() string {
	if c.ThreadID == "" {
		return "channels/" + c.ChannelID
	}
	return "channels/" + c.ChannelID + "?thread=" + c.ThreadID
}

func (c inChat) Name(ctx context.Context, q db.Querier, actor access.Actor) (name, scope string, err error) {
	channel, err := chat.Joined(ctx, q, actor, c.ChannelID)
	return channel.Label(), channel.Scope(), err
}

func (c inChat) Post(ctx context.Context, q db.Querier, actor access.Actor, id string) (Post, error) {
	message, err := chat.GetMessage(ctx, q, actor, c.ChannelID, id)
	return OfMessage(message), err
}

func (c inChat) Latest(ctx context.Context, q db.Querier, actor access.Actor, limit int64) ([]Post, error) {
	page, err := chat.ListMessages(ctx, q, actor, c.ChannelID, chat.MessageQuery{ThreadID: c.ThreadID, Around: chat.Latest, Paging: db.Paging{Limit: int(limit)}})
	posts := db.Map(page.Items, OfMessage)
	slices.Reverse(posts)
	if err != nil || c.ThreadID == "" || int64(len(posts)) == limit {
		return posts, err
	}
	first, err := c.Post(ctx, q, actor, c.ThreadID)
	return append(posts, first), err
}

func (c inChat) Say(ctx context.Context, tx *journal.Tx, actor access.Actor, body string) (Post, error) {
	message, err := chat.Send(ctx, tx, actor, c.ChannelID, chat.NewMessage{Body: body, ThreadID: c.ThreadID})
	return OfMessage(message), err
}

func (c inChat) React(ctx context.Context, tx *journal.Tx, actor access.Actor, postID, emoji string) error {
	_, err := chat.SetReaction(ctx, tx, actor, c.ChannelID, postID, emoji, true)
	return err
}

func (c inChat) Remove(ctx context.Context, tx *journal.Tx, actor access.Actor, postID string) error {
	_, err := chat.DeleteMessage(ctx, tx, actor, c.ChannelID, postID)
	return err
}

func (c inChat) Notify(ctx context.Context, tx *journal.Tx, notice Notice) error {
	return chat.PostNotice(ctx, tx, chat.Notice{ChannelID: c.ChannelID, ThreadID: c.ThreadID, AgentID: notice.AgentID, RunID: notice.RunID, Body: notice.Body})
}

// OfMessage returns a message as a post.
func OfMessage(m chat.Message) Post {
	return Post{
		ID: m.ID, ThreadID: db.Text(m.ThreadID), AuthorID: m.Author.ID, Handle: m.Author.Handle, RunID: db.Text(m.RunID),
		At: m.CreatedAt, Body: m.Body, Files: m.Files, Replies: m.ReplyCount, Deleted: m.Deleted, Path: m.Path(),
	}
}
