package chat

import (
	"context"
	"fmt"
	"math"

	"github.com/deskmate/deskmate/internal/access"
	"github.com/deskmate/deskmate/internal/platform/db"
	"github.com/deskmate/deskmate/internal/workspace/chat/store"
)

// Latest is the place in a list of messages that needs no id.
const Latest = "latest"

// A MessageQuery says which messages to list.
type MessageQuery struct {
	ThreadID string `query:"thread_id" doc:"List the replies to this message, not the channel"`
	Around   string `query:"around" doc:"Where to start without a cursor: a message's id, unread or latest. Left out, at the first message"`
	db.Paging
}

// A MessagePage is a run of messages, oldest first.
type MessagePage struct {
	db.List[Message]
	PreviousCursor *string `json:"previous_cursor" doc:"A cursor for the page of older messages; null if there are none"`
}

// ListMessages returns a page of a channel or of a thread's replies. Deleted
// messages keep their place in it.
func ListMessages(ctx context.Context, q db.Querier, actor access.Actor, channelID string, query MessageQuery) (MessagePage, error) {
	channel, err := Joined(ctx, q, actor, channelID)
	if err != nil {
		return MessagePage{}, err
	}
	parentID, newest := channel.ID, channel.lastNumber
	if query.ThreadID != "" {
		thread, err := findThread(ctx, q, actor, channelID, query.ThreadID)
		if err != nil {
			return MessagePage{}, err
		}
		parentID, newest = thread.ID, thread.lastReplyNumber
	}
	first, last, err := query.numbers(ctx, q, actor, channelID, newest)
	if err != nil {
		return MessagePage{}, err
	}
	rows, err := store.New(q).MessagesBetween(ctx, store.MessagesBetweenParams{ParentID: parentID, First: first, Last: last})
	if err != nil {
		return MessagePage{}, err
	}
	page := MessagePage{List: db.Whole(db.Map(rows, func(row store.MessagesBetweenRow) Message { return messageFrom(store.MessageRow(row)) }))}
	if first > 1 {
		page.PreviousCursor = new(Message{Number: first}.CursorBefore())
	}
	if last < newest {
		page.NextCursor = new(fmt.Sprint(last))
	}
	return page, complete(ctx, q, actor, page.Items)
}

// CursorBefore returns the cursor of the page that ends before the message.
func (m Message) CursorBefore() string { return fmt.Sprint(-m.Number) }

// numbers returns the range of the page. A cursor is the number to go on after or,
// if negative, to end before.
func (m MessageQuery) numbers(ctx context.Context, q db.Querier, actor access.Actor, channelID string, newest int64) (first, last int64, err error) {
	size := m.Rows() - 1
	cursor, err := m.Number(0)
	switch {
	case err != nil || cursor > newest || cursor < -newest-1:
		return 0, 0, db.ErrBadCursor
	case cursor < 0:
		return -cursor - size, -cursor - 1, nil
	case m.Cursor != "" || m.Around == "":
		return cursor + 1, cursor + size, nil
	}
	middle, err := m.middle(ctx, q, actor, channelID)
	first = max(1, min(middle-size/2, newest-size+1))
	return first, first + size - 1, err
}

func (m MessageQuery) middle(ctx context.Context, q db.Querier, actor access.Actor, channelID string) (int64, error) {
	switch {
	case m.Around == Latest || m.Around == "unread" && m.ThreadID != "":
		return math.MaxInt64, nil
	case m.Around == "unread":
		channel, err := GetChannel(ctx, q, actor, channelID)
		return channel.ReadNumber + 1, err
	}
	message, err := findMessage(ctx, q, actor, channelID, m.Around)
	if err != nil || db.Text(message.ThreadID) == m.ThreadID {
		return message.Number, err
	}
	if m.ThreadID != "" {
		return 1, nil
	}
	// In the channel, a reply is found at the message that started its thread.
	thread, err := findMessage(ctx, q, actor, channelID, *message.ThreadID)
	return thread.Number, err
}
