package files

import (
	"context"
	"errors"
	"io"

	"github.com/deskmate/deskmate/internal/access"
	"github.com/deskmate/deskmate/internal/outside/documents"
	"github.com/deskmate/deskmate/internal/platform/fault"
)

// easels bounds how many files are drawn at once, since each may take hundreds of megabytes.
var easels = make(chan struct{}, 2)

// Pictures draws pages of a PDF or an image that the actor may see. It takes seconds,
// so it must not be called in a transaction.
func (s *Storage) Pictures(ctx context.Context, actor access.Actor, id string, pages documents.Pages) (documents.Pictures, error) {
	file, content, err := s.Open(ctx, actor, id)
	if err != nil {
		return documents.Pictures{}, err
	}
	defer content.Close()
	select {
	case easels <- struct{}{}:
		defer func() { <-easels }()
	case <-ctx.Done():
		return documents.Pictures{}, ctx.Err()
	}
	pictures, err := s.Draw(ctx, documents.Document{Name: file.Name, Content: io.NewSectionReader(content, 0, file.Size)}, pages)
	if reason, ok := errors.AsType[documents.Unreadable](err); ok {
		return pictures, fault.Invalid("", "%s", reason)
	}
	return pictures, err
}
