package run

import (
	"context"
	"time"

	"github.com/deskmate/deskmate/internal/agents/place"
	"github.com/deskmate/deskmate/internal/agents/run/store"
	"github.com/deskmate/deskmate/internal/platform/db"
	"github.com/deskmate/deskmate/internal/platform/journal"
)

// What one request by a person allows agents to pass among themselves.
const (
	maxHandOffDepth      = 6
	maxRunsPerRequest    = 30
	maxHandOffsPerWindow = 12
	handOffWindow        = time.Hour
)

// withinHandOffLimits reports whether a request may reach its agent.
func (asked request) withinHandOffLimits(ctx context.Context, q db.Querier) (bool, error) {
	if asked.ChainID == "" {
		return true, nil
	}
	counts, err := store.New(q).HandOffCounts(ctx, store.HandOffCountsParams{
		ChainID: asked.ChainID, PlaceKey: asked.place.Key(), Since: asked.now - handOffWindow.Milliseconds(),
	})
	placeHasRoom := asked.Kind == FollowedUp || counts.InPlace < maxHandOffsPerWindow
	return asked.Depth <= maxHandOffDepth && counts.InChain < maxRunsPerRequest && placeHasRoom, err
}

// stopChain leaves the one notice of a chain that has reached its limits.
func (asked request) stopChain(ctx context.Context, tx *journal.Tx) error {
	stopped, err := store.New(tx).StopChain(ctx, asked.ChainID)
	if err != nil || stopped == 0 {
		return err
	}
	return notify(ctx, tx, asked.thread(), place.Notice{
		AgentID: asked.agentID,
		Body:    "does not start: agents have handed this work on many times without a person, so they stop here. Mention one of them to go on.",
	})
}
