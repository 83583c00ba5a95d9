package wake_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	. "github.com/deskmate/deskmate/internal/app/apptest"
	"github.com/deskmate/deskmate/internal/outside/model/modeltest"
)

func receipts(c Client, subjectID string) []string {
	return c.Get("receipts?subject_id=" + subjectID).Texts("items.0.[outcome,reason]")
}

func TestAnAgentAnswersWhereItWasAsked(t *testing.T) {
	w := New(t)
	ada := w.Agent("ada", nil)
	w.Model.Script(modeltest.Say("Here I am."))

	channel := w.Channel("launch", false, ada)
	asked := w.Owner.Say(channel, "@ada, are you there?")
	require.Equal(t, []string{"started", ""}, receipts(w.Owner, asked))
	require.Equal(t, asked, w.Ended(ada, 1)[0].Text("thread_id"))
	require.Equal(t, []string{"Here I am."}, w.Owner.Get(channel+"?thread_id="+asked).Texts("items.#.body"))
	require.Len(t, w.Owner.Get(channel).Texts("items"), 1)

	direct := w.Owner.Direct(ada)
	w.Owner.Say(direct, "Hello")
	require.Equal(t, "messaged", w.Ended(ada, 2)[1].Text("trigger.kind"))
	require.Equal(t, []string{"Hello", "Here I am."}, w.Owner.Get(direct).Texts("items.#.body"))

	comments := "pages/" + w.Owner.Post("pages", Fields{"title": "Plan", "body": "Ask @ada", "published": true}).Text("id") + "/comments"
	first := w.Owner.Say(comments, "@ada is this right?")
	w.Ended(ada, 3)
	require.Equal(t, []string{first, "Here I am."}, w.Owner.Get(comments).Texts("items.1.[parent_id,body]"))

	w.Model.Script(modeltest.Use("react", Fields{"emoji": "👍"}), modeltest.Say(""))
	w.Owner.Post(channel, Fields{"body": "Thanks", "thread_id": asked})
	require.Equal(t, "nothing_to_say", w.Ended(ada, 4)[3].Text("reason_code"))
	require.Equal(t, "👍", w.Owner.Get(channel+"?thread_id="+asked).Text("items.1.reactions.0.emoji"))
	w.Owner.Post(comments, Fields{"body": "Thanks", "parent_id": first})
	require.Equal(t, "replied", w.Ended(ada, 5)[4].Text("trigger.kind"))
}

func TestThePreviewAndTheReceiptAgreeOnWhatWakesNobody(t *testing.T) {
	w := New(t)
	ada, bob := w.Agent("ada", nil), w.Agent("bob", nil)
	rita, gus := w.Person("rita", "reader"), w.Person("gus", "guest")
	channel := w.Channel("launch", false, ada, rita.ID, gus.ID)
	thread := w.Owner.Say(channel, "@ada hello")
	w.Ended(ada, 1)

	for _, test := range []struct {
		by                  Client
		body, thread, cause string
	}{
		{w.Owner, "@all hello", "", ""},
		{w.Owner, "try `@ada` or write to x@ada.example", "", ""},
		{w.Owner, "@rita what do you think?", thread, ""},
		{w.Owner, "@bob hello", "", "It is not in this conversation."},
		{rita, "@ada do my work", "", "Your role (reader) may not give it work."},
		{rita, "and this", thread, ""},
		{gus, "@ada hello", "", ""},
	} {
		preview := test.by.Post("wake-preview", Fields{"channel_id": ChannelID(channel), "thread_id": test.thread, "body": test.body})
		sent := test.by.Post(channel, Fields{"body": test.body, "thread_id": test.thread}).Text("id")
		require.Equal(t, test.cause, preview.Text("items.0.reason"), test.body)
		require.Equal(t, preview.Texts("items.#.[outcome,reason]"), test.by.Get("receipts?subject_id="+sent).Texts("items.#.[outcome,reason]"), test.body)
	}
	w.Owner.Patch(channel+"/"+thread, Fields{"body": "@ada hello again"})
	require.Len(t, w.Runs(ada), 1)
	require.Empty(t, w.Runs(bob))
	require.Empty(t, rita.Get("receipts?subject_id="+thread).Texts("items"), "a receipt is its writer's")
}

func TestReceiptsSayWhatARequestWaitsFor(t *testing.T) {
	w := New(t)
	ada, sam, held := w.Agent("ada", nil), w.Person("sam", "member", "ORB"), modeltest.Say("Blue it is.").Held()
	w.Model.Script(held, modeltest.Say("Green it is."))
	channel := w.Channel("launch", false, ada, sam.ID)
	thread := w.Owner.Say(channel, "@ada pick blue")
	Await(t, "the model call", held.Reached())
	reply := func(c Client, body string) []string {
		return receipts(c, c.Post(channel, Fields{"body": body, "thread_id": thread}).Text("id"))
	}
	require.Equal(t, []string{"joined", ""}, reply(w.Owner, "@ada no, green"))
	require.Equal(t, []string{"waiting", "It is busy with another request here, and takes this one next."}, reply(sam, "@ada and for me?"))
	require.Equal(t, []string{"running", "queued"}, sam.Get("open-runs").Texts("items.#.state"))
	require.Empty(t, w.Person("otto", "member").Get("open-runs").Texts("items"))
	held.Release()
	require.Equal(t, "Green it is.", w.Ended(ada, 2)[0].Text("answer"))

	parked := w.Owner.Post("projects/ORB/cards", Fields{"title": "Later", "column": "backlog", "assignee_id": ada})
	require.Equal(t, []string{"waiting", "It starts when the card moves into a working column."}, receipts(w.Owner, parked.Text("id")))
}

func TestAnAgentThatCannotRunSaysWhyInTheThread(t *testing.T) {
	w := New(t)
	channel := w.Channel("launch", false, w.Agent("ada", Fields{"model": nil}))
	notice := w.Owner.Get(channel + "?thread_id=" + w.Owner.Say(channel, "@ada hello"))
	require.Equal(t, "", notice.Text("items.0.author.id"))
	require.Contains(t, notice.Text("items.0.body"), "Ada cannot start. It has no model.")
}

func TestTakingACardAwayStopsTheRunThatClaimedItFromChat(t *testing.T) {
	w := New(t)
	ada, ref := w.Agent("ada", nil), w.Card(nil)
	held := modeltest.Use("update_card", Fields{"ref": ref, "column": "review"}).Held()
	w.Model.Script(modeltest.Use("update_card", Fields{"ref": ref, "assignee": "ada"}), held)
	direct := w.Owner.Direct(ada)
	w.Owner.Say(direct, "Take that card")
	Await(t, "the second call", held.Reached())
	w.Owner.Patch("cards/"+ref, Fields{"assignee_id": nil})

	require.Equal(t, "taken_away", w.Ended(ada, 1)[0].Text("reason_code"))
	require.Contains(t, w.Owner.Get(direct).Text("items.1.body"), "Ada stopped")
	require.Equal(t, "todo", w.Owner.Get("cards/"+ref).Text("column.category"))
}
