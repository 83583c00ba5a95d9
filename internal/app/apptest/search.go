package apptest

import (
	"net/url"

	"github.com/deskmate/deskmate/internal/platform/db"
)

// Search returns the first 200 hits for a query.
func (c Client) Search(query string) Response {
	c.T.Helper()
	return c.Get("search?limit=200&q=" + url.QueryEscape(query))
}

// Indexed waits until search has taken in all that was written before. Changes are
// indexed in order, so it leaves a card in a project of its own and waits for that.
func (w *Workspace) Indexed() {
	w.t.Helper()
	w.Owner.Do("POST", "projects", Fields{"key": "INDEXED", "name": "Marks"}) // It may be there already.
	mark := "mark" + db.NewID()
	w.Owner.Post("projects/INDEXED/cards", Fields{"title": mark})
	Until(w.t, "the index has caught up", func() bool { return len(w.Owner.Search(mark).Texts("items")) > 0 })
}
