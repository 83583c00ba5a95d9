package inbox

import (
	"context"

	"github.com/deskmate/deskmate/internal/platform/journal"
	"github.com/deskmate/deskmate/internal/workspace/chat"
)

// FromChat is the journal subscriber that tells people of mentions and replies.
func FromChat(ctx context.Context, tx *journal.Tx, change journal.Change) error {
	switch event := change.Detail.(type) {
	case chat.MessageEvent:
		return fromMessage(ctx, tx, change.Scope, event)
	case chat.ChannelRead:
		return readWithChannel(ctx, tx, event)
	case chat.MessageDeleted:
		return Remove(ctx, tx, change.SubjectID)
	}
	return nil
}

func fromMessage(ctx context.Context, tx *journal.Tx, scope string, event chat.MessageEvent) error {
	message := event.Message
	if event.Channel.Kind == chat.Direct && message.ThreadID == nil {
		return nil // It has its own unread count.
	}
	mentioned, err := Mentioned(ctx, tx, event.PreviousBody, message.Body)
	if err != nil {
		return err
	}
	called, inThread := Group{Kind: Mention}, Group{Kind: Reply}
	if called.MemberIDs, err = event.CalledByAll(ctx, tx); err != nil {
		return err
	}
	if event.Edited {
		err = Reword(ctx, tx, message.ID, message.Body)
	} else {
		inThread.MemberIDs, err = event.InThread(ctx, tx)
	}
	if err != nil {
		return err
	}
	news := News{
		ActorID: event.Actor.Self.ID, SubjectID: message.ID, ParentID: event.Channel.ID, Scope: scope,
		Path: message.Path(), Title: event.Channel.Label(), Text: message.Body,
	}
	return Notify(ctx, tx, news, mentioned, called, inThread)
}

// readWithChannel spares a person from reading a mention twice.
func readWithChannel(ctx context.Context, tx *journal.Tx, event chat.ChannelRead) error {
	result, err := tx.ExecContext(ctx, `UPDATE inbox_items SET is_read = TRUE WHERE member_id = $1 AND is_read = FALSE AND scope = $2
		AND EXISTS (SELECT 1 FROM messages m WHERE m.id = inbox_items.subject_id AND m.parent_id = $3 AND m.number <= $4)`,
		event.MemberID, event.Channel.Scope(), event.Channel.ID, event.Channel.ReadNumber)
	if err != nil {
		return err
	}
	if marked, err := result.RowsAffected(); err != nil || marked == 0 {
		return err
	}
	return announce(ctx, tx, event.MemberID)
}
