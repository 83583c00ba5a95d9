package run

import (
	"context"
	"time"

	"github.com/deskmate/deskmate/internal/agents/run/store"
	"github.com/deskmate/deskmate/internal/platform/db"
	"github.com/deskmate/deskmate/internal/platform/journal"
	"github.com/deskmate/deskmate/internal/workspace/board"
)

// What one request by a person allows agents to pass among themselves.
const (
	maxHandOffDepth      = 6
	maxRunsPerRequest    = 30
	maxHandOffsPerWindow = 12
	handOffWindow        = time.Hour
)

// withinHandOffLimits reports whether a request may reach its agent. The first
// that may not leaves the chain's one notice.
func (asked request) withinHandOffLimits(ctx context.Context, tx *journal.Tx) (bool, error) {
	if asked.Depth == 0 {
		return true, nil
	}
	counts, err := store.New(tx).HandOffCounts(ctx, store.HandOffCountsParams{
		ChainID: asked.ChainID, CardID: *asked.cardID, Since: tx.Now() - handOffWindow.Milliseconds(),
	})
	if err != nil {
		return false, err
	}
	if asked.Depth <= maxHandOffDepth && counts.InChain < maxRunsPerRequest && counts.InPlace < maxHandOffsPerWindow {
		return true, nil
	}
	stopped, err := store.New(tx).StopChain(ctx, asked.ChainID)
	if err != nil || stopped == 0 {
		return false, err
	}
	return false, board.PostNotice(ctx, tx, board.Notice{
		CardID: *asked.cardID, ProjectID: *asked.projectID, ReplyTo: db.Text(asked.CommentID),
		Body: "Agents have handed this work on many times without a person, so they stop here. Mention one of them to go on.",
	})
}
