package api

import (
	"context"

	"github.com/danielgtaylor/huma/v2"

	"github.com/deskmate/deskmate/internal/access"
	"github.com/deskmate/deskmate/internal/platform/db"
	"github.com/deskmate/deskmate/internal/platform/journal"
	"github.com/deskmate/deskmate/internal/workspace/wiki"
)

// maxPageRequest leaves room for JSON, which may spend six bytes on one of text.
const maxPageRequest = 6*wiki.MaxBody + 1<<20

type pagesQuery struct {
	wiki.PageFilter
	db.Paging
}

type pagePartsQuery struct {
	ID string `path:"id"`
	db.Paging
}

type versionInput struct {
	ID      string `path:"id"`
	Version int64  `path:"version"`
}

type previewsQuery struct {
	IDs []string `query:"ids" maxItems:"20" doc:"Pages' ids, with commas between them"`
}

func (s *Server) wikiRoutes() {
	s.pageRoutes()
	s.folderRoutes()
	s.versionRoutes()
	s.pageCommentRoutes()
}

func (s *Server) pageRoutes() {
	read(s, operation("GET /pages", "List pages"), func(ctx context.Context, actor access.Actor, in *pagesQuery) (db.List[wiki.PageSummary], error) {
		return wiki.ListPages(ctx, s.DB, actor, in.PageFilter, in.Paging)
	})
	writeThenRead(s, takingAPage(creating("POST /pages", "Create a page")), func(ctx context.Context, tx *journal.Tx, actor access.Actor, in *body[wiki.NewPage]) (string, error) {
		page, err := wiki.CreatePage(ctx, tx, actor, in.Body)
		return page.ID, err
	}, func(ctx context.Context, actor access.Actor, _ *body[wiki.NewPage], id string) (wiki.Page, error) {
		return wiki.GetPage(ctx, s.DB, actor, id)
	})
	read(s, operation("GET /pages/{id}", "Get a page"), func(ctx context.Context, actor access.Actor, in *withID) (wiki.Page, error) {
		return wiki.GetPage(ctx, s.DB, actor, in.ID)
	})
	write(s, takingAPage(operation("PATCH /pages/{id}", "Change a page")), func(ctx context.Context, tx *journal.Tx, actor access.Actor, in *change[wiki.PageChanges]) (wiki.Page, error) {
		return wiki.UpdatePage(ctx, tx, actor, in.ID, in.Body)
	})
	write(s, operation("DELETE /pages/{id}", "Delete a trashed page for good"), func(ctx context.Context, tx *journal.Tx, actor access.Actor, in *withID) (wiki.PageSummary, error) {
		return wiki.DeletePage(ctx, tx, actor, in.ID)
	})
	read(s, operation("GET /page-previews", "Unfold links to pages"), func(ctx context.Context, actor access.Actor, in *previewsQuery) (db.List[wiki.PagePreview], error) {
		return wiki.Previews(ctx, s.DB, actor, in.IDs)
	})
}

func (s *Server) folderRoutes() {
	read(s, operation("GET /page-folders", "List folders"), func(ctx context.Context, actor access.Actor, in *db.Paging) (db.List[wiki.Folder], error) {
		return wiki.ListFolders(ctx, s.DB, actor, *in)
	})
	write(s, operation("POST /page-folders/move", "Move or rename a folder"), func(ctx context.Context, tx *journal.Tx, actor access.Actor, in *body[wiki.FolderMove]) (wiki.Folder, error) {
		return wiki.MoveFolder(ctx, tx, actor, in.Body)
	})
}

func (s *Server) versionRoutes() {
	read(s, operation("GET /pages/{id}/versions", "List a page's versions"), func(ctx context.Context, actor access.Actor, in *pagePartsQuery) (db.List[wiki.PageVersionSummary], error) {
		return wiki.ListVersions(ctx, s.DB, actor, in.ID, in.Paging)
	})
	read(s, operation("GET /pages/{id}/versions/{version}", "Get a version of a page"), func(ctx context.Context, actor access.Actor, in *versionInput) (wiki.PageVersion, error) {
		return wiki.GetVersion(ctx, s.DB, actor, in.ID, in.Version)
	})
	writeThenRead(s, operation("POST /pages/{id}/versions/{version}/restore", "Restore a version of a page"), func(ctx context.Context, tx *journal.Tx, actor access.Actor, in *versionInput) (string, error) {
		page, err := wiki.RestoreVersion(ctx, tx, actor, in.ID, in.Version)
		return page.ID, err
	}, func(ctx context.Context, actor access.Actor, _ *versionInput, id string) (wiki.Page, error) {
		return wiki.GetPage(ctx, s.DB, actor, id)
	})
}

func takingAPage(op huma.Operation) huma.Operation {
	op.MaxBodyBytes = maxPageRequest
	return op
}

// writeThenRead binds a POST whose stored reply is only an id. A page's text is then
// not kept with the Idempotency-Key, where it would outlive the page.
func writeThenRead[I, O any](s *Server, op huma.Operation,
	save func(context.Context, *journal.Tx, access.Actor, *I) (id string, err error),
	load func(ctx context.Context, actor access.Actor, in *I, id string) (O, error),
) {
	inWorkspace(s, idempotent(op), func(ctx context.Context, c *caller, in *I) (*body[O], error) {
		saved, err := transacted(s, save)(ctx, c, in)
		if err != nil {
			return nil, err
		}
		return reply(load(ctx, c.actor, in, saved.Body))
	})
}
