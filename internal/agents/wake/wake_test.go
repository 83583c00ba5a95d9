package wake_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	. "github.com/deskmate/deskmate/internal/app/apptest"
	"github.com/deskmate/deskmate/internal/outside/model/modeltest"
)

// A run is queued in the transaction of its trigger, so these tests can count
// runs as soon as a write has returned.

func TestWhatWakesAnAgent(t *testing.T) {
	w := New(t)
	sam := w.Person("sam", "member", "ORB")
	comment := func(ref, body, parentID string) string {
		return sam.Post("cards/"+ref+"/comments", Fields{"body": body, "parent_id": parentID}).Text("id")
	}
	// Each case is given a new agent's id and its @handle.
	cases := map[string]struct {
		kinds string
		act   func(id, at string)
	}{
		"a new card":                 {"assigned", func(id, _ string) { w.Card(Fields{"assignee_id": id}) }},
		"a card that names it too":   {"assigned", func(id, at string) { w.Card(Fields{"assignee_id": id, "description": at}) }},
		"a mention in a description": {"mentioned", func(_, at string) { w.Card(Fields{"description": "Ask " + at}) }},
		"a mention in a comment":     {"mentioned", func(_, at string) { comment(w.Card(nil), at+", "+at+"!", "") }},
		"a backlog card":             {"", func(id, _ string) { w.Card(Fields{"assignee_id": id, "column": "backlog"}) }},
		"a cancelled card":           {"", func(id, _ string) { w.Card(Fields{"assignee_id": id, "column": "cancelled"}) }},
		"lookalikes":                 {"", func(_, at string) { comment(w.Card(nil), "@all, `"+at+"`, me"+at+".example", "") }},
		"leaving the backlog": {"moved", func(id, _ string) {
			sam.Patch("cards/"+w.Card(Fields{"assignee_id": id, "column": "backlog"}), Fields{"column": "todo"})
		}},
		"going from backlog to done": {"", func(id, _ string) {
			sam.Patch("cards/"+w.Card(Fields{"assignee_id": id, "column": "backlog"}), Fields{"column": "done"})
		}},
		"an archived card, once restored": {"moved", func(id, _ string) {
			path := "cards/" + w.Card(nil)
			sam.Patch(path, Fields{"assignee_id": id, "archived": true})
			require.Empty(t, w.Runs(id))
			sam.Patch(path, Fields{"archived": false})
		}},
		"edits to its card": {"assigned", func(id, at string) {
			path := "cards/" + w.Card(Fields{"assignee_id": id, "description": at})
			w.Ended(id, 1)
			sam.Patch(path, Fields{"assignee_id": id, "title": "New", "description": at + " again", "column": "review"})
		}},
		"a comment on its card": {"commented", func(id, _ string) { comment(w.Card(Fields{"assignee_id": id, "column": "backlog"}), "More?", "") }},
		"a comment for someone else": {"", func(id, _ string) {
			comment(w.Card(Fields{"assignee_id": id, "column": "backlog"}), "@olive, over to you", "")
		}},
		"a reply in its thread": {"mentioned replied", func(id, at string) {
			ref := w.Card(nil)
			thread := comment(ref, at, "")
			w.Ended(id, 1)
			comment(ref, "Elsewhere on the card", "")
			comment(ref, "@olive, see this", thread)
			comment(ref, "Why?", thread)
		}},
		"an edit, only if it adds the mention": {"mentioned", func(id, at string) {
			ref := w.Card(nil)
			path := "cards/" + ref + "/comments/" + comment(ref, "Hello", "")
			sam.Patch(path, Fields{"body": "Hello " + at})
			w.Ended(id, 1)
			sam.Patch(path, Fields{"body": "Hello there " + at})
		}},
		"losing a card that it worked": {"assigned unassigned", func(id, _ string) {
			path := "cards/" + w.Card(Fields{"assignee_id": id})
			w.Ended(id, 1)
			sam.Patch(path, Fields{"assignee_id": sam.ID})
		}},
		"losing a card that it never began": {"", func(id, _ string) {
			sam.Patch("cards/"+w.Card(Fields{"assignee_id": id, "column": "backlog"}), Fields{"assignee_id": nil, "column": "todo"})
		}},
	}
	handle := "a"
	for name, test := range cases {
		handle += "a"
		id := w.Agent(handle, nil)
		test.act(id, "@"+handle)
		var kinds []string
		for _, run := range w.Ended(id, len(strings.Fields(test.kinds))) {
			kinds = append(kinds, run.Text("trigger.kind"))
		}
		require.Equal(t, test.kinds, strings.Join(kinds, " "), name)
	}
}

func TestAnAnswerGoesIntoTheThreadOfItsQuestion(t *testing.T) {
	w := New(t)
	ada, ref := w.Agent("ada", nil), w.Card(nil)
	asked := w.Owner.Post("cards/"+ref+"/comments", Fields{"body": "@ada when?"}).Text("id")
	run := w.Ended(ada, 1)[0]
	require.Equal(t, []string{ada, asked, run.Text("id")}, w.Owner.Get("cards/"+ref+"/comments").Texts("items.1.[author.id,parent_id,run_id]"))
}

func TestAnAgentThatCannotRunSaysWhyAndMakesNoRun(t *testing.T) {
	w := New(t)
	for cause, fields := range map[string]Fields{
		"no model":            {"handle": "a", "model": nil},
		"no Anthropic key":    {"handle": "b", "model": Fields{"provider": "anthropic", "name": "m"}},
		"not a member of ORB": {"handle": "c", "project_keys": []string{}},
	} {
		id, ref := w.Agent("any", fields), w.Card(Fields{"description": "@" + fields["handle"].(string)})
		require.Empty(t, w.Runs(id))
		require.Len(t, w.Said("", ref), 1)
		require.Contains(t, w.Said("", ref)[0], cause)
	}
	require.Contains(t, w.Owner.Get("agents").Text("items.1.problem"), "An Owner or Administrator can add one")
}

func TestAnAgentThatClaimsACardStartsNoTwin(t *testing.T) {
	w := New(t)
	ada, ref := w.Agent("ada", nil), w.Card(nil)
	w.Model.Script(modeltest.Use("update_card", Fields{"ref": ref, "assignee": "@ada"}), modeltest.Say("@ada has it."))
	w.Owner.Post("cards/"+ref+"/comments", Fields{"body": "@ada take this"})
	w.Ended(ada, 1)
	require.Equal(t, []string{ada, w.Owner.ID}, w.Owner.Get("cards/"+ref).Texts("[assignee_id,assigned_by_id]"))
}

func TestTakingACardAwayStopsTheWorkAndAllowsOnlyANote(t *testing.T) {
	w := New(t)
	ada, ref := w.Agent("ada", nil), w.Card(Fields{"title": "Kept"})
	rename := modeltest.Use("update_card", Fields{"ref": ref, "title": "Changed"}).Held()
	w.Model.Script(rename, modeltest.Say("Halfway there."))
	w.Owner.Patch("cards/"+ref, Fields{"assignee_id": ada})
	Await(t, "the model call", rename.Reached())
	w.Owner.Patch("cards/"+ref, Fields{"assignee_id": nil})
	Await(t, "the call to be cut off", rename.Abandoned())
	rename.Release()

	runs := w.Ended(ada, 2)
	require.Equal(t, []string{"cancelled", "Olive took the card from the agent."}, runs[0].Texts("[state,reason]"))
	require.Contains(t, runs[1].Text("steps.1.result"), "taken from you")
	require.Equal(t, "Kept", w.Owner.Get("cards/"+ref).Text("title"))
	require.Equal(t, []string{"Halfway there."}, w.Said(ada, ref))
}

func TestEndingTheWorkOnACardVoidsTheWorkButNoQuestion(t *testing.T) {
	for _, change := range []Fields{{"column": "cancelled"}, {"column": "done"}, {"archived": true}, {"assignee_id": nil, "column": "backlog"}} {
		w := New(t)
		ada, sam, held := w.Agent("ada", nil), w.Person("sam", "member", "ORB"), modeltest.Say("Answered.").Held()
		w.Model.Script(held)
		path := "cards/" + w.Card(Fields{"assignee_id": ada})
		Await(t, "the model call", held.Reached())
		w.Owner.Post(path+"/comments", Fields{"body": "@ada which licence?"})
		sam.Post(path+"/comments", Fields{"body": "Make it blue"})
		sam.Post(path+"/comments", Fields{"body": "@ada which API?"})
		w.Owner.Patch(path, change)
		held.Release()
		runs := w.Ended(ada, 4)
		require.Equal(t, []string{"completed", "completed", "cancelled", "cancelled"}, w.Owner.Get("runs").Texts("items.#.state"))
		require.Contains(t, runs[2].Text("steps.0.request"), "):\n@ada which licence?")
		require.Contains(t, runs[3].Text("steps.0.request"), "):\n@ada which API?")
		require.NotContains(t, runs[3].Text("steps.0.request"), "\nMake it blue")
	}
}

func TestACardTakenAwayWhileQueuedIsNotWorked(t *testing.T) {
	w := New(t)
	ada, held := w.Agent("ada", Fields{"limits": Fields{"concurrent_runs": 1}}), modeltest.Say("Done.").Held()
	w.Model.Script(held)
	w.Card(Fields{"assignee_id": ada})
	Await(t, "the model call", held.Reached())
	path := "cards/" + w.Card(Fields{"description": "@ada, could you?"})
	w.Owner.Patch(path, Fields{"assignee_id": ada})
	w.Owner.Patch(path, Fields{"assignee_id": w.Owner.ID})
	held.Release()
	prompt := w.Ended(ada, 3)[2].Text("steps.0.request")
	require.Contains(t, prompt, "mentioned you")
	require.NotContains(t, prompt, "yours to work")
}

func TestAgentsHandOnOnlyByNameForTheFirstRequesterAndNotForEver(t *testing.T) {
	w := New(t)
	ada, bob, sam := w.Agent("ada", nil), w.Agent("bob", nil), w.Person("sam", "commenter", "ORB")
	ref := w.Card(Fields{"assignee_id": bob, "column": "backlog"})
	sam.Post("cards/"+ref+"/comments", Fields{"body": "@ada hello"})
	w.Ended(ada, 1)
	require.Empty(t, w.Runs(bob), "a reply on its card by another agent")

	w.Model.Script(modeltest.Say("Over to @ada and @bob"))
	sam.Post("cards/"+ref+"/comments", Fields{"body": "@ada begin"})
	Until(t, "the chain has stopped", func() bool { return len(w.Said("", ref)) > 0 })
	w.Ended(ada, 1+4)
	for _, run := range w.Ended(bob, 3) {
		require.Equal(t, sam.ID, run.Text("requester_id"))
	}
	require.Len(t, w.Said("", ref), 1)
}

func TestOneRequestStartsAtMostThirtyRuns(t *testing.T) {
	w := New(t)
	ada, bob := w.Agent("ada", nil), w.Agent("bob", Fields{"model": ModelAt(modeltest.New(t).URL)})
	create := modeltest.Call{Name: "create_card", Arguments: `{"project":"ORB","title":"More","assignee":"bob"}`}
	w.Model.Script(modeltest.Calls(slices.Repeat([]modeltest.Call{create}, 35)...), modeltest.Say("Handed out."))
	w.Card(Fields{"assignee_id": ada})
	w.Ended(ada, 1)
	w.Ended(bob, 29)
}
