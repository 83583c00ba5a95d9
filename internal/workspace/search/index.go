package search

import (
	"context"
	"strings"

	"github.com/deskmate/deskmate/internal/platform/db"
)

// An index is the one part of search that differs by database. An entry gets a
// higher number than those before it, so the numbers order entries by change.
type index struct {
	insert, remove string
	// selection finds the numbers below one, highest first, that match an expression.
	selection     string
	quote         string
	and, or, less string
}

var (
	fts5 = index{
		insert:    "INSERT INTO search_index (terms) VALUES ($1)",
		remove:    "DELETE FROM search_index WHERE rowid = $1",
		selection: "SELECT rowid FROM search_index WHERE search_index MATCH ? AND rowid < ? ORDER BY rowid DESC",
		quote:     `"`, and: " AND ", or: " OR ", less: " NOT ",
	}
	tsvector = index{
		insert: "INSERT INTO search_index (terms) VALUES (array_to_tsvector(string_to_array($1, ' '))) RETURNING entry",
		remove: "DELETE FROM search_index WHERE entry = $1",
		// Left to choose, the planner walks every entry in order to find a rare word.
		selection: `WITH hits AS MATERIALIZED (SELECT entry FROM search_index WHERE terms @@ CAST(CAST(? AS TEXT) AS tsquery))
			SELECT entry FROM hits WHERE entry < ? ORDER BY entry DESC`,
		quote: "'", and: " & ", or: " | ", less: " & !",
	}
)

func indexOf(database *db.DB) index {
	if database.Shared() {
		return tsvector
	}
	return fts5
}

func (ix index) add(ctx context.Context, q db.Querier, terms string) (entry int64, err error) {
	if ix == tsvector {
		err = q.QueryRowContext(ctx, ix.insert, terms).Scan(&entry)
		return entry, err
	}
	result, err := q.ExecContext(ctx, ix.insert, terms)
	if err != nil {
		return 0, err
	}
	return result.LastInsertId()
}

func (ix index) find(ctx context.Context, q db.Querier, expression string, below, limit int64) (entries []int64, err error) {
	var entry int64
	err = new(db.Builder).Add(ix.selection, expression, below).Limit(limit).Each(ctx, q, []any{&entry}, func() { entries = append(entries, entry) })
	return entries, err
}

// terms quotes marked texts, which hold only letters and digits.
func (ix index) terms(mark string, texts ...string) []string {
	return db.Map(texts, func(text string) string { return ix.quote + mark + text + ix.quote })
}

func (ix index) all(parts ...string) string { return "(" + strings.Join(parts, ix.and) + ")" }

func (ix index) any(parts ...string) string { return "(" + strings.Join(parts, ix.or) + ")" }

func (ix index) without(kept, dropped string) string { return "(" + kept + ix.less + dropped + ")" }
