package wiki

import (
	"cmp"
	"context"
	"math"
	"time"

	"github.com/deskmate/deskmate/internal/access"
	"github.com/deskmate/deskmate/internal/platform/db"
	"github.com/deskmate/deskmate/internal/platform/fault"
	"github.com/deskmate/deskmate/internal/platform/journal"
	"github.com/deskmate/deskmate/internal/workspace/wiki/store"
)

// A PageVersionSummary is one save of a page's text.
type PageVersionSummary struct {
	Version      int64       `json:"version"`
	Author       Contributor `json:"author"`
	RestoredFrom *int64      `json:"restored_from" doc:"The version that this one brought back"`
	Size         int64       `json:"size" doc:"In bytes"`
	CreatedAt    time.Time   `json:"created_at"`
}

// A PageVersion is a save with its text.
type PageVersion struct {
	PageVersionSummary
	Body string `json:"body"`

	text Text
}

// ListVersions returns a page's versions, newest first.
func ListVersions(ctx context.Context, q db.Querier, actor access.Actor, id string, paging db.Paging) (db.List[PageVersionSummary], error) {
	before, err := paging.Number(math.MaxInt64)
	first, refusal := historyStart(ctx, q, actor, id)
	if err := cmp.Or(refusal, err); err != nil {
		return db.List[PageVersionSummary]{}, err
	}
	rows, err := store.New(q).VersionsBefore(ctx, store.VersionsBeforeParams{PageID: id, Version: before, First: first, MaxRows: paging.Rows()})
	return db.Page(paging, db.Map(rows, versionFrom), func(v PageVersionSummary) int64 { return v.Version }), err
}

// GetVersion returns one of a page's versions.
func GetVersion(ctx context.Context, q db.Querier, actor access.Actor, id string, version int64) (PageVersion, error) {
	first, err := historyStart(ctx, q, actor, id)
	if err != nil {
		return PageVersion{}, err
	}
	if version < first {
		return PageVersion{}, fault.NotFound("That version")
	}
	return findVersion(ctx, q, id, version)
}

// RestoreVersion saves an old text as the newest version, so nothing is lost by it.
func RestoreVersion(ctx context.Context, tx *journal.Tx, actor access.Actor, id string, version int64) (Page, error) {
	old, err := GetVersion(ctx, tx, actor, id, version)
	if err != nil {
		return Page{}, err
	}
	return UpdatePage(ctx, tx, actor, id, PageChanges{Body: &old.text, restoredFrom: &version})
}

// historyStart returns the first version that the actor may read. A guest may read
// none, which keeps from them what was taken out before a page was shared.
func historyStart(ctx context.Context, q db.Querier, actor access.Actor, id string) (int64, error) {
	page, err := FindPage(ctx, q, actor, id)
	if err == nil && !actor.Sees(access.TeamScope) {
		err = fault.Forbidden("A guest may not read a page's history.")
	}
	return page.firstVersionFor(actor), err
}

func (p PageSummary) firstVersionFor(actor access.Actor) int64 {
	if actor.Self.ID == p.madeByID {
		return 1
	}
	return p.sharedFrom
}

func findVersion(ctx context.Context, q db.Querier, pageID string, version int64) (PageVersion, error) {
	row, err := store.New(q).Version(ctx, store.VersionParams{PageID: pageID, Version: version})
	summary := versionFrom(store.VersionsBeforeRow{
		Version: row.Version, RestoredFrom: row.RestoredFrom, CreatedAt: row.CreatedAt, Size: row.Size,
		ID: row.ID, Name: row.Name, Handle: row.Handle, IsAgent: row.IsAgent,
	})
	text := Text{source: row.Body, excerpt: row.Excerpt, mentions: row.Mentions}
	return PageVersion{PageVersionSummary: summary, Body: row.Body, text: text}, db.Missing(err, "That version")
}

func versionFrom(row store.VersionsBeforeRow) PageVersionSummary {
	return PageVersionSummary{
		Version: row.Version, RestoredFrom: row.RestoredFrom, Size: row.Size, CreatedAt: db.Time(row.CreatedAt),
		Author: Contributor{ID: row.ID, Name: row.Name, Handle: row.Handle, IsAgent: row.IsAgent},
	}
}
