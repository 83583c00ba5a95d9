package run

import (
	"cmp"
	"context"
	"slices"

	"github.com/deskmate/deskmate/internal/access"
	"github.com/deskmate/deskmate/internal/agents/profile"
	"github.com/deskmate/deskmate/internal/agents/run/store"
	"github.com/deskmate/deskmate/internal/platform/journal"
)

// ReleaseStranded is the journal subscriber that looks at waiting runs when rights change.
// They have no next step at which to notice, and a wait that its person can no longer see
// would hold up that person's requests in its place for good.
func ReleaseStranded(ctx context.Context, tx *journal.Tx, change journal.Change) error {
	rightsOf := change.RightsOf
	_, reconfigured := change.Detail.(profile.Reconfigured)
	if _, _, moved := rescoped(change); moved || reconfigured {
		rightsOf = journal.Everyone
	}
	if rightsOf == "" {
		return nil
	}
	for _, kind := range []string{forApproval, forAnswer} {
		rows, err := store.New(tx).PendingWaits(ctx, store.PendingWaitsParams{WorkspaceID: tx.WorkspaceID, Kind: kind})
		for _, row := range rows {
			if err == nil && slices.Contains([]string{journal.Everyone, row.Run.AgentID, row.Run.RequesterID, row.RunWait.PersonID}, rightsOf) {
				err = releaseIfStranded(ctx, tx, row.RunWait)
			}
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func releaseIfStranded(ctx context.Context, tx *journal.Tx, pending store.RunWait) error {
	r, err := load(ctx, tx, tx.WorkspaceID, pending.RunID)
	if err != nil {
		return err
	}
	actor, err := access.ForRun(ctx, tx, tx.WorkspaceID, r.AgentID, r.RequesterID, r.ID)
	if err != nil {
		return err
	}
	if !r.mayGoOn(actor) {
		return r.finish(ctx, tx, journal.Author{}, accessLost)
	}
	w := wait{pending, r}
	person, err := access.LoadStanding(ctx, tx, tx.WorkspaceID, w.PersonID)
	if err != nil || person.Sees(w.deciders()) {
		return err
	}
	return cmp.Or(w.close(ctx, tx, waitVoid, ""), r.resume(ctx, tx, journal.Author{}))
}
