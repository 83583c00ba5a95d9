package run_test

import (
	"fmt"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	. "github.com/deskmate/deskmate/internal/app/apptest"
	"github.com/deskmate/deskmate/internal/outside/model/modeltest"
)

func TestAFollowUpComesDueOnceWithItsRequesterPlaceAndSources(t *testing.T) {
	w := New(t)
	ada, sam, ref := w.Agent("ada", nil), w.Person("sam", "member", "ORB"), w.Card(nil)
	w.Owner.Patch("agents/"+ada, Fields{"accountable_id": sam.ID})
	w.Model.Script(use("get_card", Fields{"ref": withSecret(w, ada)}), use("follow_up", Fields{"in_minutes": 60, "note": "Check marmalade"}), say("Later."))
	w.Owner.Say("cards/"+ref+"/comments", "@ada remind me")
	w.Ended(ada, 1)
	require.Equal(t, []string{"Check marmalade"}, w.Owner.Get("agents/"+ada+"/follow-ups").Texts("items.#.note"))
	require.Equal(t, []string{""}, sam.Get("agents/"+ada+"/follow-ups").Texts("items.#.note"))

	w.Model.Script(say("It is marmalade."))
	w.Advance(time.Hour)
	run := w.Ended(ada, 2)[1]
	require.Equal(t, []string{"follow_up", ref, w.Owner.ID, "answered_privately"}, run.Texts("[trigger.kind,card_ref,requester_id,reason_code]"))
	require.Contains(t, run.Text("steps.0.request"), "Check marmalade")
	require.Empty(t, w.Owner.Get("agents/"+ada+"/follow-ups").Texts("items"))
}

func TestFollowUpsThatNeverEndStopWithTheirChain(t *testing.T) {
	w := New(t)
	ada, ref := w.Agent("ada", nil), w.Card(nil)
	w.Model.Script(use("follow_up", Fields{"in_minutes": 1, "note": "Again"}), say("Soon."))
	w.Owner.Say("cards/"+ref+"/comments", "@ada go")
	for runs := 1; runs <= 30; runs++ {
		Until(t, "the run has answered", func() bool { return len(w.Said(ada, ref)) == runs })
		w.Advance(time.Minute)
	}
	Until(t, "the chain stops", func() bool { return len(w.Said("", ref)) == 1 })
	require.Len(t, w.Runs(ada), 30)
}

func TestAnAgentsHourlyLimits(t *testing.T) {
	w := New(t)
	ada, ref := w.Agent("ada", nil), w.Card(nil)
	times := func(count int, tool string, arguments func(i int) Fields) *modeltest.Reply {
		calls := make([]modeltest.Call, count)
		for i := range calls {
			calls[i] = modeltest.CallOf(tool, arguments(i))
		}
		return modeltest.Calls(calls...)
	}
	for i := range 11 {
		w.Person(fmt.Sprint("p", i), "member")
	}
	comments := times(70, "comment_on_card", func(i int) Fields { return Fields{"ref": ref, "body": fmt.Sprint(i)} })
	w.Model.Script(times(11, "follow_up", func(i int) Fields { return Fields{"in_minutes": 600, "note": fmt.Sprint(i)} }),
		times(11, "send_message", func(i int) Fields { return Fields{"to": fmt.Sprint("p", i), "body": "Hello"} }), comments, comments, say("Done."))
	direct := w.Owner.Direct(ada)
	w.Owner.Say(direct, "Go")

	run := w.Ended(ada, 1)[0]
	require.Equal(t, []string{
		"You have 10 follow-ups pending, which is the limit.", "The agent has reached its limit of 10 new direct messages in an hour.",
	}, run.Texts(`steps.#(state=="failed")#.result`))
	require.Contains(t, run.Text("reason"), "limit of 150 messages")
	require.Equal(t, "Done.", run.Text("answer"))

	w.Advance(time.Hour)
	w.Model.Script(say("Back."))
	w.Owner.Say(direct, "And now?")
	require.Equal(t, "answered", w.Ended(ada, 2)[1].Text("reason_code"))
}

func TestTakingACardAwayDropsTheFollowUpsOfItsWork(t *testing.T) {
	w := New(t)
	ada, ref := w.Agent("ada", nil), w.Card(nil)
	later := func(note string) {
		w.Model.Script(use("follow_up", Fields{"in_minutes": 60, "note": note}), say("Later."))
	}
	later("Remind Olive")
	w.Owner.Say("cards/"+ref+"/comments", "@ada remind me")
	w.Ended(ada, 1)
	later("Go on with the work")
	w.Owner.Patch("cards/"+ref, Fields{"assignee_id": ada})
	w.Ended(ada, 2)
	w.Owner.Patch("cards/"+ref, Fields{"assignee_id": nil})
	require.Equal(t, []string{"Remind Olive"}, w.Owner.Get("agents/"+ada+"/follow-ups").Texts("items.#.note"))
}
