package people

import (
	"context"
	"net/http"
	"slices"

	"github.com/deskmate/deskmate/internal/access"
	"github.com/deskmate/deskmate/internal/platform/db"
	"github.com/deskmate/deskmate/internal/platform/fault"
	"github.com/deskmate/deskmate/internal/platform/journal"
	"github.com/deskmate/deskmate/internal/workspace/people/store"
)

// MaxPhotoBytes is the limit on a photo's size.
const MaxPhotoBytes = 512 << 10

// SVG is left out because it can hold scripts.
var photoTypes = []string{"image/png", "image/jpeg", "image/webp"}

// Photo returns a member's photo and its media type.
func Photo(ctx context.Context, q db.Querier, actor access.Actor, memberID string) (image []byte, mediaType string, err error) {
	if _, err := findMember(ctx, q, actor, memberID); err != nil {
		return nil, "", err
	}
	row, err := store.New(q).Photo(ctx, memberID)
	return row.Image, row.MediaType, db.Missing(err, "That photo")
}

// SetPhoto replaces a member's photo, or removes it if image is nil. Whoever may
// change the member's profile may call it.
func SetPhoto(ctx context.Context, tx *journal.Tx, actor access.Actor, memberID string, image []byte) (Member, error) {
	before, err := findEditable(ctx, tx, actor, memberID)
	if err != nil {
		return Member{}, err
	}
	after := before
	switch mediaType := http.DetectContentType(image); {
	case image == nil:
		after.PhotoVersion = 0
		err = store.New(tx).DeletePhoto(ctx, memberID)
	case slices.Contains(photoTypes, mediaType):
		after.PhotoVersion = tx.NextSeq() // Never reused, so browsers may keep each version for good.
		err = store.New(tx).SetPhoto(ctx, store.SetPhotoParams{MemberID: memberID, MediaType: mediaType, Image: image})
	default:
		err = fault.Invalid("photo", "A photo must be a PNG, JPEG or WebP image.")
	}
	if err != nil {
		return Member{}, err
	}
	return after, save(ctx, tx, actor, before, after, nil)
}
