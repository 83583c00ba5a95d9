package demo_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	. "github.com/deskmate/deskmate/internal/app/apptest"
)

func TestTheDemoAgentWorksACardThroughTheRealToolsAndSaysWhatItIs(t *testing.T) {
	w := New(t)
	w.Person("mia", "manager").Refused(403, "manage agents", "POST sample", nil)
	sample := w.Owner.Post("sample", nil)
	demo, ref := sample.Text("agent_id"), sample.Text("card_ref")
	answers := func(count int) string {
		Until(t, "it has answered", func() bool {
			w.Advance(time.Second)
			return len(w.Said(demo, ref)) == count
		})
		return w.Said(demo, ref)[count-1]
	}
	w.Owner.Patch("cards/"+ref, Fields{"assignee_id": demo})
	summary := answers(1)
	require.Contains(t, summary, "not a language model")
	require.Contains(t, summary, "Cards still in Todo: 2.")
	require.Equal(t, "review", w.Owner.Get("cards/"+ref).Text("column.category"))
	run := w.Ended(demo, 1)[0]
	require.Equal(t, []string{"update_card", "list_cards", "update_card"}, run.Texts(`steps.#(kind=="tool")#.tool`))
	require.True(t, run.Get("scripted").Bool() && w.Owner.Get("agents/"+demo).Get("model.scripted").Bool())

	w.Owner.Post("cards/"+ref+"/comments", Fields{"body": "@demo what is 2 + 2?"})
	require.Contains(t, answers(2), "cannot read or answer")

	w.Owner.Patch("agents/"+demo, Fields{"role": "commenter"})
	w.Owner.Patch("cards/"+ref, Fields{"column": "backlog"})
	w.Owner.Patch("cards/"+ref, Fields{"column": "todo"})
	require.Contains(t, answers(3), "may not change or move cards")
	require.Empty(t, w.Model.Requests())
}
