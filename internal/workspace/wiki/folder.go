package wiki

import (
	"cmp"
	"context"
	"maps"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/deskmate/deskmate/internal/access"
	"github.com/deskmate/deskmate/internal/platform/db"
	"github.com/deskmate/deskmate/internal/platform/fault"
	"github.com/deskmate/deskmate/internal/platform/input"
	"github.com/deskmate/deskmate/internal/platform/journal"
	"github.com/deskmate/deskmate/internal/workspace/wiki/store"
)

const (
	maxFolderName  = 100
	maxFolderDepth = 8
	// maxFolderBytes leaves room for a title in a row of PostgreSQL's index.
	maxFolderBytes = 1000
	// maxMovedPages keeps the moving of a folder from holding up other writes.
	maxMovedPages = 2000
)

// A Folder is no more than a path that pages share, so each viewer knows only of
// the folders in which they can see something.
type Folder struct {
	Path  string `json:"path"`
	Pages int64  `json:"pages" doc:"How many the caller sees in it and in the folders below"`
}

// A FolderMove renames a folder, or puts it somewhere else.
type FolderMove struct {
	From string `json:"from"`
	To   string `json:"to" doc:"Its new path. If that is in use the two merge; empty spills it out at the top"`
}

// ListFolders returns the folders that hold a page which the actor sees, by path.
func ListFolders(ctx context.Context, q db.Querier, actor access.Actor, paging db.Paging) (db.List[Folder], error) {
	query := new(db.Builder).Add("SELECT p.folder, p.scope, count(*) FROM pages p WHERE p.workspace_id = ?", actor.WorkspaceID).
		Add("AND p.trashed_by_id IS NULL AND p.folder <> '' GROUP BY p.folder, p.scope")
	var path, scope string
	var pages int64
	counts := map[string]int64{}
	err := query.Each(ctx, q, []any{&path, &scope, &pages}, func() {
		for ; path != "" && actor.Sees(scope); path = path[:max(0, strings.LastIndexByte(path, '/'))] {
			counts[path] += pages
		}
	})
	folders := db.Map(slices.Collect(maps.Keys(counts)), func(path string) Folder { return Folder{Path: path, Pages: counts[path]} })
	return db.PageOfSorted(paging, folders, func(folder Folder) string { return folder.Path }), err
}

// MoveFolder refiles the pages that the actor sees in a folder and below it. Those
// hidden from the actor stay, so that nothing gives them away.
func MoveFolder(ctx context.Context, tx *journal.Tx, actor access.Actor, move FolderMove) (Folder, error) {
	var form input.Form
	from, to := checkedFolder(&form, "from", move.From), checkedFolder(&form, "to", move.To)
	form.Require(from != "", "from", "Say which folder to move.")
	query := selectPages(actor).Add("AND p.trashed_by_id IS NULL AND substr(p.folder || '/', 1, length(CAST(? AS TEXT))) = ?", from+"/", from+"/")
	if err := cmp.Or(actor.Require(access.WritePages), form.Err(), narrowToVisible(ctx, tx, actor, query)); err != nil {
		return Folder{}, err
	}
	pages, err := readPages(ctx, tx, query.Limit(maxMovedPages+1))
	switch {
	case err != nil:
		return Folder{}, err
	case len(pages) == 0:
		return Folder{}, fault.NotFound("That folder")
	case len(pages) > maxMovedPages:
		return Folder{}, fault.Invalid("from", "One move takes up to %d pages. Move the folders inside this one first.", maxMovedPages)
	}
	for _, page := range pages {
		if err := page.refile(ctx, tx, actor, to+strings.TrimPrefix(page.Folder, from)); err != nil {
			return Folder{}, err
		}
	}
	return Folder{Path: to, Pages: int64(len(pages))}, nil
}

// PageRefiled is the Detail of a page's going along with its folder.
type PageRefiled struct{ From, To string }

func (p PageSummary) refile(ctx context.Context, tx *journal.Tx, actor access.Actor, folder string) error {
	var form input.Form
	folder = checkedFolder(&form, "to", folder)
	if err := cmp.Or(p.requireEditor(actor), form.Err()); err != nil || folder == p.Folder {
		return err
	}
	if err := store.New(tx).SetFolder(ctx, store.SetFolderParams{ID: p.ID, Folder: folder}); err != nil {
		return err
	}
	return tx.Append(ctx, p.change("page.updated", actor, PageRefiled{From: p.Folder, To: folder}))
}

// checkedFolder returns a path without empty names or spaces around them.
func checkedFolder(form *input.Form, field, path string) string {
	var names []string
	for name := range strings.SplitSeq(form.OptionalLine(field, path, (maxFolderName+3)*maxFolderDepth), "/") {
		if name = strings.TrimSpace(name); name != "" {
			form.Require(utf8.RuneCountInString(name) <= maxFolderName, field, "A folder's name can be %d characters long.", maxFolderName)
			names = append(names, name)
		}
	}
	form.Require(len(names) <= maxFolderDepth, field, "Folders can be %d deep.", maxFolderDepth)
	path = strings.Join(names, "/")
	form.Require(len(path) <= maxFolderBytes, field, "A folder's whole path can be %d bytes long.", maxFolderBytes)
	return path
}
