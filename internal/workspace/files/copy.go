package files

import (
	"cmp"
	"context"

	"github.com/deskmate/deskmate/internal/access"
	"github.com/deskmate/deskmate/internal/platform/db"
	"github.com/deskmate/deskmate/internal/platform/fault"
	"github.com/deskmate/deskmate/internal/platform/journal"
	"github.com/deskmate/deskmate/internal/workspace/files/store"
)

// Copy gives the actor an upload of their own, ready to attach, with the content of a
// file that they see and whose text has been read. The two share their bytes.
func Copy(ctx context.Context, tx *journal.Tx, actor access.Actor, id string) (copyID string, err error) {
	if _, err := Get(ctx, tx, actor, id); err != nil {
		return "", err
	}
	if pending, err := IsPending(ctx, tx, id); err != nil || pending {
		return "", cmp.Or[error](err, fault.Conflict("", "That file is still being read."))
	}
	copyID = db.NewID()
	err = store.New(tx).CopyFile(ctx, store.CopyFileParams{
		ID: id, CopyID: copyID, UploaderID: actor.Self.ID, Now: tx.Now(), Scope: access.MemberScope(actor.Self.ID, actor.Requester.ID),
	})
	if err != nil {
		return "", err
	}
	return copyID, store.New(tx).CopyText(ctx, store.CopyTextParams{ID: id, CopyID: copyID})
}
