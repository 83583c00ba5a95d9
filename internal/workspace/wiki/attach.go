package wiki

import (
	"context"
	"slices"

	"github.com/deskmate/deskmate/internal/access"
	"github.com/deskmate/deskmate/internal/platform/fault"
	"github.com/deskmate/deskmate/internal/platform/journal"
	"github.com/deskmate/deskmate/internal/workspace/files"
)

const maxFiles = 100

// updateFiles brings the page's files in line with the changes and with its scope.
// Repeating a change does nothing.
func (p *Page) updateFiles(ctx context.Context, tx *journal.Tx, actor access.Actor, changes PageChanges) error {
	for _, id := range changes.RemoveFileIDs {
		if p.holds(id) {
			if err := files.Detach(ctx, tx, p.ID, id); err != nil {
				return err
			}
			p.Files = slices.DeleteFunc(slices.Clone(p.Files), func(file files.File) bool { return file.ID == id })
		}
	}
	if err := files.Rescope(ctx, tx, p.ID, p.Scope()); err != nil {
		return err
	}
	added := slices.DeleteFunc(slices.Clone(changes.AddFileIDs), p.holds)
	if len(p.Files)+len(added) > maxFiles {
		return fault.Invalid("file_ids", "A page can hold %d files.", maxFiles)
	}
	attached, err := files.Attach(ctx, tx, actor, files.Parent{ID: p.ID, Scope: p.Scope(), Path: p.Path(), Label: p.Title}, added)
	p.Files = append(p.Files, attached...)
	return err
}

func (p *Page) holds(fileID string) bool {
	return slices.ContainsFunc(p.Files, func(file files.File) bool { return file.ID == fileID })
}

func (c PageChanges) touchesFiles() bool { return len(c.AddFileIDs)+len(c.RemoveFileIDs) > 0 }
