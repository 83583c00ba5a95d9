// Package files keeps what people upload, and the text that is read out of it.
//
// An upload is at first its uploader's alone. Attaching it to a card, message or
// page gives it that parent's scope, and the parent's package keeps the two in step.
package files

import (
	"context"
	"time"

	"github.com/deskmate/deskmate/internal/access"
	"github.com/deskmate/deskmate/internal/platform/db"
	"github.com/deskmate/deskmate/internal/platform/fault"
	"github.com/deskmate/deskmate/internal/workspace/files/store"
)

// A File is an upload.
type File struct {
	ID         string    `json:"id"`
	Name       string    `json:"name"`
	MediaType  string    `json:"media_type"`
	Size       int64     `json:"size" doc:"In bytes"`
	IsImage    bool      `json:"is_image" doc:"Whether its content can be shown as an image"`
	UploaderID string    `json:"uploader_id"`
	ParentID   *string   `json:"parent_id" doc:"The card, message or page that it is attached to"`
	CreatedAt  time.Time `json:"created_at"`

	scope, parentPath, blobID string
}

// Scope says who sees a file that Get returned.
func (f File) Scope() string { return f.scope }

// ParentPath opens what holds a file that Get returned, below the workspace.
func (f File) ParentPath() string { return f.parentPath }

// Get returns a file that the actor may see.
func Get(ctx context.Context, q db.Querier, actor access.Actor, id string) (File, error) {
	row, err := store.New(q).File(ctx, store.FileParams{ID: id, WorkspaceID: actor.WorkspaceID})
	if db.NoRows(err) || err == nil && !actor.Sees(row.Scope) {
		return File{}, errNoFile
	}
	return fileFrom(row), err
}

var errNoFile = fault.NotFound("That file")

// Of returns the files of some parents, in the order they were attached. A parent
// that has none gets an empty list. The caller must have checked that the parents
// may be seen.
func Of(ctx context.Context, q db.Querier, parentIDs ...string) (map[string][]File, error) {
	byParent := make(map[string][]File, len(parentIDs))
	for _, id := range parentIDs {
		byParent[id] = []File{}
	}
	var row store.File
	query := new(db.Builder).Add("SELECT id, name, media_type, size, uploader_id, parent_id, created_at FROM files WHERE parent_id")
	err := query.In(parentIDs).Add("ORDER BY attached_seq").Each(ctx, q,
		[]any{&row.ID, &row.Name, &row.MediaType, &row.Size, &row.UploaderID, &row.ParentID, &row.CreatedAt},
		func() { byParent[*row.ParentID] = append(byParent[*row.ParentID], fileFrom(row)) })
	return byParent, err
}

func fileFrom(row store.File) File {
	return File{
		ID: row.ID, Name: row.Name, MediaType: row.MediaType, Size: row.Size, IsImage: isImage(row.MediaType),
		UploaderID: row.UploaderID, ParentID: row.ParentID, CreatedAt: db.Time(row.CreatedAt), scope: row.Scope, parentPath: row.ParentPath, blobID: row.BlobID,
	}
}
