package run_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	. "github.com/deskmate/deskmate/internal/app/apptest"
)

// withSecret adds a project that the agent is in, and returns a card in it.
func withSecret(w *Workspace, agentID string) string {
	w.Owner.Post("projects", Fields{"key": "SEC", "name": "Secret"})
	w.Owner.Put("projects/SEC/members/"+agentID, nil)
	return w.Owner.Post("projects/SEC/cards", Fields{"title": "Buy the rival", "description": "The price is marmalade."}).Text("ref")
}

func TestARunReadsNothingThatEitherCannot(t *testing.T) {
	w := New(t)
	ada, bob, sam := w.Agent("ada", nil), w.Agent("bob", nil), w.Person("sam", "member", "ORB")
	w.Model.Script(use("get_card", Fields{"ref": withSecret(w, ada)}), use("list_cards", Fields{"project": "SEC"}), say("Nothing."))
	sam.Post("projects/ORB/cards", Fields{"title": "The requester cannot", "assignee_id": ada})
	w.Card(Fields{"title": "The agent cannot", "assignee_id": bob})
	for _, agent := range []string{ada, bob} {
		require.Equal(t, []string{"done", "failed", "done", "failed", "done"}, w.Ended(agent, 1)[0].Texts("steps.#.state"))
	}
	require.NotContains(t, w.Heard(), "marmalade")
	require.NotContains(t, w.Heard(), "rival")
}

func TestARightLostInTheMiddleIsLostAtTheNextStep(t *testing.T) {
	w := New(t)
	ada, sam, ref := w.Agent("ada", nil), w.Person("sam", "member", "ORB"), w.Card(Fields{"title": "Kept"})
	rename := use("update_card", Fields{"ref": ref, "title": "Changed"}).Held()
	w.Model.Script(rename, say("Tried."))
	sam.Patch("cards/"+ref, Fields{"assignee_id": ada})
	Await(t, "the model call", rename.Reached())
	w.Owner.Patch("members/"+sam.ID, Fields{"role": "commenter"})
	rename.Release()
	require.Contains(t, w.Ended(ada, 1)[0].Text("steps.1.result"), "The person you act for (a commenter) may not")
	require.Equal(t, "Kept", w.Owner.Get("cards/"+ref).Text("title"))
}

func TestLosingASourceEndsTheRunAndHidesItsText(t *testing.T) {
	w := New(t)
	ada := w.Agent("ada", nil)
	secret := withSecret(w, ada)
	sam, held := w.Person("sam", "member", "ORB", "SEC"), say("It is marmalade.").Held()
	w.Model.Script(use("get_card", Fields{"ref": secret}), held)
	ref := sam.Post("projects/ORB/cards", Fields{"title": "Price?", "assignee_id": ada}).Text("ref")
	Await(t, "the second call", held.Reached())
	live := sam.Listen()
	w.Owner.Delete("projects/SEC/members/" + sam.ID)
	held.Release()

	run := w.Ended(ada, 1)[0]
	require.Equal(t, []string{"failed", "access_lost", "200"}, run.Texts("[state,reason_code,usage.output]"))
	shown := sam.Get("runs/" + run.Text("id"))
	require.Equal(t, []string{"true", "get_card", "200"}, shown.Texts("[redacted,steps.1.tool,usage.output]"))
	live.Wait("run.updated", "failed")
	require.NotContains(t, shown.Body+sam.Get("runs").Body+sam.Get("cards/"+ref+"/comments").Body+live.String(), "marmalade")
}

func TestWhatARunReadIsNotToldToAWiderAudience(t *testing.T) {
	w := New(t)
	ada, sam, ref := w.Agent("ada", nil), w.Person("sam", "member", "ORB"), w.Card(nil)
	secret := withSecret(w, ada)
	w.Owner.Patch("agents/"+ada, Fields{"accountable_id": sam.ID})
	live := sam.Listen()
	w.Model.Script(use("get_card", Fields{"ref": secret}), use("marmalade", nil), say("It is marmalade."))
	w.Owner.Patch("cards/"+ref, Fields{"assignee_id": ada})

	run := w.Ended(ada, 1)[0]
	require.Equal(t, []string{"answered_privately", "It is marmalade."}, run.Texts("[reason_code,answer]"))
	require.Contains(t, w.Said("", ref)[0], "Ada answered Olive privately")
	live.Wait("run.updated", "completed")
	seen := live.String() + sam.Get("runs/"+run.Text("id")).Body + sam.Get("cards/"+ref+"/comments").Body + sam.Get("projects/ORB/cards").Body
	require.NotContains(t, seen, "marmalade")
	require.NotContains(t, seen, secret)

	w.Owner.Put("projects/SEC/members/"+sam.ID, nil)
	w.Owner.Post("cards/"+ref+"/comments", Fields{"body": "@ada again"})
	require.Equal(t, "answered", w.Ended(ada, 2)[1].Text("reason_code"), "now everyone here may know")
}

func TestOnlyOverseersOpenARun(t *testing.T) {
	w := New(t)
	sam, tom, acc, adam := w.Person("sam", "member", "ORB"), w.Person("tom", "manager", "ORB"), w.Person("acc", "reader"), w.Person("adam", "administrator")
	ada := w.Agent("ada", Fields{"accountable_id": acc.ID})
	ref := sam.Post("projects/ORB/cards", Fields{"title": "Quiet plan", "assignee_id": ada}).Text("ref")
	path := "runs/" + w.Ended(ada, 1)[0].Text("id")
	for _, overseer := range []Client{sam, adam} {
		require.Equal(t, ref+": Quiet plan", overseer.Get(path).Text("goal"))
		require.Len(t, overseer.Get("runs?card="+ref).Texts("items"), 1)
	}
	require.Equal(t, []string{"true", "", ""}, acc.Get(path).Texts("[redacted,goal,card_ref]"))
	require.Len(t, acc.Get("runs").Texts("items"), 1)
	tom.Refused(404, "That run", "GET "+path, nil)
	require.Empty(t, tom.Get("runs").Texts("items"))
}

func TestAReaderAgentAnswersOnlyOnItsRun(t *testing.T) {
	w := New(t)
	ada := w.Agent("ada", Fields{"role": "reader"})
	ref := w.Card(Fields{"assignee_id": ada})
	require.Equal(t, []string{"completed", "answered_privately"}, w.Ended(ada, 1)[0].Texts("[state,reason_code]"))
	require.Empty(t, w.Said(ada, ref))
}
