package chat

import (
	"context"
	"time"

	"github.com/deskmate/deskmate/internal/access"
	"github.com/deskmate/deskmate/internal/platform/db"
	"github.com/deskmate/deskmate/internal/platform/fault"
	"github.com/deskmate/deskmate/internal/platform/journal"
	"github.com/deskmate/deskmate/internal/workspace/chat/store"
	"github.com/deskmate/deskmate/internal/workspace/files"
)

// MessageChanges holds a message's new text.
type MessageChanges struct {
	Body string `json:"body"`
}

// MessageDeleted is the Detail of a message's deletion.
type MessageDeleted MessageEvent

// EditMessage replaces the text of the actor's own message.
func EditMessage(ctx context.Context, tx *journal.Tx, actor access.Actor, channelID, id, body string) (Message, error) {
	channel, message, err := findStanding(ctx, tx, actor, channelID, id)
	if err != nil {
		return Message{}, err
	}
	if message.Author.ID != actor.Self.ID {
		return Message{}, fault.Forbidden("Only its author may edit a message.")
	}
	previous := message.Body
	if err := message.setBody(body, len(message.Files)); err != nil || message.Body == previous {
		return message, err
	}
	message.EditedAt = new(db.Time(tx.Now()))
	if err := message.saveText(ctx, tx, previous); err != nil {
		return Message{}, err
	}
	change := message.change("message.updated", actor, channel, MessageEvent{Actor: actor, Channel: channel, Message: message, Edited: true, PreviousBody: previous})
	change.Replaced = previous
	return message, tx.Append(ctx, change)
}

// DeleteMessage blanks a message, here and in the journal, and keeps its place and
// its replies. Its author may call it and, outside direct messages, moderators.
func DeleteMessage(ctx context.Context, tx *journal.Tx, actor access.Actor, channelID, id string) (Message, error) {
	channel, message, err := findChannelMessage(ctx, tx, actor, channelID, id)
	if err != nil {
		return Message{}, err
	}
	if message.Author.ID != actor.Self.ID && (channel.Kind == Direct || !actor.Can(access.ModerateComments)) {
		return Message{}, fault.Forbidden("You may delete only your own messages here.")
	}
	if message.Deleted {
		return message, nil
	}
	if err := channel.requireOpen(); err != nil {
		return Message{}, err
	}
	previous := message.Body
	if err := message.blank(ctx, tx); err != nil {
		return Message{}, err
	}
	detail := MessageDeleted{Actor: actor, Channel: channel, Message: message, PreviousBody: previous}
	if err := tx.Append(ctx, message.change("message.deleted", actor, channel, detail)); err != nil || message.ThreadID == nil {
		return message, err
	}
	return message, uncountReply(ctx, tx, actor, channel, *message.ThreadID)
}

func (m *Message) blank(ctx context.Context, tx *journal.Tx) error {
	previous := m.Body
	m.Body, m.Deleted, m.Reactions, m.Files = "", true, []Reaction{}, []files.File{}
	tx.Erase(m.ID)
	if err := files.RemoveAll(ctx, tx, m.ID); err != nil {
		return err
	}
	if err := store.New(tx).DeleteReactions(ctx, m.ID); err != nil {
		return err
	}
	return m.saveText(ctx, tx, previous)
}

func uncountReply(ctx context.Context, tx *journal.Tx, actor access.Actor, channel ChannelSummary, threadID string) error {
	thread, err := findMessage(ctx, tx, actor, channel.ID, threadID)
	if err != nil {
		return err
	}
	thread.ReplyCount--
	if err := thread.save(ctx, tx); err != nil {
		return err
	}
	return tx.Append(ctx, thread.change("message.updated", actor, channel, nil))
}

func (m *Message) saveText(ctx context.Context, tx *journal.Tx, previous string) error {
	if err := m.save(ctx, tx); err != nil {
		return err
	}
	return m.recordMentions(ctx, tx, previous)
}

func (m *Message) save(ctx context.Context, tx *journal.Tx) error {
	m.Version++
	return store.New(tx).UpdateMessage(ctx, store.UpdateMessageParams{
		ID: m.ID, Version: m.Version, Deleted: m.Deleted, Body: m.Body, EditedAt: millis(m.EditedAt),
		LastReplyNumber: m.lastReplyNumber, ReplyCount: m.ReplyCount, LastReplyAt: millis(m.LastReplyAt),
	})
}

func millis(moment *time.Time) *int64 {
	if moment == nil {
		return nil
	}
	return new(moment.UnixMilli())
}
