// Package audit keeps, for good, who signed in and who changed people, roles,
// agents and keys.
package audit

import (
	"cmp"
	"context"
	"fmt"
	"time"

	"github.com/deskmate/deskmate/internal/access"
	"github.com/deskmate/deskmate/internal/platform/db"
	"github.com/deskmate/deskmate/internal/platform/journal"
	"github.com/deskmate/deskmate/internal/workspace/audit/store"
)

// An AuditEntry is one deed.
type AuditEntry struct {
	ID        string    `json:"id"`
	At        time.Time `json:"at"`
	ActorID   string    `json:"actor_id"`
	Type      string    `json:"type"`
	SubjectID string    `json:"subject_id"`
	Summary   string    `json:"summary" doc:"Follows the actor's name, as in: invited sam@example.com as member"`
}

// Keep is the journal subscriber that records each change that has an Audit text.
func Keep(ctx context.Context, tx *journal.Tx, change journal.Change) error {
	if change.Audit == "" {
		return nil
	}
	return Record(ctx, tx, tx.WorkspaceID, AuditEntry{ActorID: change.By.MemberID, Type: change.Type, SubjectID: change.SubjectID, Summary: change.Audit})
}

// Record adds an entry to any workspace's log. It needs no lock on that workspace,
// since the log is ordered by time.
func Record(ctx context.Context, tx *journal.Tx, workspaceID string, entry AuditEntry) error {
	return store.New(tx).Insert(ctx, store.InsertParams{
		WorkspaceID: workspaceID, ID: fmt.Sprintf("%013d%s", tx.Now(), db.NewID()), CreatedAt: tx.Now(),
		ActorID: entry.ActorID, Type: entry.Type, SubjectID: entry.SubjectID, Summary: entry.Summary,
	})
}

// List returns the log, newest first, to those who manage people.
func List(ctx context.Context, q db.Querier, actor access.Actor, paging db.Paging) (db.List[AuditEntry], error) {
	if err := actor.Require(access.ManagePeople); err != nil {
		return db.List[AuditEntry]{}, err
	}
	const pastEveryID = "~"
	rows, err := store.New(q).Before(ctx, store.BeforeParams{WorkspaceID: actor.WorkspaceID, ID: cmp.Or(paging.Cursor, pastEveryID), MaxRows: paging.Rows()})
	entries := db.Map(rows, func(row store.AuditLog) AuditEntry {
		return AuditEntry{ID: row.ID, At: db.Time(row.CreatedAt), ActorID: row.ActorID, Type: row.Type, SubjectID: row.SubjectID, Summary: row.Summary}
	})
	return db.Page(paging, entries, func(entry AuditEntry) string { return entry.ID }), err
}
