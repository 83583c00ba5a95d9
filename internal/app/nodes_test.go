//go:build postgres

package app_test

import (
	"log/slog"
	"testing"
	"time"

	"github.com/jonboulle/clockwork"
	"github.com/stretchr/testify/require"

	"github.com/deskmate/deskmate/internal/app"
	. "github.com/deskmate/deskmate/internal/app/apptest"
	"github.com/deskmate/deskmate/internal/outside/model/modeltest"
	"github.com/deskmate/deskmate/internal/platform/db/dbtest"
)

func TestNodesShareEventsAndStops(t *testing.T) {
	w := New(t)
	there := w.Owner
	there.URL = secondNode(t, w).URL
	ada, live, held := w.Agent("ada", nil), there.Listen(), modeltest.Say("Late.").Held()
	Until(t, "the nodes hear each other", func() bool { return w.Card(nil) != "" && len(live.Events("card.created")) > 0 })
	w.Card(Fields{"assignee_id": ada})
	live.Wait("text.streamed", "")
	w.Ended(ada, 1)

	w.Model.Script(held)
	w.Card(Fields{"assignee_id": ada})
	Await(t, "the model call", held.Reached())
	there.Post("runs/"+w.Runs(ada)[1].Text("id")+"/cancel", nil)
	Await(t, "the call to be cut off", held.Abandoned())
	require.Len(t, w.Model.Requests(), 2, "one node works each run")
}

func TestANodeTakesOverFromASilentOneWhoseLateReplyIsPowerless(t *testing.T) {
	w := New(t)
	ada, ref := w.Agent("ada", nil), w.Card(nil)
	late := modeltest.Use("comment_on_card", Fields{"ref": ref, "body": "From the silent node"}).Held()
	w.Model.FailNext(late)
	w.Owner.Patch("cards/"+ref, Fields{"assignee_id": ada})
	Await(t, "the model call", late.Reached())

	// The first node's clock stands still, so it never renews its lease.
	takeover := modeltest.Say("From the other node").Held()
	w.Model.Script(takeover)
	second := secondNode(t, w)
	Until(t, "the run is taken over", func() bool {
		second.Advance(time.Second)
		return len(w.Model.Requests()) == 2
	})
	require.GreaterOrEqual(t, second.Config.Clock.Since(w.Config.Clock.Now()), 20*time.Second, "not before the lease has lapsed")
	late.Release()
	takeover.Release()
	w.Ended(ada, 1)
	require.Equal(t, []string{"From the other node"}, w.Said(ada, ref))
}

func TestARunOutlivesADatabaseOutage(t *testing.T) {
	w := New(t, func(config *app.Config) { config.Log = slog.New(slog.DiscardHandler) })
	ada, ref, held := w.Agent("ada", nil), w.Card(nil), modeltest.Say("Finished.").Held()
	w.Model.Script(modeltest.Use("comment_on_card", Fields{"ref": ref, "body": "Starting."}), held)
	w.Owner.Patch("cards/"+ref, Fields{"assignee_id": ada})
	Await(t, "the second call", held.Reached())

	restore := dbtest.CutOff(t, w.Config.DatabaseURL)
	held.Release()
	for range 20 { // First on connections that were open, then on new ones.
		w.Owner.Refused(503, "database is not available", "GET me", nil)
	}
	w.Owner.Refused(503, "database is not available", "GET /healthz", nil)
	restore()
	Until(t, "the run has gone on", func() bool {
		w.Advance(time.Second)
		return w.Owner.Do("GET", "runs", nil).Text("items.0.state") == "completed"
	})
	require.Equal(t, []string{"Starting.", "Finished."}, w.Said(ada, ref))
}

// secondNode starts another server on the same database, with a clock of its own.
func secondNode(t *testing.T, w *Workspace) *Server {
	config := w.Config
	config.Clock = clockwork.NewFakeClockAt(config.Clock.Now())
	return Start(t, config)
}
