package tools

import (
	"cmp"
	"context"
	"fmt"
	"strings"

	"github.com/deskmate/deskmate/internal/agents/place"
	"github.com/deskmate/deskmate/internal/agents/run"
	"github.com/deskmate/deskmate/internal/platform/db"
	"github.com/deskmate/deskmate/internal/platform/input"
	"github.com/deskmate/deskmate/internal/workspace/search"
	"github.com/deskmate/deskmate/internal/workspace/wiki"
)

const hitsAtOnce = 10

type searchArguments struct {
	Query      string `json:"query"`
	Kind       string `json:"kind,omitempty" enum:"card,comment,message,page,file"`
	Everywhere bool   `json:"everywhere,omitempty" doc:"Include what not all here can see"`
	Cursor     string `json:"cursor,omitempty"`
}

type hitView struct {
	Kind    string `json:"kind"`
	ID      string `json:"id"`
	In      string `json:"in,omitempty"`
	Title   string `json:"title"`
	Snippet string `json:"snippet"`
	Link    string `json:"link"`
}

type page[T any] struct {
	Items      []T     `json:"items"`
	NextCursor *string `json:"next_cursor,omitempty"`
}

type searcher struct{ database *db.DB }

func (s searcher) search(ctx context.Context, call *run.Call, arguments searchArguments) (run.Outcome, error) {
	var failed error
	finder := search.Search{Index: s.database, Rows: call.Tx, Keep: worthShowing(ctx, call, arguments.Everywhere, &failed)}
	hits, err := finder.Find(ctx, call.Actor, search.Query{Text: arguments.Query, Kind: arguments.Kind}, db.Paging{Limit: hitsAtOnce, Cursor: arguments.Cursor})
	if err := cmp.Or(failed, err); err != nil {
		return run.Outcome{}, err
	}
	if hits.Items, err = readableHits(ctx, call, hits.Items); err != nil {
		return run.Outcome{}, err
	}
	views, err := db.MapPage(hits, func(hit search.Hit) (hitView, error) {
		view := hitView{Kind: hit.Kind, ID: hit.ID, Title: hit.Title, Snippet: hit.Snippet, Link: call.Link(hit.Path)}
		if hit.Kind == "card" {
			view.ID = hit.Label
		} else if hit.Label != hit.Title {
			view.In = hit.Label
		}
		return view, readAt(ctx, call, hit.Path, hit.Scope())
	})
	return run.Outcome{
		Result:  compact(page[hitView]{views.Items, views.NextCursor}),
		Summary: fmt.Sprintf("Searched for %s: %d found", input.Shorten(arguments.Query, 60), len(views.Items)),
	}, err
}

// readableHits treats the messages found in the run's own direct message as they are
// treated in its prompt.
func readableHits(ctx context.Context, call *run.Call, hits []search.Hit) (kept []search.Hit, err error) {
	for _, hit := range hits {
		if at := call.Place(); at.IsDirect && hit.Kind == "message" && hit.Scope() == call.PlaceScope {
			post, err := place.At(at).Post(ctx, call.Tx, call.Actor, hit.ID)
			if err != nil {
				return nil, err
			}
			if allowed, err := readable(ctx, call, at, []place.Post{post}, nil); err != nil {
				return nil, err
			} else if len(allowed) == 0 {
				continue
			}
		}
		kept = append(kept, hit)
	}
	return kept, nil
}

// worthShowing keeps a run from turning private by chance: unless the model asks for more,
// it gets only what its whole place can see.
func worthShowing(ctx context.Context, call *run.Call, everywhere bool, failed *error) func(scope string) bool {
	if everywhere {
		return func(string) bool { return true }
	}
	return call.Shareable(ctx, failed)
}

// readAt notes something as read, by the path that opens it, which tells whether it is on a page.
func readAt(ctx context.Context, call *run.Call, path, scope string) error {
	if rest, onPage := strings.CutPrefix(path, wiki.PageSummary{}.Path()); onPage {
		id, _, _ := strings.Cut(rest, "#")
		return call.ReadPage(ctx, id, scope, 0)
	}
	return call.Read(ctx, scope)
}
