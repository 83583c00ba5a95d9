package run

import (
	"cmp"
	"context"
	"time"

	"github.com/deskmate/deskmate/internal/agents/run/store"
	"github.com/deskmate/deskmate/internal/platform/fault"
	"github.com/deskmate/deskmate/internal/platform/journal"
)

// A writeLimit bounds one kind of thing that an agent adds in an hour.
type writeLimit struct {
	kind string
	most int64
}

var (
	postLimit   = writeLimit{"messages, comments and pages", 150}
	writeLimits = map[string]writeLimit{
		"message.created": postLimit, "comment.created": postLimit, "page_comment.created": postLimit, "page.created": postLimit,
		// The only channel that an agent can make is a direct message.
		"channel.created": {"new direct messages", 10},
	}
)

// LimitWrites is the journal subscriber that refuses an agent's write past its hourly limits.
func LimitWrites(ctx context.Context, tx *journal.Tx, change journal.Change) error {
	limit, limited := writeLimits[change.Type]
	if !limited || change.By.RunID == "" {
		return nil
	}
	agentID := change.By.MemberID
	err := store.New(tx).ForgetWrites(ctx, store.ForgetWritesParams{AgentID: agentID, Kind: limit.kind, WrittenAt: tx.Now() - time.Hour.Milliseconds()})
	if err != nil {
		return err
	}
	count, err := store.New(tx).CountWrites(ctx, store.CountWritesParams{AgentID: agentID, Kind: limit.kind})
	if err != nil || count >= limit.most {
		return cmp.Or[error](err, fault.Conflict("", "The agent has reached its limit of %d %s in an hour.", limit.most, limit.kind))
	}
	return store.New(tx).InsertWrite(ctx, store.InsertWriteParams{AgentID: agentID, Kind: limit.kind, WrittenAt: tx.Now()})
}
