package board

import (
	"cmp"
	"context"
	"math"
	"time"

	"github.com/deskmate/deskmate/internal/access"
	"github.com/deskmate/deskmate/internal/platform/db"
	"github.com/deskmate/deskmate/internal/workspace/board/store"
	"github.com/deskmate/deskmate/internal/workspace/reaction"
)

// A Comment is one entry in a card's discussion. Threads are one level deep.
type Comment struct {
	ID        string              `json:"id"`
	CardID    string              `json:"card_id"`
	Seq       int64               `json:"seq" doc:"Orders a card's comments, activity and runs together"`
	ParentID  *string             `json:"parent_id" doc:"The first comment of its thread"`
	Body      string              `json:"body" doc:"Markdown; empty once deleted"`
	Author    *Author             `json:"author" doc:"Null for a notice from Deskmate itself"`
	RunID     *string             `json:"run_id" doc:"The run that wrote it, or that it is about"`
	Reactions []reaction.Reaction `json:"reactions"`
	Deleted   bool                `json:"deleted"`
	CreatedAt time.Time           `json:"created_at"`
	EditedAt  *time.Time          `json:"edited_at"`
}

// An Author wrote a comment.
type Author struct {
	_       struct{} `nullable:"true"`
	ID      string   `json:"id"`
	Name    string   `json:"name"`
	Handle  string   `json:"handle"`
	IsAgent bool     `json:"is_agent"`
}

// ListComments returns a card's comments and replies, oldest first.
func ListComments(ctx context.Context, q db.Querier, actor access.Actor, ref string, paging db.Paging) (db.List[Comment], error) {
	cardID, after, err := TimelinePage(ctx, q, actor, ref, paging)
	if err != nil {
		return db.List[Comment]{}, err
	}
	rows, err := store.New(q).CommentsAfter(ctx, store.CommentsAfterParams{CardID: cardID, Seq: after, MaxRows: paging.Rows()})
	comments := db.Map(rows, func(row store.CommentsAfterRow) Comment { return commentFrom(store.CommentRow(row)) })
	return db.Page(paging, comments, func(comment Comment) int64 { return comment.Seq }), err
}

// LatestComments returns up to limit comments that are not deleted, newest first,
// from before a seq; 0 means from the end.
func (c CardSummary) LatestComments(ctx context.Context, q db.Querier, before, limit int64) ([]Comment, error) {
	rows, err := store.New(q).CommentsBefore(ctx, store.CommentsBeforeParams{CardID: c.ID, Seq: cmp.Or(before, math.MaxInt64), MaxRows: limit})
	return db.Map(rows, func(row store.CommentsBeforeRow) Comment { return commentFrom(store.CommentRow(row)) }), err
}

// GetComment returns one of a card's comments.
func GetComment(ctx context.Context, q db.Querier, actor access.Actor, ref, id string) (Comment, error) {
	_, comment, err := findCardComment(ctx, q, actor, ref, id)
	return comment, err
}

// AuthorsInThread returns the ids of the members who have written in a thread.
func (c CardSummary) AuthorsInThread(ctx context.Context, q db.Querier, threadID string) ([]string, error) {
	return store.New(q).ThreadAuthors(ctx, store.ThreadAuthorsParams{CardID: c.ID, ThreadID: threadID})
}

// TimelinePage returns the card whose timeline is asked for, and the seq to go on from.
func TimelinePage(ctx context.Context, q db.Querier, actor access.Actor, ref string, paging db.Paging) (cardID string, after int64, err error) {
	card, err := locate(ctx, q, actor, ref)
	if err == nil {
		after, err = paging.Number(0)
	}
	return card.ID, after, err
}

func findComment(ctx context.Context, q db.Querier, cardID, id string) (Comment, error) {
	row, err := store.New(q).Comment(ctx, store.CommentParams{CardID: cardID, ID: id})
	return commentFrom(row), db.Missing(err, "That comment")
}

func commentFrom(row store.CommentRow) Comment {
	c := row.Comment
	comment := Comment{
		ID: c.ID, CardID: c.CardID, Seq: c.Seq, ParentID: c.ParentID, Body: c.Body, RunID: c.RunID, Deleted: c.Deleted,
		CreatedAt: db.Time(c.CreatedAt), EditedAt: db.OptionalTime(c.EditedAt), Reactions: reactionsFrom(c.Reactions),
	}
	if c.AuthorID != nil {
		comment.Author = &Author{ID: *c.AuthorID, Name: db.Text(row.Name), Handle: db.Text(row.Handle), IsAgent: row.IsAgent}
	}
	return comment
}
