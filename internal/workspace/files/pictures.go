package files

import (
	"context"
	"errors"
	"io"

	"github.com/deskmate/deskmate/internal/access"
	"github.com/deskmate/deskmate/internal/outside/documents"
	"github.com/deskmate/deskmate/internal/platform/fault"
)

// Pictures draws pages of a PDF or an image that the actor may see. It takes seconds,
// so it must not be called in a transaction.
func (s *Storage) Pictures(ctx context.Context, actor access.Actor, id string, pages documents.Pages) (documents.Pictures, error) {
	file, content, err := s.Open(ctx, actor, id)
	if err != nil {
		return documents.Pictures{}, err
	}
	defer content.Close()
	pictures, err := s.Draw(ctx, documents.Document{Name: file.Name, Content: io.NewSectionReader(content, 0, file.Size)}, pages)
	if reason, ok := errors.AsType[documents.Unreadable](err); ok {
		return pictures, fault.Invalid("", "%s", reason)
	}
	return pictures, err
}
