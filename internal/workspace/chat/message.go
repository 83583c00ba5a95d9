package chat

import (
	"cmp"
	"context"
	"time"

	"github.com/deskmate/deskmate/internal/access"
	"github.com/deskmate/deskmate/internal/platform/db"
	"github.com/deskmate/deskmate/internal/platform/fault"
	"github.com/deskmate/deskmate/internal/workspace/chat/store"
	"github.com/deskmate/deskmate/internal/workspace/files"
)

// A Message is said in a channel, or in the thread of another. Threads are one
// level deep.
type Message struct {
	ID          string       `json:"id"`
	ChannelID   string       `json:"channel_id"`
	ThreadID    *string      `json:"thread_id" doc:"For a reply, the first message of its thread"`
	Number      int64        `json:"number" doc:"Its place in the channel or the thread, from 1 and without gaps"`
	Version     int64        `json:"version" doc:"Rises with each change to the message"`
	Body        string       `json:"body" doc:"Markdown; empty once deleted"`
	Author      Participant  `json:"author" doc:"Its id is empty for a notice from Deskmate itself"`
	RunID       *string      `json:"run_id" doc:"The run that wrote it, or that it is about"`
	ClientID    *string      `json:"client_id"`
	Files       []files.File `json:"files"`
	Reactions   []Reaction   `json:"reactions"`
	Cards       []LinkedCard `json:"cards,omitempty" doc:"The cards made from it that you may see. Events leave them out"`
	ReplyCount  int64        `json:"reply_count" doc:"Replies that are not deleted"`
	LastReplyAt *time.Time   `json:"last_reply_at"`
	Deleted     bool         `json:"deleted"`
	CreatedAt   time.Time    `json:"created_at"`
	EditedAt    *time.Time   `json:"edited_at"`

	lastReplyNumber int64
}

// Path opens the message in the web app, below the workspace.
func (m Message) Path() string {
	if m.ThreadID != nil {
		return "channels/" + m.ChannelID + "?thread=" + *m.ThreadID + "&message=" + m.ID
	}
	return "channels/" + m.ChannelID + "?message=" + m.ID
}

// GetMessage returns a message of one of the actor's channels.
func GetMessage(ctx context.Context, q db.Querier, actor access.Actor, channelID, id string) (Message, error) {
	_, message, err := findChannelMessage(ctx, q, actor, channelID, id)
	return message, err
}

func findChannelMessage(ctx context.Context, q db.Querier, actor access.Actor, channelID, id string) (ChannelSummary, Message, error) {
	channel, err := Joined(ctx, q, actor, channelID)
	if err != nil {
		return ChannelSummary{}, Message{}, err
	}
	message, err := findMessage(ctx, q, actor, channelID, id)
	return channel, message, err
}

// findStanding is findChannelMessage for what cannot be done to a deleted message.
func findStanding(ctx context.Context, q db.Querier, actor access.Actor, channelID, id string) (ChannelSummary, Message, error) {
	channel, message, err := findChannelMessage(ctx, q, actor, channelID, id)
	if err == nil && message.Deleted {
		err = fault.Conflict("", "That message has been deleted.")
	}
	return channel, message, cmp.Or(err, channel.requireOpen(), actor.Require(access.SendMessages))
}

// findThread returns the first message of the thread that a message starts or is in.
func findThread(ctx context.Context, q db.Querier, actor access.Actor, channelID, id string) (Message, error) {
	message, err := findMessage(ctx, q, actor, channelID, id)
	if err == nil && message.ThreadID != nil {
		return findMessage(ctx, q, actor, channelID, *message.ThreadID)
	}
	return message, err
}

func findMessage(ctx context.Context, q db.Querier, actor access.Actor, channelID, id string) (Message, error) {
	row, err := store.New(q).Message(ctx, store.MessageParams{ID: id, ChannelID: channelID})
	if err != nil {
		return Message{}, db.Missing(err, "That message")
	}
	messages := []Message{messageFrom(row)}
	err = complete(ctx, q, actor, messages)
	return messages[0], err
}

// complete adds what other tables hold of some messages, with one query for each table.
func complete(ctx context.Context, q db.Querier, actor access.Actor, messages []Message) error {
	ids := db.Map(messages, func(message Message) string { return message.ID })
	reactions, err := reactionsTo(ctx, q, ids...)
	if err != nil {
		return err
	}
	attached, err := files.Of(ctx, q, ids...)
	if err != nil {
		return err
	}
	cards, err := cardsFrom(ctx, q, actor, ids)
	for i, id := range ids {
		messages[i].Reactions, messages[i].Files, messages[i].Cards = append([]Reaction{}, reactions[id]...), attached[id], cards[id]
	}
	return err
}

func messageFrom(row store.MessageRow) Message {
	m := row.Message
	message := Message{
		ID: m.ID, ChannelID: m.ChannelID, Number: m.Number, Version: m.Version, Body: m.Body, RunID: m.RunID, ClientID: m.ClientID,
		Author:     Participant{ID: m.AuthorID, Name: row.Name, Handle: row.Handle, IsAgent: row.IsAgent},
		ReplyCount: m.ReplyCount, LastReplyAt: db.OptionalTime(m.LastReplyAt), lastReplyNumber: m.LastReplyNumber,
		Deleted: m.Deleted, CreatedAt: db.Time(m.CreatedAt), EditedAt: db.OptionalTime(m.EditedAt),
	}
	if m.IsNotice {
		message.Author = deskmate
	}
	if m.ParentID != m.ChannelID {
		message.ThreadID = &m.ParentID
	}
	return message
}
