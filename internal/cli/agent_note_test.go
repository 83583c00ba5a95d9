package cli

import (
	"testing"

	"github.com/stretchr/testify/require"
	"github.com/tidwall/gjson"

	"github.com/deskmate/deskmate/internal/app/apptest"
	"github.com/deskmate/deskmate/internal/outside/model/modeltest"
)

func TestNotesAndFollowUps(t *testing.T) {
	t.Parallel()
	w := newWorkspace(t)
	w.Model.Script(
		modeltest.Use("keep_note", apptest.Fields{"text": "Ship on Tuesdays.", "project": "ORB"}),
		modeltest.Use("follow_up", apptest.Fields{"note": "Check the prices.", "in_minutes": 60}),
		modeltest.Say("Noted."),
	)
	w.do(t, "agent", "run", "ada", "Remember", "--follow")
	firstID := func(noun string) string {
		return gjson.Get(w.do(t, "agent", noun, "list", "ada", "--json"), "items.0.id").String()
	}

	w.do(t, "agent", "note", "edit", "ada", firstID("note"), "Ship on Thursdays.")
	require.Regexp(t, `ORB .*Ship on Thursdays`, w.do(t, "agent", "note", "list", "ada"))
	w.do(t, "agent", "note", "delete", "ada", firstID("note"))
	require.Contains(t, w.do(t, "agent", "note", "list", "ada"), "No notes")

	require.Contains(t, w.do(t, "agent", "follow-up", "list", "ada"), "Check the prices.")
	w.do(t, "agent", "follow-up", "cancel", "ada", firstID("follow-up"))
	require.Contains(t, w.do(t, "agent", "follow-up", "list", "ada"), "No follow-ups")
}
