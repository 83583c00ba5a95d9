package run_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	. "github.com/deskmate/deskmate/internal/app/apptest"
	"github.com/deskmate/deskmate/internal/outside/model/modeltest"
)

func TestTheRequesterJoinsTheLiveRunAndOthersStartTheNext(t *testing.T) {
	w := New(t)
	ada, sam := w.Agent("ada", nil), w.Person("sam", "member", "ORB")
	first := use("list_cards", Fields{"project": "ORB"}).Held()
	w.Model.Script(first, say("Done."))
	ref := w.Card(Fields{"assignee_id": ada})
	Await(t, "the model call", first.Reached())
	w.Owner.Post("cards/"+ref+"/comments", Fields{"body": "Make it ultramarine"})
	sam.Post("cards/"+ref+"/comments", Fields{"body": "@ada and what of me?"})
	sam.Post("cards/"+ref+"/comments", Fields{"body": "@ada one more thing"})
	require.Equal(t, []string{"queued", "running"}, w.Owner.Get("runs").Texts("items.#.state"))
	first.Release()

	runs := w.Ended(ada, 2)
	require.Contains(t, runs[0].Text("steps.2.request"), "):\nMake it ultramarine")
	require.NotContains(t, runs[0].Text("steps.2.request"), "@sam wrote to you")
	require.Equal(t, sam.ID, runs[1].Text("requester_id"))
	require.Contains(t, runs[1].Text("steps.0.request"), "):\n@ada one more thing")
}

func TestACorrectionDuringTheLastCallIsHeardBeforeTheAnswerIsPosted(t *testing.T) {
	w := New(t)
	ada, draft := w.Agent("ada", nil), say("Done in red.").Held()
	w.Model.Script(draft, say("Done in blue."))
	ref := w.Card(Fields{"assignee_id": ada})
	Await(t, "the model call", draft.Reached())
	w.Owner.Post("cards/"+ref+"/comments", Fields{"body": "Blue, please"})
	draft.Release()
	require.Contains(t, w.Ended(ada, 1)[0].Text("steps.1.request"), "has not been posted")
	require.Equal(t, []string{"Done in blue."}, w.Said(ada, ref))
}

func TestThanksDuringTheLastCallDoNotCostTheAnswer(t *testing.T) {
	w := New(t)
	ada, summary := w.Agent("ada", nil), say("All done.").Held()
	w.Model.Script(summary, say(""))
	ref := w.Card(Fields{"assignee_id": ada})
	Await(t, "the model call", summary.Reached())
	w.Owner.Post("cards/"+ref+"/comments", Fields{"body": "Thanks!"})
	summary.Release()
	require.Equal(t, "answered", w.Ended(ada, 1)[0].Text("reason_code"))
	require.Equal(t, []string{"All done."}, w.Said(ada, ref))
}

func TestOneAnswerToTwoThreadsGoesOnTheCardItself(t *testing.T) {
	w := New(t)
	ada, first := w.Agent("ada", nil), use("list_cards", Fields{"project": "ORB"}).Held()
	w.Model.Script(first, say("Both."))
	comments := "cards/" + w.Card(nil) + "/comments"
	w.Owner.Post(comments, Fields{"body": "@ada this?"})
	Await(t, "the model call", first.Reached())
	w.Owner.Post(comments, Fields{"body": "@ada and that?"})
	first.Release()
	w.Ended(ada, 1)
	require.Equal(t, []string{"Both.", ""}, w.Owner.Get(comments).Texts("items.2.[body,parent_id]"))
}

func TestATriggerOutlivesTheRunThatFailedBeforeHearingIt(t *testing.T) {
	w := New(t)
	ada, failure := w.Agent("ada", nil), modeltest.Fail(400, `{"error":{"message":"No."}}`).Held()
	w.Model.FailNext(failure)
	ref := w.Card(Fields{"assignee_id": ada})
	Await(t, "the model call", failure.Reached())
	w.Owner.Post("cards/"+ref+"/comments", Fields{"body": "@ada also this"})
	failure.Release()
	runs := w.Ended(ada, 2)
	require.Equal(t, "failed", runs[0].Text("state"))
	require.Equal(t, []string{"completed", "mentioned"}, runs[1].Texts("[state,trigger.kind]"))
}

func TestAnAgentRunsNoMoreAtOnceThanItsLimit(t *testing.T) {
	w := New(t)
	ada, held := w.Agent("ada", Fields{"limits": Fields{"concurrent_runs": 2}}), say("Done.").Held()
	w.Model.Script(held)
	for range 5 {
		w.Card(Fields{"assignee_id": ada})
	}
	Until(t, "two calls are made", func() bool { return len(w.Model.Requests()) == 2 })
	require.Equal(t, []string{"queued", "queued", "queued", "running", "running"}, w.Owner.Get("runs").Texts("items.#.state"))
	w.Owner.Post("runs/"+w.Owner.Get("runs?state=queued").Text("items.0.id")+"/cancel", nil)
	held.Release()
	w.Ended(ada, 5)
	require.Len(t, w.Model.Requests(), 4, "a run that is stopped in the queue does not come back")
}

func TestACleanShutdownHandsRunsBack(t *testing.T) {
	w := New(t)
	ada, ref, held := w.Agent("ada", nil), w.Card(nil), say("Finished.").Held()
	w.Model.Script(use("comment_on_card", Fields{"ref": ref, "body": "Starting."}).Reasoning("Signed."), held)
	w.Owner.Patch("cards/"+ref, Fields{"assignee_id": ada})
	Await(t, "the second call", held.Reached())
	w.Restart(t)
	held.Release()
	require.Equal(t, []string{"completed", "2", "false"}, w.Ended(ada, 1)[0].Texts("[state,model_calls,usage_known]"))
	require.Equal(t, []string{"Starting.", "Finished."}, w.Said(ada, ref))
	require.Equal(t, w.Model.Requests()[1].Body, w.Model.Requests()[2].Body, "the rows rebuild the very same request")
}
