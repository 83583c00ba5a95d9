package run

import (
	"context"
	"fmt"

	"github.com/deskmate/deskmate/internal/access"
	"github.com/deskmate/deskmate/internal/outside/documents"
	"github.com/deskmate/deskmate/internal/outside/model"
	"github.com/deskmate/deskmate/internal/platform/fault"
)

// PagesAtOnce is how many pages of a scan the model is shown for one call of a tool.
const PagesAtOnce = 4

// A Look names the pages of a file to show the model.
type Look struct {
	FileID    string
	FirstPage int64
}

// drawPictures gives tool results the pictures that they name. That is too slow for a
// transaction, and too large to store, so each worker draws them afresh.
func (w *worker) drawPictures(ctx context.Context, actor access.Actor) error {
	for result, look := range w.undrawn {
		first := int(look.FirstPage)
		pictures, err := w.Pictures(ctx, actor, look.FileID, documents.Pages{First: first, Last: first + PagesAtOnce - 1})
		if refusal, ok := fault.As(err); ok {
			result.Text += "\nIt cannot be shown. " + refusal.Message
		} else if err != nil {
			return err
		} else if pictures.PageCount > 1 {
			result.Text += fmt.Sprintf("\nPages %d to %d of %d follow.", first, first+len(pictures.Pages)-1, pictures.PageCount)
		}
		for _, page := range pictures.Pages {
			result.Images = append(result.Images, model.Image{MediaType: page.MediaType, Data: page.Data})
		}
		delete(w.undrawn, result)
	}
	return nil
}
