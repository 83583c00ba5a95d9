package chat

import (
	"context"
	"slices"

	"github.com/deskmate/deskmate/internal/platform/db"
	"github.com/deskmate/deskmate/internal/platform/journal"
	"github.com/deskmate/deskmate/internal/workspace/chat/store"
	"github.com/deskmate/deskmate/internal/workspace/markdown"
	"github.com/deskmate/deskmate/internal/workspace/people"
)

// everyone stands for @all where a member's id would.
const everyone = ""

// CalledByAll returns the members whom the message newly calls with @all: those
// who have not muted the channel.
func (e MessageEvent) CalledByAll(ctx context.Context, q db.Querier) ([]string, error) {
	if !e.Message.callsAll(e.Message.Body) || e.Message.callsAll(e.PreviousBody) {
		return nil, nil
	}
	rows, err := store.New(q).Participants(ctx, e.Channel.ID)
	rows = slices.DeleteFunc(rows, func(row store.ParticipantsRow) bool { return row.Muted })
	return db.Map(rows, func(row store.ParticipantsRow) string { return row.ID }), err
}

// InThread returns the members who take part in a reply's thread: those who have
// written in it, and both sides of a direct message.
func (e MessageEvent) InThread(ctx context.Context, q db.Querier) ([]string, error) {
	switch {
	case e.Message.ThreadID == nil:
		return nil, nil
	case e.Channel.Kind == Direct:
		return e.Channel.BetweenIDs, nil
	default:
		return store.New(q).ThreadAuthors(ctx, *e.Message.ThreadID)
	}
}

// recordMentions keeps the rows that a channel's mention counts are read from.
func (m *Message) recordMentions(ctx context.Context, tx *journal.Tx, previousBody string) error {
	if m.ThreadID != nil {
		return nil
	}
	if previousBody != "" {
		if err := store.New(tx).DeleteMentions(ctx, store.DeleteMentionsParams{ChannelID: m.ChannelID, Number: m.Number}); err != nil {
			return err
		}
	}
	mentions, err := people.NewlyMentioned(ctx, tx, tx.WorkspaceID, "", m.Body)
	if err != nil {
		return err
	}
	if m.callsAll(m.Body) {
		mentions = append(mentions, people.Mention{MemberID: everyone})
	}
	for _, mention := range mentions {
		row := store.InsertMentionParams{ChannelID: m.ChannelID, MemberID: mention.MemberID, Number: m.Number, AuthorID: m.Author.ID}
		if err := store.New(tx).InsertMention(ctx, row); err != nil {
			return err
		}
	}
	return nil
}

// callsAll is false for an agent, whose @all is plain text.
func (m *Message) callsAll(body string) bool {
	return !m.Author.IsAgent && slices.Contains(markdown.Mentions(body), "all")
}
