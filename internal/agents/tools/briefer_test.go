package tools_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
	"github.com/tidwall/gjson"

	. "github.com/deskmate/deskmate/internal/app/apptest"
	"github.com/deskmate/deskmate/internal/outside/model/modeltest"
)

func TestRunsShareOneSmallPrefix(t *testing.T) {
	w := New(t)
	ada, sam := w.Agent("ada", nil), w.Person("sam", "commenter", "ORB")
	w.Owner.Patch("agent-policy", Fields{"guidance": "Write in British English."})
	w.Owner.Put("projects/ORB/guidance", Fields{"text": "Never promise a date."})
	w.Card(Fields{"assignee_id": ada, "description": strings.Repeat("Say what changed, and for whom. ", 30)})
	w.Ended(ada, 1)
	w.Advance(time.Hour)
	sam.Say(sam.Direct(ada), "Hello")
	w.Ended(ada, 2)

	onCard, inChat := w.Model.Requests()[0].Body, w.Model.Requests()[1].Body
	require.LessOrEqual(t, len(onCard), 12_000)
	require.Equal(t, gjson.Get(onCard, "[tools,messages.0]").Raw, gjson.Get(inChat, "[tools,messages.0]").Raw)
	require.Contains(t, inChat, "British English")
	require.Contains(t, onCard, "Never promise a date.")
	require.NotContains(t, inChat, "Never promise a date.")
}

func TestAnAgentIsOfferedOnlyTheToolsOfItsListAndRole(t *testing.T) {
	w := New(t)
	ada, ref := w.Agent("ada", Fields{"role": "member", "tools": []string{"create_card", "get_card"}}), w.Card(nil)
	w.Owner.Refused(422, "tools", "PATCH agents/"+ada, Fields{"tools": []string{"launch"}})
	w.Model.Script(modeltest.Use("comment_on_card", Fields{"ref": ref, "body": "Hello"}), modeltest.Say("Tried."))
	w.Owner.Say(w.Owner.Direct(ada), "Go")
	require.Equal(t, "You may not use comment_on_card.", w.Ended(ada, 1)[0].Text("steps.1.result"))
	require.Equal(t, `["get_card"]`, gjson.Get(w.Model.Requests()[0].Body, "tools.#.function.name").Raw)
}

func TestAConversationIsRememberedFromItsEnd(t *testing.T) {
	w := New(t)
	ada := w.Agent("ada", nil)
	channel := w.Channel("launch", false, ada)
	thread := w.Owner.Say(channel, "line-0.")
	reply := func(body string) { w.Owner.Post(channel, Fields{"body": body, "thread_id": thread}) }
	for i := 1; i <= 34; i++ {
		reply(fmt.Sprintf("line-%d.", i))
	}
	w.Model.Script(modeltest.Say(strings.Repeat("b", 30_000)))
	reply("@ada " + strings.Repeat("a", 30_000))
	told := w.Ended(ada, 1)[0].Text("steps.0.request")
	require.Equal(t, 30, strings.Count(told, "line-"))
	require.Contains(t, told, "line-5.")
	require.Contains(t, told, "Older messages were left out")

	reply("And now?")
	told = w.Ended(ada, 2)[1].Text("steps.0.request")
	require.Contains(t, told, strings.Repeat("a", 30_000), "the last exchange is whole")
	require.Contains(t, told, strings.Repeat("b", 30_000))
	require.NotContains(t, told, "line-")
}

func TestNotesReachOnlyTheRunsAndPeopleThatMayKnowThem(t *testing.T) {
	w := New(t)
	ada, sam, ref := w.Agent("ada", nil), w.Person("sam", "member", "ORB"), w.Card(nil)
	comments, runs := "cards/"+ref+"/comments", 0
	ask := func(c Client, path string, replies ...*modeltest.Reply) string {
		w.Model.Script(append(replies, modeltest.Say("OK."))...)
		c.Say(path, "@ada go")
		runs++
		return c.Get("runs/" + w.Ended(ada, runs)[runs-1].Text("id")).Body
	}
	ask(w.Owner, comments, modeltest.Use("keep_note", Fields{"project": "ORB", "text": "Ships on Fridays"}))
	ask(w.Owner, w.Owner.Direct(ada), modeltest.Use("keep_note", Fields{"project": "ORB", "text": "Sam is leaving"}),
		modeltest.Use("keep_note", Fields{"text": "Likes herons"}))

	notes := "agents/" + ada + "/notes"
	require.Len(t, w.Owner.Get(notes).Texts("items"), 3)
	require.Equal(t, []string{"Ships on Fridays"}, sam.Get(notes).Texts("items.#.body"))
	sam.Patch(notes+"/"+sam.First(notes), Fields{"body": "Ships on Mondays"})

	forSam := ask(sam, comments, modeltest.Use("list", Fields{"what": "notes", "everywhere": true}))
	require.Contains(t, forSam, "Ships on Mondays")
	require.NotRegexp(t, "leaving|herons", forSam)
	require.NotRegexp(t, "leaving|herons", ask(w.Owner, comments), "a private note would make the answer private")
	require.Contains(t, ask(w.Owner, w.Owner.Direct(ada)), "Likes herons")
}

func TestAConversationIsMeasuredInCharacters(t *testing.T) {
	w := New(t)
	ada := w.Agent("ada", nil)
	comments := "cards/" + w.Card(nil) + "/comments"
	for range 3 {
		w.Owner.Say(comments, strings.Repeat("鷺", 10_000))
	}
	w.Owner.Say(comments, "@ada sum up")
	require.Equal(t, 30_000, strings.Count(w.Ended(ada, 1)[0].Text("steps.0.request"), "鷺"))
}

func TestTheLastExchangeOnACardIsWhole(t *testing.T) {
	w := New(t)
	ada, asked := w.Agent("ada", nil), strings.Repeat("a", 30_000)
	comments := "cards/" + w.Card(nil) + "/comments"
	w.Model.Script(modeltest.Say(strings.Repeat("b", 30_000)))
	w.Owner.Say(comments, "@ada "+asked)
	w.Ended(ada, 1)
	w.Owner.Say(comments, "@ada and now?")
	require.True(t, strings.Contains(w.Ended(ada, 2)[1].Text("steps.0.request"), asked))
}

func TestAThreadIsReadWithItsFirstMessage(t *testing.T) {
	w := New(t)
	ada := w.Agent("ada", nil)
	channel := w.Channel("launch", false, ada)
	thread := w.Owner.Say(channel, "Shall we ship?")
	w.Owner.Post(channel, Fields{"body": "Yes", "thread_id": thread})
	w.Model.Script(modeltest.Use("read_messages", Fields{"channel": ChannelID(channel), "thread": thread}), modeltest.Say("Read."))
	w.Owner.Say(w.Owner.Direct(ada), "Read it")
	require.Regexp(t, "Shall we ship.*Yes", w.Ended(ada, 1)[0].Text("steps.1.result"))
}
