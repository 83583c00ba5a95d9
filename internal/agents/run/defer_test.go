package run_test

import (
	"context"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/deskmate/deskmate/internal/app"
	. "github.com/deskmate/deskmate/internal/app/apptest"
	"github.com/deskmate/deskmate/internal/outside/documents"
)

// withSlowFile returns a workspace in which slow.txt is read only once release is called.
func withSlowFile(t *testing.T) (w *Workspace, release func()) {
	released, release := context.WithCancel(t.Context())
	return New(t, func(config *app.Config) {
		config.Extract = func(ctx context.Context, file documents.Document) (documents.Text, error) {
			if file.Name == "slow.txt" {
				<-released.Done()
			}
			return documents.Extractor{}.Extract(ctx, file)
		}
	}), release
}

func TestARunIsDeferredUntilItsFilesAreRead(t *testing.T) {
	w, release := withSlowFile(t)
	ada := w.Agent("ada", nil)
	first := w.Owner.Upload("first.txt", []byte("heron")).Text("id")
	Until(t, "the first file is read", func() bool { return w.Owner.Get("files/"+first+"/text").Text("status") == "ready" })
	ids := []string{first, w.Owner.Upload("slow.txt", []byte("egret")).Text("id")}
	asked := w.Owner.Post(w.Owner.Direct(ada), Fields{"body": "Read these", "file_ids": ids}).Text("id")
	require.Equal(t, []string{"deferred", "files", "1", "2"}, w.Runs(ada)[0].Texts("[state,waiting_for,progress.done,progress.total]"))
	require.Equal(t, "waiting", w.Owner.Get("receipts?subject_id="+asked).Text("items.0.outcome"))
	require.Empty(t, w.Model.Requests())

	release()
	require.Regexp(t, "heron.*egret", w.Ended(ada, 1)[0].Text("steps.0.request"))
}

func TestAToolWaitsForAFileThatIsStillBeingRead(t *testing.T) {
	w, release := withSlowFile(t)
	ada, ref, id := w.Agent("ada", nil), w.Card(nil), w.Owner.Upload("slow.txt", []byte("egret")).Text("id")
	w.Owner.Post("cards/"+ref+"/files", Fields{"file_id": id})
	w.Model.Script(use("read_file", Fields{"id": id}), say("Read."))
	w.Owner.Say("cards/"+ref+"/comments", "@ada read it")
	Until(t, "the run is deferred", func() bool { return w.Runs(ada)[0].Text("state") == "deferred" })

	release()
	run := w.Ended(ada, 1)[0]
	require.Contains(t, run.Text("steps.1.result"), "egret")
	require.Equal(t, "1", run.Text("tool_calls"))
}
