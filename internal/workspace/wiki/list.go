package wiki

import (
	"cmp"
	"context"
	"math"
	"strings"

	"github.com/deskmate/deskmate/internal/access"
	"github.com/deskmate/deskmate/internal/platform/db"
	"github.com/deskmate/deskmate/internal/platform/fault"
	"github.com/deskmate/deskmate/internal/platform/input"
	"github.com/deskmate/deskmate/internal/workspace/wiki/store"
)

// A PageFilter narrows and orders a list of pages.
type PageFilter struct {
	Folder string `query:"folder" doc:"Only the pages right in this folder; / for the top"`
	Title  string `query:"title" doc:"Only the pages whose titles hold this, in any letter case"`
	View   string `query:"view" enum:"drafts,trash" doc:"Left out, all that is not in the trash"`
	Order  string `query:"order" enum:"title,recent" doc:"By title if left out"`
}

// A PagePreview is what a link to a page unfolds to.
type PagePreview struct {
	ID      string      `json:"id"`
	Title   string      `json:"title"`
	Owner   Contributor `json:"owner"`
	Excerpt string      `json:"excerpt" doc:"The first lines, as plain text; empty for a page that holds health information"`
}

// ListPages returns the pages that the actor sees.
func ListPages(ctx context.Context, q db.Querier, actor access.Actor, filter PageFilter, paging db.Paging) (db.List[PageSummary], error) {
	query := selectPages(actor)
	if err := cmp.Or(filter.narrow(query), narrowToVisible(ctx, q, actor, query)); err != nil {
		return db.List[PageSummary]{}, err
	}
	if filter.Order != "recent" {
		pages, err := readPages(ctx, q, query.Add("AND p.title_key > ? ORDER BY p.title_key", paging.Cursor).Limit(paging.Rows()))
		return db.Page(paging, pages, func(page PageSummary) string { return page.titleKey }), err
	}
	before, err := paging.Number(math.MaxInt64)
	if err != nil {
		return db.List[PageSummary]{}, err
	}
	pages, err := readPages(ctx, q, query.Add("AND p.updated_seq < ? ORDER BY p.updated_seq DESC", before).Limit(paging.Rows()))
	return db.Page(paging, pages, func(page PageSummary) int64 { return page.seq }), err
}

// Previews unfolds those of some pages that the actor can open, in the order asked for.
func Previews(ctx context.Context, q db.Querier, actor access.Actor, ids []string) (db.List[PagePreview], error) {
	var previews []PagePreview
	for _, id := range ids {
		page, err := FindPage(ctx, q, actor, id)
		if fault.Is(err, fault.KindNotFound) || page.Trashed {
			continue
		}
		preview := PagePreview{ID: id, Title: page.Title, Owner: page.Owner}
		if err == nil && !page.HoldsPHI {
			preview.Excerpt, err = store.New(q).Excerpt(ctx, store.ExcerptParams{PageID: id, Version: page.Version})
		}
		if err != nil {
			return db.List[PagePreview]{}, db.Missing(err, "That page")
		}
		previews = append(previews, preview)
	}
	return db.Whole(previews), nil
}

func (f PageFilter) narrow(query *db.Builder) error {
	var form input.Form
	if f.Folder != "" {
		query.Add("AND p.folder = ?", checkedFolder(&form, "folder", f.Folder))
	}
	if title := strings.ToLower(form.OptionalLine("title", f.Title, maxTitle)); title != "" {
		query.Add("AND replace(substr(p.title_key, 1, length(p.title_key) - length(p.id)), ?, '') || p.id <> p.title_key", title)
	}
	switch f.View {
	case "trash":
		query.Add("AND p.trashed_by_id IS NOT NULL")
	case "drafts":
		query.Add("AND p.trashed_by_id IS NULL AND NOT p.published")
	default:
		query.Add("AND p.trashed_by_id IS NULL")
	}
	return form.Err()
}
