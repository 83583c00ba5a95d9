package cli

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	"github.com/tidwall/gjson"

	"github.com/deskmate/deskmate/internal/agents/run"
	"github.com/deskmate/deskmate/internal/app/apptest"
	"github.com/deskmate/deskmate/internal/outside/model/modeltest"
)

// do runs a command as the Owner, and returns its output once it has succeeded.
func (w workspace) do(t *testing.T, args ...string) string {
	t.Helper()
	return start(t, w.ownerEnv(), args...).exits(0)
}

// followToApproval returns once a run waits for leave to move ORB-1.
func followToApproval(t *testing.T) (w workspace, follow *process, approvalID string) {
	t.Helper()
	w = newWorkspace(t)
	ref := w.Card(nil)
	w.do(t, "agent", "update", "ada", "--ask-first", "update_card")
	w.Model.Script(modeltest.Use("update_card", apptest.Fields{"ref": ref, "column": "review"}), modeltest.Say("Finished."))
	follow = start(t, w.ownerEnv(), "card", "assign", ref, "ada", "--follow")
	return w, follow, follow.prints(`deskmate approval reject (\w+)\n`)
}

func TestFollowShowsAnApprovalAndGoesOnAfterIt(t *testing.T) {
	t.Parallel()
	w, follow, id := followToApproval(t)
	require.Regexp(t, `(?s)@ada needs approval: Change ORB-1.*- Todo\n +\+ Review\n.*approve `+id, w.do(t, "approval", "list"))
	require.Contains(t, w.do(t, "run", "show", follow.prints(`run (\w+)\n`)), "approve "+id)
	require.Contains(t, w.do(t, "agent", "list"), "blocked")
	w.do(t, "approval", "approve", id)

	printed := follow.exits(0)
	for _, once := range []string{"+ Review", "Moved ORB-1 to Review", "Finished."} {
		require.Equal(t, 1, strings.Count(printed, once), once)
	}
	require.Contains(t, w.do(t, "approval", "list"), "No approvals")
}

func TestRejectingEndsTheFollowedRun(t *testing.T) {
	t.Parallel()
	w, follow, id := followToApproval(t)
	require.Contains(t, w.do(t, "approval", "reject", id), "The run has ended")
	require.Contains(t, follow.exits(exitFailed), "Olive rejected its change.")
	require.Contains(t, start(t, w.ownerEnv(), "approval", "approve", id).exits(exitFailed), "no longer waiting")
}

func TestAReturnedChangeTakesItsGuidanceToTheModel(t *testing.T) {
	t.Parallel()
	w, follow, id := followToApproval(t)
	w.do(t, "approval", "return", id, "Wait for the prices")
	require.NotContains(t, follow.exits(0), "Moved ORB-1")
	require.Contains(t, w.Heard(), "Wait for the prices")
}

func TestFollowGivesAScriptTheQuestion(t *testing.T) {
	t.Parallel()
	w := newWorkspace(t)
	w.Model.Script(modeltest.Use("ask_person", apptest.Fields{"question": "Which day?", "choices": []string{"Monday", "Friday"}}), modeltest.Say("Booked."))
	follow := start(t, w.ownerEnv(), "agent", "run", "ada", "Book it", "--follow", "--json")
	id := gjson.Get(follow.prints(`(?m)^.*"for":"answer".*\n`), "wait.question.id").String()

	require.Regexp(t, `(?s)Which day\?.*- Friday.*question answer `+id, w.do(t, "question", "list"))
	w.do(t, "question", "answer", id, "On Sunday")
	require.Contains(t, follow.exits(0), `"answer":"Booked."`)
	require.Contains(t, w.Heard(), "On Sunday")
}

func TestFollowSaysWhatHoldsAQueuedRun(t *testing.T) {
	t.Parallel()
	w, first, answer := followHeldRun(t)
	w.do(t, "agent", "update", "ada", "--concurrent-runs", "1")
	second := start(t, w.ownerEnv(), "agent", "run", "ada", "Next", "--follow")
	second.prints("when @ada has finished other work")
	w.do(t, "agent", "pause", "ada")
	second.prints("deskmate agent resume ada")
	w.do(t, "agent", "resume", "ada")
	answer.Release()
	first.exits(0)
	second.exits(0)
}

func TestADeferredRunCountsItsFiles(t *testing.T) {
	t.Parallel()
	deferred := run.RunBrief{ID: "r1", State: run.Deferred, WaitingFor: "files", Progress: &run.Progress{Done: 2, Total: 5}}
	wait, err := new(session).waitOf(t.Context(), run.Run{RunBrief: deferred})
	require.NoError(t, err)
	require.Regexp(t, `files have been read \(2 of 5 so far\).*run cancel r1`, wait.Reason)
}

func TestAPrivateAnswerCanBeShared(t *testing.T) {
	t.Parallel()
	w := newWorkspace(t)
	w.Person("pat", "member", "ORB")
	w.Owner.Post("projects", apptest.Fields{"key": "HR", "name": "Hiring"})
	w.do(t, "agent", "update", "ada", "--add-project", "HR")
	w.do(t, "card", "create", "Offer", "--project", "HR")
	ref := w.Card(nil)
	w.Model.Script(modeltest.Use("get_card", apptest.Fields{"ref": "HR-1"}), modeltest.Say("The offer is out."))

	id := gjson.Get(w.do(t, "card", "comment", ref, "--body", "@ada how is hiring?", "--json"), "receipts.0.run_id").String()
	require.Contains(t, w.do(t, "run", "follow", id), "deskmate run share "+id)
	require.NotContains(t, w.Said(w.agentID, ref), "The offer is out.")
	w.do(t, "run", "share", id)
	require.Contains(t, w.Said(w.agentID, ref), "The offer is out.")
}
