package place

import (
	"context"

	"github.com/deskmate/deskmate/internal/access"
	"github.com/deskmate/deskmate/internal/platform/db"
	"github.com/deskmate/deskmate/internal/platform/input"
	"github.com/deskmate/deskmate/internal/platform/journal"
	"github.com/deskmate/deskmate/internal/workspace/board"
)

// OfCard returns a card's address.
func OfCard(card board.CardSummary) Address {
	return Address{CardID: card.ID, CardRef: card.Ref, ProjectID: card.ProjectID}
}

type onCard Address

func (c onCard) Path() string {
	if c.ThreadID == "" {
		return board.CardSummary{Ref: c.CardRef}.Path()
	}
	return c.post(board.Comment{ID: c.ThreadID}).Path
}

func (c onCard) Name(ctx context.Context, q db.Querier, actor access.Actor) (name, scope string, err error) {
	card, err := board.GetCard(ctx, q, actor, c.CardRef)
	return card.Ref, access.ProjectScope(card.ProjectID), err
}

func (c onCard) Post(ctx context.Context, q db.Querier, actor access.Actor, id string) (Post, error) {
	comment, err := board.GetComment(ctx, q, actor, c.CardRef, id)
	return c.post(comment), err
}

func (c onCard) Latest(ctx context.Context, q db.Querier, actor access.Actor, limit int64) ([]Post, error) {
	card, err := board.GetCard(ctx, q, actor, c.CardRef)
	if err != nil {
		return nil, err
	}
	comments, err := card.LatestComments(ctx, q, 0, limit)
	return db.Map(comments, c.post), err
}

func (c onCard) Say(ctx context.Context, tx *journal.Tx, actor access.Actor, body string) (Post, error) {
	comment, err := board.AddComment(ctx, tx, actor, c.CardRef, board.NewComment{Body: body, ParentID: c.ThreadID})
	return c.post(comment), err
}

func (c onCard) React(ctx context.Context, tx *journal.Tx, actor access.Actor, postID, emoji string) (err error) {
	if postID == "" {
		_, err = board.SetCardReaction(ctx, tx, actor, c.CardRef, emoji, true)
	} else {
		_, err = board.SetCommentReaction(ctx, tx, actor, c.CardRef, postID, emoji, true)
	}
	return err
}

func (c onCard) Remove(ctx context.Context, tx *journal.Tx, actor access.Actor, postID string) error {
	_, err := board.DeleteComment(ctx, tx, actor, c.CardRef, postID)
	return err
}

func (c onCard) Notify(ctx context.Context, tx *journal.Tx, notice Notice) error {
	return board.PostNotice(ctx, tx, board.Notice{CardID: c.CardID, ProjectID: c.ProjectID, ReplyTo: c.ThreadID, RunID: notice.RunID, Body: notice.Body})
}

func (c onCard) post(comment board.Comment) Post {
	post := OfCardComment(comment)
	post.Path = board.CommentEvent{Card: board.CardSummary{Ref: c.CardRef}, Comment: comment}.Path()
	return post
}

// OfCardComment returns a comment as a post, without its path.
func OfCardComment(comment board.Comment) Post {
	author := input.Or(comment.Author, board.Author{})
	return Post{
		ID: comment.ID, ThreadID: db.Text(comment.ParentID), AuthorID: author.ID, Handle: author.Handle, RunID: db.Text(comment.RunID),
		At: comment.CreatedAt, Body: comment.Body, Deleted: comment.Deleted,
	}
}
