package run_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	. "github.com/deskmate/deskmate/internal/app/apptest"
	"github.com/deskmate/deskmate/internal/platform/db"
)

// unread uploads a file and puts it back in the queue, where it stays until the clock moves.
func unread(t *testing.T, w *Workspace, name, text string) string {
	id := w.Owner.Upload(name, []byte(text)).Text("id")
	Until(t, "the file is read", func() bool { return w.Owner.Get("files/"+id+"/text").Text("status") == "ready" })
	require.NoError(t, w.Database(t).Transact(t.Context(), func(q db.Querier) error {
		_, err := q.ExecContext(t.Context(), "UPDATE file_texts SET status = 'pending', body = '', leased_until = 0 WHERE file_id = $1", id)
		return err
	}))
	return id
}

func TestARunIsDeferredUntilItsFilesAreRead(t *testing.T) {
	w := New(t)
	ada := w.Agent("ada", nil)
	ids := []string{w.Owner.Upload("first.txt", []byte("heron")).Text("id"), unread(t, w, "second.txt", "egret")}
	asked := w.Owner.Post(w.Owner.Direct(ada), Fields{"body": "Read these", "file_ids": ids}).Text("id")
	require.Equal(t, []string{"deferred", "files", "1", "2"}, w.Runs(ada)[0].Texts("[state,waiting_for,progress.done,progress.total]"))
	require.Equal(t, "waiting", w.Owner.Get("receipts?subject_id="+asked).Text("items.0.outcome"))
	require.Empty(t, w.Model.Requests())

	w.Advance(time.Minute)
	require.Regexp(t, "heron.*egret", w.Ended(ada, 1)[0].Text("steps.0.request"))
}

func TestAToolWaitsForAFileThatIsStillBeingRead(t *testing.T) {
	w := New(t)
	ada, ref, id := w.Agent("ada", nil), w.Card(nil), unread(t, w, "notes.txt", "egret")
	w.Owner.Post("cards/"+ref+"/files", Fields{"file_id": id})
	w.Model.Script(use("read_file", Fields{"id": id}), say("Read."))
	w.Owner.Say("cards/"+ref+"/comments", "@ada read it")
	Until(t, "the run is deferred", func() bool { return w.Runs(ada)[0].Text("state") == "deferred" })

	w.Advance(time.Minute)
	run := w.Ended(ada, 1)[0]
	require.Contains(t, run.Text("steps.1.result"), "egret")
	require.Equal(t, "1", run.Text("tool_calls"))
}
