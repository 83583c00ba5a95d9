// Package cardfiles holds the rules for the files on a card.
package cardfiles

import (
	"cmp"
	"context"
	"slices"

	"github.com/deskmate/deskmate/internal/access"
	"github.com/deskmate/deskmate/internal/platform/db"
	"github.com/deskmate/deskmate/internal/platform/journal"
	"github.com/deskmate/deskmate/internal/workspace/board"
	"github.com/deskmate/deskmate/internal/workspace/files"
)

// A NewCardFile names an upload to attach.
type NewCardFile struct {
	FileID string `json:"file_id" doc:"An upload of yours that is not attached yet"`
}

// List returns a card's files, oldest first.
func List(ctx context.Context, q db.Querier, actor access.Actor, ref string, paging db.Paging) (db.List[files.File], error) {
	card, err := board.GetCard(ctx, q, actor, ref)
	if err != nil {
		return db.List[files.File]{}, err
	}
	byCard, err := files.Of(ctx, q, card.ID)
	all := byCard[card.ID]
	slices.SortFunc(all, func(a, b files.File) int { return cmp.Compare(a.ID, b.ID) })
	return db.PageOfSorted(paging, all, func(file files.File) string { return file.ID }), err
}

// Add attaches an upload. Whoever may comment may call it.
func Add(ctx context.Context, tx *journal.Tx, actor access.Actor, ref string, wanted NewCardFile) (files.File, error) {
	card, err := board.GetCard(ctx, tx, actor, ref)
	if err = cmp.Or(err, actor.Require(access.Comment)); err != nil {
		return files.File{}, err
	}
	parent := files.Parent{ID: card.ID, Scope: access.ProjectScope(card.ProjectID), Path: card.Path(), Label: card.Ref}
	attached, err := files.Attach(ctx, tx, actor, parent, []string{wanted.FileID})
	if err != nil {
		return files.File{}, err
	}
	return attached[0], nil
}

// Remove deletes one of a card's files. Its uploader and whoever may edit cards may call it.
func Remove(ctx context.Context, tx *journal.Tx, actor access.Actor, ref, id string) (files.File, error) {
	card, err := board.GetCard(ctx, tx, actor, ref)
	if err != nil {
		return files.File{}, err
	}
	file, err := files.Get(ctx, tx, actor, id)
	if err == nil && file.UploaderID != actor.Self.ID {
		err = actor.Require(access.EditCards)
	}
	if err != nil {
		return files.File{}, err
	}
	return file, files.Detach(ctx, tx, card.ID, id)
}

// FollowCard is the journal subscriber that takes a card's files along to another project.
func FollowCard(ctx context.Context, tx *journal.Tx, change journal.Change) error {
	switch event := change.Detail.(type) {
	case board.Transferred:
		return files.Rescope(ctx, tx, change.SubjectID, event.Scope)
	case board.CardEvent:
		if _, renamed := change.Diff["ref"]; renamed {
			return files.Relabel(ctx, tx, change.SubjectID, event.After.Ref)
		}
	}
	return nil
}
