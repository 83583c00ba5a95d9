package board

import (
	"cmp"
	"context"
	"encoding/json"

	"github.com/deskmate/deskmate/internal/access"
	"github.com/deskmate/deskmate/internal/platform/journal"
	"github.com/deskmate/deskmate/internal/workspace/board/store"
	"github.com/deskmate/deskmate/internal/workspace/reaction"
)

// CardReactions are all the reactions to a card, or to one of its comments.
type CardReactions struct {
	CardID    string              `json:"card_id"`
	CardRef   string              `json:"card_ref"`
	CommentID *string             `json:"comment_id" doc:"Null for those to the card itself"`
	Items     []reaction.Reaction `json:"items"`
}

// SetCardReaction gives the actor's reaction to a card, or takes it back. It needs
// the right to comment, and repeating it does nothing. It is no edit of the card.
func SetCardReaction(ctx context.Context, tx *journal.Tx, actor access.Actor, ref, emoji string, given bool) (CardReactions, error) {
	card, err := GetCard(ctx, tx, actor, ref)
	if err != nil {
		return CardReactions{}, err
	}
	return CardReactions{CardID: card.ID, CardRef: card.Ref, Items: card.Reactions}.set(ctx, tx, actor, card.ProjectID, emoji, given)
}

// SetCommentReaction is SetCardReaction for one of a card's comments.
func SetCommentReaction(ctx context.Context, tx *journal.Tx, actor access.Actor, ref, id, emoji string, given bool) (CardReactions, error) {
	card, comment, err := findStandingComment(ctx, tx, actor, ref, id)
	if err != nil {
		return CardReactions{}, err
	}
	reactions := CardReactions{CardID: card.ID, CardRef: card.Ref, CommentID: &comment.ID, Items: comment.Reactions}
	return reactions.set(ctx, tx, actor, card.ProjectID, emoji, given)
}

func (r CardReactions) set(ctx context.Context, tx *journal.Tx, actor access.Actor, projectID, emoji string, given bool) (_ CardReactions, err error) {
	var changed bool
	r.Items, changed, err = reaction.Set(r.Items, emoji, actor.Self.ID, given)
	if err := cmp.Or(actor.Require(access.Comment), err); err != nil || !changed {
		return r, err
	}
	if err := r.save(ctx, tx); err != nil {
		return r, err
	}
	return r, tx.Append(ctx, journal.Change{
		Type: "reactions.updated", SubjectID: *cmp.Or(r.CommentID, &r.CardID), Scope: access.ProjectScope(projectID), By: actor.Author(), Thing: r,
	})
}

// save keeps reactions in their card's or comment's own row, so that reading them
// costs no query. Writes are serial, so none is lost.
func (r CardReactions) save(ctx context.Context, tx *journal.Tx) error {
	stored, _ := json.Marshal(r.Items) // Strings always encode.
	if r.CommentID != nil {
		return store.New(tx).SetCommentReactions(ctx, store.SetCommentReactionsParams{ID: *r.CommentID, Reactions: string(stored)})
	}
	return store.New(tx).SetCardReactions(ctx, store.SetCardReactionsParams{ID: r.CardID, Reactions: string(stored)})
}

func reactionsFrom(stored string) []reaction.Reaction {
	reactions := []reaction.Reaction{}
	if stored != "" {
		_ = json.Unmarshal([]byte(stored), &reactions) // Only save writes it.
	}
	return reactions
}
