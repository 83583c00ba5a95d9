package run_test

import (
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"testing"
	"time"
	"unicode/utf16"

	"github.com/stretchr/testify/require"
	"github.com/tidwall/gjson"

	. "github.com/deskmate/deskmate/internal/app/apptest"
	"github.com/deskmate/deskmate/internal/outside/model/modeltest"
)

var say, use = modeltest.Say, modeltest.Use

func TestACardIsWorkedIntoReviewOnEveryProtocol(t *testing.T) {
	for _, provider := range []string{"custom", "openai", "anthropic"} {
		t.Run(provider, func(t *testing.T) {
			w := New(t)
			choice := ModelAt(w.Model.URL)
			if provider != "custom" {
				choice = Fields{"provider": provider, "name": "scripted", "api_key": APIKey}
			}
			ada, ref := w.Agent("ada", Fields{"model": choice, "instructions": "Be brief."}), w.Card(Fields{"description": "Mention the heron."})
			w.Owner.Post("cards/"+ref+"/comments", Fields{"body": "And the egret."})
			w.Model.Script(use("update_card", Fields{"ref": ref, "column": "review"}).Reasoning("It is done."), say("Ready for review."))
			w.Owner.Patch("cards/"+ref, Fields{"assignee_id": ada})

			run := w.Ended(ada, 1)[0]
			require.Equal(t, []string{"completed", "Ready for review.", "2", "1", "true"}, run.Texts("[state,answer,model_calls,tool_calls,usage_known]"))
			require.JSONEq(t, `{"input":800,"cached_input":1200,"cache_write":0,"output":200}`, run.Get("usage").Raw)
			require.Equal(t, gjson.Null, run.Get("cost_usd").Type)
			require.Equal(t, []string{"model", "tool", "model"}, run.Texts("steps.#.kind"))
			require.Equal(t, "It is done.", run.Text("steps.0.reasoning"))
			require.Equal(t, "Moved ORB-1 to Review", run.Text("steps.1.summary"))
			require.Equal(t, []string{"review", w.Owner.ID}, w.Owner.Get("cards/"+ref).Texts("[column.category,assigned_by_id]"))
			require.Equal(t, []string{"Ready for review."}, w.Said(ada, ref))
			require.Equal(t, run.Text("id"), w.Owner.Get("cards/"+ref+"/activity").Text("items.1.run_id"))

			first := w.Model.Requests()[0].Body
			for _, needed := range []string{ref, "Mention the heron.", "And the egret.", "Be brief."} {
				require.Contains(t, first, needed)
			}
			require.Less(t, len(first), 12_000)
		})
	}
}

func TestThePromptOpensTheSameWayInEveryRunAndOnlyGrows(t *testing.T) {
	w := New(t)
	ada := w.Agent("ada", nil)
	w.Card(Fields{"assignee_id": ada})
	w.Ended(ada, 1)
	w.Advance(time.Hour)
	held := use("list_cards", Fields{"project": "ORB"}).Held()
	w.Model.Script(held, say("Done."))
	w.Person("sam", "member", "ORB").Post("projects/ORB/cards", Fields{"title": "Other", "assignee_id": ada})
	Await(t, "the model call", held.Reached())
	w.Owner.Patch("agents/"+ada, Fields{"instructions": "Changed in the middle."})
	held.Release()
	w.Ended(ada, 2)

	sent := w.Model.Requests()
	require.Equal(t, gjson.Get(sent[0].Body, "[tools,messages.0]").Raw, gjson.Get(sent[1].Body, "[tools,messages.0]").Raw)
	before, after := gjson.Get(sent[1].Body, "messages").Raw, gjson.Get(sent[2].Body, "messages").Raw
	require.True(t, strings.HasPrefix(after, strings.TrimSuffix(before, "]")))
}

func TestWordsAlreadyPostedByToolAreNotPostedAgain(t *testing.T) {
	w := New(t)
	ada, ref := w.Agent("ada", nil), w.Card(nil)
	w.Model.Script(use("comment_on_card", Fields{"ref": ref, "body": "All done."}), say(" All  done.\n"))
	w.Owner.Patch("cards/"+ref, Fields{"assignee_id": ada})
	require.Equal(t, "completed", w.Ended(ada, 1)[0].Text("state"))
	require.Equal(t, []string{"All done."}, w.Said(ada, ref))
}

func TestAnEmptyCutOffOrRunawayReplyIsAFailure(t *testing.T) {
	for code, reply := range map[string]*modeltest.Reply{
		"too_many_calls": modeltest.Calls(slices.Repeat([]modeltest.Call{{Name: "list_cards", Arguments: "{}"}}, 101)...),
		"empty_reply":    say(" \n"), "cut_off": use("update_card", Fields{"ref": "ORB-1", "column": "review"}).CutOff(),
	} {
		w := New(t)
		ada := w.Agent("ada", nil)
		w.Model.Script(reply)
		ref := w.Card(Fields{"assignee_id": ada})
		require.Equal(t, []string{"failed", code, "0"}, w.Ended(ada, 1)[0].Texts("[state,reason_code,tool_calls]"))
		require.Empty(t, w.Said(ada, ref))
		require.Contains(t, w.Said("", ref)[0], "Ada could not finish")
		require.Equal(t, "idle", w.Owner.Get("agents/"+ada).Text("status"))
	}
}

func TestThanksNeedNoAnswer(t *testing.T) {
	w := New(t)
	ada := w.Agent("ada", nil)
	ref := w.Card(Fields{"assignee_id": ada})
	w.Ended(ada, 1)
	w.Model.Script(say(""))
	w.Owner.Post("cards/"+ref+"/comments", Fields{"body": "Thanks!"})
	require.Equal(t, []string{"completed", "nothing_to_say"}, w.Ended(ada, 2)[1].Texts("[state,reason_code]"))
	require.Len(t, w.Said(ada, ref), 1)
}

func TestRunningOutOfStepsLeavesAWord(t *testing.T) {
	w := New(t)
	ada := w.Agent("ada", Fields{"limits": Fields{"max_steps": 3}})
	w.Model.Script(use("list_cards", Fields{"project": "ORB"}))
	ref := w.Card(Fields{"assignee_id": ada})
	require.Equal(t, []string{"failed", "out_of_steps"}, w.Ended(ada, 1)[0].Texts("[state,reason_code]"))
	require.Len(t, w.Model.Requests(), 3)
	require.Contains(t, w.Said(ada, ref)[0], "ran out of steps")
}

func TestStopCutsTheCallOffAndNothingIsWrittenLate(t *testing.T) {
	w := New(t)
	ada, ref, sam := w.Agent("ada", nil), w.Card(Fields{"title": "Kept"}), w.Person("sam", "member", "ORB")
	late := use("update_card", Fields{"ref": ref, "title": "Changed"}).Held()
	w.Model.Script(late, say("Done."))
	w.Owner.Patch("cards/"+ref, Fields{"assignee_id": ada})
	Await(t, "the model call", late.Reached())
	require.Equal(t, "working", w.Owner.Get("agents/"+ada).Text("status"))

	stop := "runs/" + w.Runs(ada)[0].Text("id") + "/cancel"
	sam.Refused(404, "That run", "POST "+stop, nil)
	stopped := w.Owner.Post(stop, nil)
	require.Equal(t, []string{"cancelled", "Olive stopped it.", "false"}, stopped.Texts("[state,reason,usage_known]"))
	Await(t, "the call to be cut off", late.Abandoned())
	late.Release()
	require.Equal(t, stopped.Body, w.Owner.Post(stop, nil).Body)

	w.Restart(t) // Waits for the worker to be gone.
	require.Equal(t, "Kept", w.Owner.Get("cards/"+ref).Text("title"))
	require.Equal(t, []string{"failed"}, w.Ended(ada, 1)[0].Texts("steps.#.state"))
	require.Equal(t, "idle", w.Owner.Get("agents/"+ada).Text("status"))
}

func TestAWrongKeyFailsOnceAndHoldsNewWorkUntilItIsMended(t *testing.T) {
	for name, mend := range map[string]func(w *Workspace, ada string){
		"a new key": func(w *Workspace, ada string) {
			w.Owner.Patch("agents/"+ada, Fields{"model": Fields{"api_key": "the-right-key"}})
		},
		"a check that works": func(w *Workspace, ada string) { w.Model.RequireKey(APIKey); w.Owner.Post("agents/"+ada+"/check", nil) },
	} {
		w := New(t)
		ada := w.Agent("ada", nil)
		w.Model.RequireKey("the-right-key")
		ref := w.Card(Fields{"assignee_id": ada})
		require.Equal(t, []string{"failed", "bad_key"}, w.Ended(ada, 1)[0].Texts("[state,reason_code]"))
		require.Contains(t, w.Said("", ref)[0], "API key")

		w.Card(Fields{"assignee_id": ada})
		w.Owner.Patch("agents/"+ada, Fields{"title": "No cure"})
		require.False(t, w.Owner.Post("agents/"+ada+"/check", nil).Get("ok").Bool())
		require.Equal(t, "error", w.Owner.Get("agents/"+ada).Text("status"))
		require.Equal(t, "queued", w.Runs(ada)[1].Text("state"))
		mend(w, ada)
		require.Equal(t, "completed", w.Ended(ada, 2)[1].Text("state"), name)
		require.Len(t, w.Model.Requests(), 2)
	}
}

func TestPassingFaultsAreRetriedAndThenNamed(t *testing.T) {
	w := New(t)
	gone := httptest.NewServer(http.NotFoundHandler())
	gone.Close()
	ada, bob := w.Agent("ada", nil), w.Agent("bob", Fields{"model": ModelAt(gone.URL)})
	w.Model.FailNext(modeltest.Fail(429, `{"error":{"message":"Slow down"}}`), modeltest.Fail(503, "Busy"))
	w.Card(Fields{"assignee_id": ada})
	sam := w.Person("sam", "member", "ORB")
	ref := sam.Post("projects/ORB/cards", Fields{"title": "A", "assignee_id": bob}).Text("ref")
	Until(t, "both have ended", func() bool {
		w.Advance(time.Second)
		return len(w.Owner.Get(`runs`).Get(`items.#(reason!="")#`).Array()) == 2
	})
	require.Equal(t, []string{"completed", "1"}, w.Ended(ada, 1)[0].Texts("[state,model_calls]"))
	host := strings.TrimPrefix(gone.URL, "http://")
	require.Contains(t, w.Ended(bob, 1)[0].Text("reason"), host)
	require.Contains(t, w.Said("", ref)[0], "could not be reached")
	require.NotContains(t, w.Said("", ref)[0]+sam.Get("runs/"+w.Runs(bob)[0].Text("id")).Body, host)
}

func TestTheCardGlowsForItsViewersFromFirstLookToEnd(t *testing.T) {
	w := New(t)
	ada, sam, otto := w.Agent("ada", nil), w.Person("sam", "reader", "ORB"), w.Person("otto", "member")
	other, held := w.Card(nil), say("An open draft, 😀 and all.").Held()
	w.Model.Script(use("get_card", Fields{"ref": other}), held)
	samSees, oliveSees := sam.Listen(), w.Owner.Listen()
	ref := w.Card(Fields{"assignee_id": ada})
	Await(t, "the second call", held.Reached())
	require.Equal(t, []string{other, ref}, sam.Get("work").Texts("items.#.card_ref"))
	require.Equal(t, []string{"Working", "Read " + other}, sam.Get("work").Texts("items.#.activity"))
	require.Empty(t, otto.Get("work").Texts("items"))
	require.Equal(t, []string{"running"}, sam.Get("cards/"+ref+"/runs").Texts("items.#.state"))

	held.Release()
	samSees.Wait("work.ended", other)
	samSees.Wait("work.ended", ref)
	require.Empty(t, sam.Get("work").Texts("items"))
	require.Empty(t, samSees.Events("step"), "only overseers follow the steps")

	samSees.Wait("text.streamed", "all.")
	oliveSees.Wait("text.streamed", "all.")
	var streamed []uint16
	for _, piece := range oliveSees.Events("text.streamed") {
		require.EqualValues(t, len(streamed), piece.Get("text.offset").Int())
		streamed = append(streamed, utf16.Encode([]rune(piece.Get("text.text").String()))...)
	}
	require.Equal(t, "An open draft, 😀 and all.", string(utf16.Decode(streamed)))
}

func TestARunWithAGoalKeepsItsAnswer(t *testing.T) {
	w := New(t)
	ada := w.Agent("ada", nil)
	w.Model.Script(use("create_card", Fields{"project": "orb", "title": "Made"}), say("Made ORB-1."))
	w.Person("rita", "reader", "ORB").Refused(403, "may not give work", "POST agents/"+ada+"/runs", Fields{"goal": "Work"})
	w.Owner.Refused(422, "goal", "POST agents/"+ada+"/runs", Fields{"goal": " "})
	w.Owner.Refused(404, "agent", "POST agents/"+w.Person("sam", "member").ID+"/runs", Fields{"goal": "Work"})
	w.Owner.Post("agents/"+ada+"/runs", Fields{"goal": "Make a card."})
	require.Equal(t, "Made ORB-1.", w.Ended(ada, 1)[0].Text("answer"))
	require.Contains(t, w.Heard(), "Make a card.")
	require.Equal(t, ada, w.Owner.Get("cards/ORB-1").Text("created_by_id"))
}
