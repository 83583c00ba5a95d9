package chat

import (
	"cmp"
	"context"
	"strings"

	"github.com/deskmate/deskmate/internal/access"
	"github.com/deskmate/deskmate/internal/platform/db"
	"github.com/deskmate/deskmate/internal/platform/fault"
	"github.com/deskmate/deskmate/internal/platform/input"
	"github.com/deskmate/deskmate/internal/platform/journal"
	"github.com/deskmate/deskmate/internal/workspace/chat/store"
	"github.com/deskmate/deskmate/internal/workspace/files"
)

const (
	// MaxBody is the limit, in characters, on a message.
	MaxBody  = 40_000
	maxFiles = 10
)

// A NewMessage holds what to say.
type NewMessage struct {
	Body     string   `json:"body,omitempty" doc:"Markdown; @handle mentions a member, and @all the channel"`
	ThreadID string   `json:"thread_id,omitempty" doc:"A message of the thread to reply in"`
	FileIDs  []string `json:"file_ids,omitempty" doc:"Up to 10 of your uploads. With any, the body may be empty"`
	ClientID string   `json:"client_id,omitempty" maxLength:"64" doc:"An id of your choosing. Sent again in the same channel, at any later time, it gets the first message back"`
}

// A MessageEvent is the Detail of a new or edited message.
type MessageEvent struct {
	Actor   access.Actor
	Channel ChannelSummary
	Message Message
	Edited  bool
	// PreviousBody is empty for a new message.
	PreviousBody string
}

// Send says something in one of the actor's channels. Unless it is a reply, it
// marks the channel as read for them.
func Send(ctx context.Context, tx *journal.Tx, actor access.Actor, channelID string, wanted NewMessage) (Message, error) {
	channel, err := Joined(ctx, tx, actor, channelID)
	if err != nil {
		return Message{}, err
	}
	return channel.send(ctx, tx, actor, wanted)
}

func (c ChannelSummary) send(ctx context.Context, tx *journal.Tx, actor access.Actor, wanted NewMessage) (_ Message, err error) {
	if wanted.ClientID != "" {
		id, err := store.New(tx).MessageIDByClientID(ctx, store.MessageIDByClientIDParams{AuthorID: actor.Self.ID, ChannelID: c.ID, ClientID: &wanted.ClientID})
		if err == nil {
			return findMessage(ctx, tx, actor, c.ID, id)
		} else if !db.NoRows(err) {
			return Message{}, err
		}
	}
	message := Message{
		ID: db.NewID(), ChannelID: c.ID, Version: 1, RunID: db.Null(actor.RunID), ClientID: db.Null(wanted.ClientID), CreatedAt: db.Time(tx.Now()),
		Author: Participant{ID: actor.Self.ID, Name: actor.Self.Name, Handle: actor.Self.Handle, IsAgent: actor.Self.IsAgent}, Reactions: []Reaction{},
	}
	if err := cmp.Or(c.requireOpen(), actor.Require(access.SendMessages), message.setBody(wanted.Body, len(wanted.FileIDs)), requireReachable(ctx, tx, c.BetweenIDs...)); err != nil {
		return Message{}, err
	}
	if wanted.ThreadID == "" {
		err = message.placeInChannel(ctx, tx, actor)
	} else {
		err = message.placeInThread(ctx, tx, actor, c, wanted.ThreadID)
	}
	if err != nil {
		return Message{}, err
	}
	if err := message.insert(ctx, tx, actor.Self.ID); err != nil {
		return Message{}, err
	}
	parent := files.Parent{ID: message.ID, Scope: c.Scope(), Path: message.Path(), Label: c.Label()}
	if message.Files, err = files.Attach(ctx, tx, actor, parent, wanted.FileIDs); err != nil {
		return Message{}, err
	}
	return message, tx.Append(ctx, message.change("message.created", actor, c, MessageEvent{Actor: actor, Channel: c, Message: message}))
}

func (m *Message) setBody(body string, fileCount int) error {
	var form input.Form
	m.Body = form.OptionalText("body", body, MaxBody)
	form.Require(fileCount > 0 || strings.TrimSpace(m.Body) != "", "body", "The message cannot be empty.")
	form.Require(fileCount <= maxFiles, "file_ids", "A message can have %d files; this one has %d.", maxFiles, fileCount)
	return form.Err()
}

func (m *Message) placeInChannel(ctx context.Context, tx *journal.Tx, actor access.Actor) (err error) {
	if m.Number, err = store.New(tx).NextNumber(ctx, m.ChannelID); err != nil {
		return err
	}
	return moveMark(ctx, tx, actor, m.ChannelID, m.Number)
}

func (m *Message) placeInThread(ctx context.Context, tx *journal.Tx, actor access.Actor, channel ChannelSummary, replyTo string) error {
	thread, err := findThread(ctx, tx, actor, channel.ID, replyTo)
	if fault.Is(err, fault.KindNotFound) {
		return fault.Invalid("thread_id", "This channel has no such message to reply to.")
	}
	if err != nil {
		return err
	}
	thread.lastReplyNumber++
	thread.ReplyCount++
	m.ThreadID, m.Number, thread.LastReplyAt = &thread.ID, thread.lastReplyNumber, &m.CreatedAt
	if err := thread.save(ctx, tx); err != nil {
		return err
	}
	return tx.Append(ctx, thread.change("message.updated", actor, channel, nil))
}

func (m *Message) insert(ctx context.Context, tx *journal.Tx, authorID string) error {
	err := store.New(tx).InsertMessage(ctx, store.InsertMessageParams{
		ID: m.ID, ChannelID: m.ChannelID, ParentID: input.Or(m.ThreadID, m.ChannelID), Number: m.Number,
		AuthorID: authorID, IsNotice: m.Author == deskmate, RunID: m.RunID, ClientID: m.ClientID, CreatedAt: tx.Now(), Body: m.Body,
	})
	if err != nil {
		return err
	}
	return m.recordMentions(ctx, tx, "")
}

// change leaves out the cards, which not all of the channel may see.
func (m Message) change(what string, actor access.Actor, channel ChannelSummary, detail any) journal.Change {
	m.Cards = nil
	return journal.Change{Type: what, SubjectID: m.ID, Scope: channel.Scope(), By: actor.Author(), Thing: m, Erasable: !m.Deleted, Detail: detail}
}
