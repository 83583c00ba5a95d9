package files

import (
	"context"

	"github.com/deskmate/deskmate/internal/access"
	"github.com/deskmate/deskmate/internal/platform/db"
	"github.com/deskmate/deskmate/internal/workspace/files/store"
)

// The states of a file's text.
const (
	Pending    = "pending"
	Ready      = "ready"
	Unreadable = "unreadable"
)

// A FileText is what has been read out of a file.
type FileText struct {
	Status    string `json:"status" enum:"pending,ready,unreadable"`
	Text      string `json:"text"`
	Truncated bool   `json:"truncated" doc:"Whether the file holds more text than is kept"`
	Reason    string `json:"reason" doc:"Why there is no text, or not all of it"`
}

// GetText returns the text of a file that the actor may see.
func GetText(ctx context.Context, q db.Querier, actor access.Actor, id string) (FileText, error) {
	if _, err := Get(ctx, q, actor, id); err != nil {
		return FileText{}, err
	}
	row, err := store.New(q).Text(ctx, id)
	return FileText{Status: row.Status, Text: row.Body, Truncated: row.Truncated, Reason: row.Reason}, db.Missing(err, "That file")
}

// IsPending reports whether a file's text has yet to be read. It checks no right.
func IsPending(ctx context.Context, q db.Querier, id string) (bool, error) {
	status, err := store.New(q).TextStatus(ctx, id)
	return status == Pending, db.Missing(err, "That file")
}
