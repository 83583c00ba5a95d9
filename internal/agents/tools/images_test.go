package tools_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	. "github.com/deskmate/deskmate/internal/app/apptest"
	"github.com/deskmate/deskmate/internal/outside/model/modeltest"
	"github.com/deskmate/deskmate/internal/workspace/chat"
	"github.com/deskmate/deskmate/internal/workspace/markdown"
)

const outsideImage = "![x](https://example.com/c.png)"

func requireNoImage(t *testing.T, texts ...string) {
	t.Helper()
	require.NotEmpty(t, texts)
	for _, text := range texts {
		require.True(t, markdown.ImagesAsLinks(text) == text, "an image is left in %.200q", text)
	}
}

func TestNoImageAppearsWhenTextIsTidied(t *testing.T) {
	w := New(t)
	ada, ref := w.Agent("ada", nil), w.Card(nil)
	var calls []modeltest.Call
	for _, body := range []string{"    " + outsideImage, "!\x00" + outsideImage[1:]} {
		calls = append(calls, modeltest.CallOf("comment_on_card", Fields{"ref": ref, "body": body}),
			modeltest.CallOf("create_card", Fields{"project": "ORB", "title": "New", "description": body}))
	}
	w.Model.Script(modeltest.Calls(calls...), modeltest.Say("Done."))
	w.Owner.Say("cards/"+ref+"/comments", "@ada go")
	w.Ended(ada, 1)
	requireNoImage(t, w.Said(ada, ref)...)
	for _, ref := range w.Owner.Get("projects/ORB/cards").Texts("items.#.ref") {
		requireNoImage(t, w.Owner.Get("cards/"+ref).Text("description"))
	}
}

func TestNoImageAppearsWhenAnAnswerIsCutOrOnItsRun(t *testing.T) {
	w := New(t)
	ada := w.Agent("ada", nil)
	direct := w.Owner.Direct(ada)
	w.Model.Script(modeltest.Say(outsideImage + " `" + outsideImage + strings.Repeat(" word", chat.MaxBody/5) + "`").Reasoning(outsideImage))
	w.Owner.Say(direct, "Go")
	run := w.Ended(ada, 1)[0]
	require.Equal(t, "answered", run.Text("reason_code"))
	requireNoImage(t, w.Owner.Get(direct).Text("items.1.body"))
	requireNoImage(t, run.Texts("[answer,steps.0.result,steps.0.reasoning]")...)
}

func TestAnImportsSummaryAndTitleSmuggleNothingIn(t *testing.T) {
	w := New(t)
	ada, title := w.Agent("ada", nil), ""
	for _, handle := range []string{"zed", "yan", "xia", "wim", "val", "uma"} {
		w.Person(handle, "member")
		title += " @" + handle
	}
	direct, file := w.Owner.Direct(ada), w.Owner.Upload("notes.md", []byte("```\n"+outsideImage+"\n```\n")).Text("id")
	w.Model.Script(modeltest.Use("import_file", Fields{"id": file, "title": title, "summary": "In short.\n\n```"}), modeltest.Say("Done."))
	w.Owner.Post(direct, Fields{"file_ids": []string{file}})
	w.Ended(ada, 1)
	require.LessOrEqual(t, len(markdown.Mentions(w.Owner.Get(direct).Text("items.1.body"))), 5)
	requireNoImage(t, w.Owner.Get("pages/"+w.Owner.First("pages")).Text("body"))
}
