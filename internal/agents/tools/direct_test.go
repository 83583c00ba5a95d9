package tools_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	. "github.com/deskmate/deskmate/internal/app/apptest"
	"github.com/deskmate/deskmate/internal/outside/model/modeltest"
)

func TestAPersonsOwnWordsAreNoSourceInTheirDirectMessage(t *testing.T) {
	for name, calls := range map[string][2]*modeltest.Reply{
		"found by search": {modeltest.Use("list", Fields{"what": "members"}), modeltest.Use("search", Fields{"query": "herons"})},
		"in a note":       {modeltest.Use("keep_note", Fields{"text": "Likes herons"}), modeltest.Use("list", Fields{"what": "notes"})},
		"in a follow-up":  {modeltest.Use("follow_up", Fields{"in_minutes": 60, "note": "Count herons"}), modeltest.Use("list", Fields{"what": "follow_ups"})},
	} {
		t.Run(name, func(t *testing.T) {
			w := New(t)
			ada := w.Agent("ada", nil)
			w.Person("sam", "member", "ORB")
			direct := w.Owner.Direct(ada)
			w.Model.Script(calls[0], modeltest.Say("Noted."))
			w.Owner.Say(direct, "I like herons")
			w.Ended(ada, 1)
			w.Indexed()

			w.Model.Script(calls[1], modeltest.Use("create_card", Fields{"project": "ORB", "title": "Birds"}), modeltest.Say("Made."))
			w.Owner.Say(direct, "Make a card")
			require.Contains(t, w.Ended(ada, 2)[1].Text("steps.1.result"), "herons")
			require.Equal(t, "Birds", w.Owner.Get("cards/ORB-1").Text("title"))
		})
	}
}

func TestWhatAnAgentToldInADirectMessageKeepsItsSourcesWhenFound(t *testing.T) {
	w := New(t)
	ada := w.Agent("ada", nil)
	direct, secret := w.Owner.Direct(ada), w.Card(Fields{"description": "marmalade"})
	w.Model.Script(modeltest.Use("get_card", Fields{"ref": secret}), modeltest.Say("The price is marmalade."))
	w.Owner.Say(direct, "How much?")
	w.Ended(ada, 1)
	w.Indexed()

	w.Owner.Delete("projects/ORB/members/" + ada)
	w.Model.Script(modeltest.Use("search", Fields{"query": "price"}), modeltest.Say("No idea."))
	w.Owner.Say(direct, "Again?")
	require.NotContains(t, w.Ended(ada, 2)[1].Body, "marmalade")
}

func TestDeletingAPrivateNoteShowsItToNobodyElse(t *testing.T) {
	w := New(t)
	ada, sam, ref := w.Agent("ada", nil), w.Person("sam", "member", "ORB"), w.Card(nil)
	w.Model.Script(modeltest.Use("keep_note", Fields{"text": "Is leaving"}), modeltest.Say("Noted."))
	sam.Say(sam.Direct(ada), "Remember this")
	w.Ended(ada, 1)

	w.Owner.Patch("agents/"+ada, Fields{"ask_first": []string{"keep_note"}})
	w.Model.Script(modeltest.Use("keep_note", Fields{"delete": sam.First("agents/" + ada + "/notes")}), modeltest.Say("Gone."))
	sam.Say("cards/"+ref+"/comments", "@ada forget it")
	sam.First("approvals")
	require.NotContains(t, w.Owner.Get("approvals").Body, "leaving")
}
