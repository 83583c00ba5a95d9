package run_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	. "github.com/deskmate/deskmate/internal/app/apptest"
)

func TestAQuestionIsAnsweredInItsThreadOrByItsID(t *testing.T) {
	w := New(t)
	ada, sam := w.Agent("ada", nil), w.Person("sam", "member", "ORB")
	channel := w.Channel("launch", false, ada, sam.ID)
	w.Model.Script(use("ask_person", Fields{"question": "Which colour?", "choices": []string{"Blue", "Green"}}),
		use("ask_person", Fields{"question": "And the size?", "person": "sam"}), say("Done."))
	thread := w.Owner.Say(channel, "@ada paint it")

	first := w.Owner.First("questions")
	require.Equal(t, []string{"Blue", "Green"}, w.Owner.Get("questions").Texts("items.0.choices"))
	require.Equal(t, []string{"question"}, w.Owner.Get("inbox").Texts("items.#.kind"))
	sam.Refused(404, "That question", "POST questions/"+first+"/answer", Fields{"answer": "Red"})
	w.Owner.Post("questions/"+first+"/answer", Fields{"answer": "Green"})

	sam.First("questions")
	sam.Post(channel, Fields{"body": "Large", "thread_id": thread})
	run := w.Ended(ada, 1)[0]
	require.Equal(t, []string{"They answered:\nGreen", "They answered:\nLarge"}, run.Texts("[steps.1.result,steps.3.result]"))
	require.Equal(t, []string{"Which colour?\n- Blue\n- Green", "Green", "@sam And the size?", "Large", "Done."},
		sam.Get(channel+"?thread_id="+thread).Texts("items.#.body"))
}

func TestAWaitingRunHoldsUpNobodyElse(t *testing.T) {
	w := New(t)
	ada, sam, ref := w.Agent("ada", Fields{"limits": Fields{"concurrent_runs": 1}}), w.Person("sam", "member", "ORB"), w.Card(nil)
	secret := withSecret(w, ada)
	w.Model.Script(use("get_card", Fields{"ref": secret}), use("ask_person", Fields{"question": "marmalade?", "person": "sam"}),
		use("ask_person", Fields{"question": "Is it marmalade?"}), say("Done."))
	w.Owner.Say("cards/"+ref+"/comments", "@ada check")
	w.Owner.First("questions")
	require.Equal(t, "true", w.Owner.Get("questions").Text("items.0.private"))

	w.Model.Script(say("Hello Sam."))
	sam.Say("cards/"+ref+"/comments", "@ada hello")
	Until(t, "Sam is answered", func() bool { return len(w.Said(ada, ref)) == 1 })
	require.NotContains(t, sam.Get("cards/"+ref+"/comments").Body+sam.Get("questions").Body+sam.Get("inbox").Body, "marmalade")

	w.Owner.Post("runs/"+w.Runs(ada)[0].Text("id")+"/cancel", nil)
	require.Empty(t, w.Owner.Get("questions").Texts("items"))
	require.Equal(t, "idle", w.Owner.Get("agents/"+ada).Text("status"))
}

func TestAQuestionInADirectMessageIsAnsweredInAThreadBelowIt(t *testing.T) {
	w := New(t)
	ada := w.Agent("ada", nil)
	direct := w.Owner.Direct(ada)
	w.Model.Script(use("ask_person", Fields{"question": "Which colour?"}), say("Done."))
	w.Owner.Say(direct, "Paint it")
	w.Owner.First("questions")
	w.Owner.Post(direct, Fields{"body": "Green", "thread_id": w.Owner.Get(direct).Text("items.1.id")})
	require.Len(t, w.Runs(ada), 1)
	require.Equal(t, "They answered:\nGreen", w.Ended(ada, 1)[0].Text("steps.1.result"))
}

func TestAnAnswerReachesOnlyItsOwnQuestion(t *testing.T) {
	w := New(t)
	ada, sam, tom := w.Agent("ada", nil), w.Person("sam", "member", "ORB"), w.Person("tom", "member", "ORB")
	channel := w.Channel("launch", false, ada, sam.ID, tom.ID)
	w.Model.Script(use("ask_person", Fields{"question": "Which colour?", "person": "tom"}), say("Done."))
	thread := w.Owner.Say(channel, "@ada ask Tom")
	first := tom.First("questions")
	sam.Post(channel, Fields{"body": "@ada ask Tom for me too", "thread_id": thread})
	Until(t, "Tom is asked twice", func() bool { return len(tom.Get("questions").Texts("items")) == 2 })

	tom.Post("questions/"+tom.Get("questions").Text("items.1.id")+"/answer", Fields{"answer": "Green"})
	require.Equal(t, []string{first}, tom.Get("questions").Texts("items.#.id"))
}

func TestARequestFromThePersonAskedIsNotTakenForTheirAnswer(t *testing.T) {
	w := New(t)
	ada, sam, ref := w.Agent("ada", nil), w.Person("sam", "member", "ORB"), w.Card(nil)
	comments := "cards/" + ref + "/comments"
	w.Model.Script(use("ask_person", Fields{"question": "Which colour?", "person": "sam"}), say("Done."))
	thread := w.Owner.Say(comments, "@ada ask Sam")
	sam.First("questions")

	other := sam.Say(comments, "@ada something else")
	require.Equal(t, "started", sam.Get("receipts?subject_id="+other).Text("items.0.outcome"))
	Until(t, "Sam is asked twice", func() bool { return len(sam.Get("questions").Texts("items")) == 2 })
	sam.Post(comments, Fields{"body": "Red", "parent_id": other})
	sam.Post(comments, Fields{"body": "Green", "parent_id": thread})
	runs := w.Ended(ada, 2)
	require.Equal(t, []string{"They answered:\nGreen", "They answered:\nRed"}, []string{runs[0].Text("steps.1.result"), runs[1].Text("steps.1.result")})
}
