// Package search finds text anywhere in a workspace, for those who may see it.
//
// A subscriber stores each thing's text and scope in the transaction that changes
// it. The Indexer takes those rows in soon after, many at a time, since breaking
// text into terms is too slow for a write.
package search

import (
	"context"

	"github.com/deskmate/deskmate/internal/platform/db"
	"github.com/deskmate/deskmate/internal/platform/journal"
	"github.com/deskmate/deskmate/internal/workspace/search/store"
)

// topicStale signals that a workspace has documents to index.
const topicStale = "search.stale"

// A Document is something that can be found.
type Document struct {
	// Kind is card, comment, message, page or file.
	Kind      string
	SubjectID string
	// ParentID is what Rescope and Remove reach it through, besides its own id.
	ParentID string
	Scope    string
	// Path opens it in the web app, below the workspace, as "cards/ORB-4" does.
	Path string
	// Label says where it is, as "ORB-4" or "#launch" does. It is not searched.
	Label string
	// Title is empty for things that have none.
	Title string
	Body  string
}

// Put adds or replaces a document.
func Put(ctx context.Context, tx *journal.Tx, d Document) error {
	return store.New(tx).Put(ctx, store.PutParams{
		SubjectID: d.SubjectID, WorkspaceID: tx.WorkspaceID, ParentID: db.Null(d.ParentID), Kind: d.Kind, Scope: d.Scope,
		StaleAt: markStale(tx), Path: d.Path, Label: d.Label, Title: d.Title, Body: d.Body,
	})
}

// Rescope changes who finds a subject and its children.
func Rescope(ctx context.Context, tx *journal.Tx, id, scope string) error {
	return store.New(tx).Rescope(ctx, store.RescopeParams{ID: id, Scope: scope, StaleAt: markStale(tx)})
}

// Remove forgets a subject and its children.
func Remove(ctx context.Context, tx *journal.Tx, id string) error {
	return store.New(tx).MarkDeleted(ctx, store.MarkDeletedParams{ID: id, StaleAt: markStale(tx)})
}

// markStale returns a mark that differs from change to change, by which the
// Indexer tells whether a document has changed again since it was read.
func markStale(tx *journal.Tx) int64 {
	tx.Signal(topicStale, "")
	return tx.NextSeq()
}
