package search

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"slices"

	"github.com/deskmate/deskmate/internal/access"
	"github.com/deskmate/deskmate/internal/platform/db"
	"github.com/deskmate/deskmate/internal/platform/input"
	"github.com/deskmate/deskmate/internal/workspace/chat"
)

const (
	maxQuery = 500
	// snippetSource is how much of a text is looked through for a snippet.
	snippetSource = "20000"
)

// A Query is what to look for.
type Query struct {
	Text string `query:"q" doc:"Every word must match. Punctuation is ignored"`
	Kind string `query:"kind" enum:"card,comment,message,page,file"`
}

// A Hit is something found.
type Hit struct {
	Kind    string `json:"kind" enum:"card,comment,message,page,file"`
	ID      string `json:"id"`
	Title   string `json:"title" doc:"The label, for things that have no title"`
	Label   string `json:"label" doc:"Where it is, such as ORB-4 or #launch"`
	Snippet string `json:"snippet" doc:"Plain text around the first match"`
	Path    string `json:"path" doc:"Opens it in the web app, below /w/{slug}/"`

	// The tier and the entry are its place in the results.
	tier  int
	entry int64
	scope string
}

// Scope says who sees what was found.
func (h Hit) Scope() string { return h.scope }

// Find returns what the actor may see and holds every word: first the things whose
// titles do, then the rest, each with the latest changed first.
func Find(ctx context.Context, database *db.DB, actor access.Actor, query Query, paging db.Paging) (db.List[Hit], error) {
	return Search{Index: database, Rows: database}.Find(ctx, actor, query, paging)
}

// A Search is Find for use inside a write, and for a narrower audience.
type Search struct {
	// Index only says which kind of index there is; all is read through Rows.
	Index *db.DB
	Rows  db.Querier
	// Keep, if set, leaves out the hits whose scope it refuses.
	Keep func(scope string) bool
}

// Find is the package's Find.
func (s Search) Find(ctx context.Context, actor access.Actor, query Query, paging db.Paging) (db.List[Hit], error) {
	var form input.Form
	words := slices.Collect(wordsIn(form.OptionalText("query", query.Text, maxQuery)))
	if form.Err() != nil || len(words) == 0 {
		return db.Whole[Hit](nil), form.Err()
	}
	tier, below := 0, int64(math.MaxInt64)
	if paging.Cursor != "" {
		if _, err := fmt.Sscanf(paging.Cursor, "%d.%d", &tier, &below); err != nil || tier < 0 {
			return db.List[Hit]{}, db.ErrBadCursor
		}
	}
	ix := indexOf(s.Index)
	tiers := ix.tiers(actor, query.Kind, words)
	var hits []Hit
	for room := paging.Rows(); room > 0 && tier < len(tiers); room = paging.Rows() - int64(len(hits)) {
		entries, err := ix.find(ctx, s.Rows, tiers[tier], below, room)
		if err == nil && len(entries) > 0 {
			hits, err = appendHits(ctx, s.Rows, actor, hits, entries, tier, words)
			if s.Keep != nil {
				hits = slices.DeleteFunc(hits, func(hit Hit) bool { return !s.Keep(hit.scope) })
			}
			below = entries[len(entries)-1]
		}
		if err != nil {
			return db.List[Hit]{}, err
		}
		if int64(len(entries)) < room {
			tier, below = tier+1, math.MaxInt64
		}
	}
	return db.Page(paging, hits, func(hit Hit) string { return fmt.Sprintf("%d.%d", hit.tier, hit.entry) }), nil
}

// tiers returns an expression for matches in titles, and one for the others.
func (ix index) tiers(actor access.Actor, kind string, words []word) []string {
	filter := []string{ix.any(ix.terms("", keyTerms(actor.WorkspaceID, actor.Self.Keys())...)...)}
	if kind != "" {
		filter = append(filter, ix.terms(ofKind, kind)...)
	}
	var inTitles, inAll []string
	for i, w := range words {
		sought := w.sought()
		inAll = append(inAll, ix.terms(anywhere, sought...)...)
		title := ix.all(ix.terms(inTitle, sought...)...)
		if stillTyping := i == len(words)-1 && !w.unspaced; stillTyping {
			title = ix.any(title, ix.terms(titleStart, w.start(maxStart+1))[0])
		}
		inTitles = append(inTitles, title)
	}
	return []string{
		ix.all(slices.Concat(inTitles, filter)...),
		ix.without(ix.all(slices.Concat(inAll, filter)...), ix.all(inTitles...)),
	}
}

// appendHits checks each entry against its row, since the index lags behind.
func appendHits(ctx context.Context, q db.Querier, actor access.Actor, hits []Hit, entries []int64, tier int, words []word) ([]Hit, error) {
	labels, err := chat.CurrentLabels(ctx, q, actor)
	if err != nil {
		return nil, err
	}
	query := new(db.Builder).Add("SELECT entry, kind, subject_id, title, label, path, scope, substr(body, 1, "+snippetSource+")").
		Add("FROM search_documents WHERE workspace_id = ? AND stale_at = 0 AND entry > 0 AND entry", actor.WorkspaceID).
		InNumbers(entries).Add("ORDER BY entry DESC")
	hit, cutter := Hit{tier: tier}, newCutter(words)
	var body string
	err = query.Each(ctx, q, []any{&hit.entry, &hit.Kind, &hit.ID, &hit.Title, &hit.Label, &hit.Path, &hit.scope, &body}, func() {
		if actor.Sees(hit.scope) {
			hit.Label = labels.At(hit.Path, hit.Label)
			hit.Title, hit.Snippet = cmp.Or(hit.Title, hit.Label), cutter.snippet(body)
			hits = append(hits, hit)
		}
	})
	return hits, err
}
