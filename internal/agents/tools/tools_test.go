package tools_test

import (
	"fmt"
	"maps"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	"github.com/tidwall/gjson"

	. "github.com/deskmate/deskmate/internal/app/apptest"
	"github.com/deskmate/deskmate/internal/outside/model/modeltest"
)

// results has a new agent make calls, each written as a tool's name and its
// arguments, and returns what it was told.
func results(w *Workspace, role string, calls ...string) []string {
	var batch []modeltest.Call
	for _, call := range calls {
		name, arguments, _ := strings.Cut(call, " ")
		batch = append(batch, modeltest.Call{Name: name, Arguments: arguments})
	}
	w.Model.Script(modeltest.Calls(batch...), modeltest.Say("Done."))
	agent := w.Agent(fmt.Sprint("agent", len(w.Model.Requests())), Fields{"role": role})
	w.Owner.Post("agents/"+agent+"/runs", Fields{"goal": "Try."})
	return w.Ended(agent, 1)[0].Texts(`steps.#(kind=="tool")#.result`)
}

func TestANonsenseCallGetsAReasonAndChangesNothing(t *testing.T) {
	w := New(t)
	before := w.Owner.Get("cards/" + w.Card(nil)).Body
	calls := [][2]string{
		{`launch {}`, "The tools are search, list"},
		{`get_card {"ref":`, "not a valid JSON object"},
		{`get_card ["ORB-1"]`, "not a valid JSON object"},
		{`get_card null`, "required property ref"},
		{`get_card `, "required property ref"},
		{`get_card {"ref":4}`, "ref: expected string"},
		{`get_card {"ref":"ORB-1","before":1e40}`, "Bad arguments"},
		{`get_card {"ref":"ORB-7\u0000"}`, "does not exist"},
		{`update_card {"ref":"ORB-1","status":"review"}`, "status: unexpected property"},
		{`update_card {"ref":"ORB-1","title":"New","column":"later"}`, "Its columns are Backlog, Todo"},
		{`update_card {"ref":"ORB-1","title":"New","assignee":"nobody"}`, "@nobody does not exist"},
		{`update_card {"ref":"ORB-1","title":null,"assignee":null}`, "as it already was"},
		{`comment_on_card {"ref":"ORB-1","body":" "}`, "cannot be empty"},
		{`list_cards {"project":"ORB","cursor":"x"}`, "cursor"},
	}
	var sent []string
	for _, call := range calls {
		sent = append(sent, call[0])
	}
	told := results(w, "manager", sent...)
	for i, call := range calls {
		require.Contains(t, told[i], call[1], call[0])
	}
	require.Equal(t, before, w.Owner.Get("cards/ORB-1").Body)
}

func TestNoRouteLetsAnAgentFinishACard(t *testing.T) {
	w := New(t)
	w.Card(Fields{"column": "review"})
	shipped := w.Owner.Post("projects/ORB/columns", Fields{"name": "Shipped", "category": "done"}).Text(`columns.#(name=="Shipped").id`)
	w.Owner.Patch("projects/ORB/columns/"+shipped, Fields{"position": 0})
	w.Owner.Delete("projects/ORB/columns/todo") // New cards now go to the first column.
	for _, told := range results(w, "manager",
		`update_card {"ref":"ORB-1","column":"DONE"}`, `update_card {"ref":"ORB-1","column":"shipped"}`,
		`update_card {"ref":"ORB-1","column":"`+shipped+`"}`,
		`create_card {"project":"ORB","title":"A","column":"done"}`, `create_card {"project":"ORB","title":"A"}`,
	) {
		require.Equal(t, "Only a person may put a card in a done column.", told)
	}
	require.Equal(t, []string{"review"}, w.Owner.Get("projects/ORB/cards").Texts("items.#.column.category"))
}

func TestEachAgentRoleAddsOneKindOfWrite(t *testing.T) {
	w := New(t)
	w.Card(nil)
	for allowed, role := range []string{"reader", "commenter", "member", "manager"} {
		for i, told := range results(w, role,
			`comment_on_card {"ref":"ORB-1","body":"Hi"}`, `update_card {"ref":"ORB-1","title":"`+role+`"}`, `create_card {"project":"ORB","title":"A"}`,
		) {
			require.Equal(t, i >= allowed, strings.Contains(told, "Your role ("+role+") may not"), told)
		}
	}
}

func TestAnAgentCannotSaveOverAnEditThatItHasNotSeen(t *testing.T) {
	w := New(t)
	ada, ref := w.Agent("ada", nil), w.Card(Fields{"description": "First"})
	rewrite := func(text string) *modeltest.Reply {
		return modeltest.Use("update_card", Fields{"ref": ref, "description": text})
	}
	move := modeltest.Use("update_card", Fields{"ref": ref, "column": "in_progress"}).Held()
	w.Model.Script(move, rewrite("Blind"), modeltest.Use("get_card", Fields{"ref": ref}), rewrite("Merged"), rewrite("Polished"), modeltest.Say("Done."))
	w.Owner.Patch("cards/"+ref, Fields{"assignee_id": ada})
	Await(t, "the model call", move.Reached())
	w.Owner.Patch("cards/"+ref, Fields{"description": "A person's edit"})
	move.Release()
	require.Equal(t, []string{"done", "failed", "done", "done", "done"}, w.Ended(ada, 1)[0].Texts(`steps.#(kind=="tool")#.state`))
	require.Equal(t, "Polished", w.Owner.Get("cards/"+ref).Text("description"))
}

func TestADescriptionReplacedUnreadIsGivenBackToTheModel(t *testing.T) {
	w := New(t)
	w.Card(Fields{"description": "Hours of notes"})
	told := results(w, "member", `update_card {"ref":"ORB-1","description":"Gone"}`, `update_card {"ref":"ORB-1","description":"Its own"}`)
	require.Contains(t, told[0], `had not read: "Hours of notes"`)
	require.Equal(t, "Changed the description of ORB-1.", told[1])
}

func TestLongDiscussionsAndBoardsArePagedAndSaySo(t *testing.T) {
	w := New(t)
	for i := range 55 {
		w.Card(nil)
		w.Owner.Post("cards/ORB-1/comments", Fields{"body": fmt.Sprint("Comment ", i)})
	}
	first := results(w, "reader", `get_card {"ref":"ORB-1"}`, `list_cards {"project":"ORB"}`)
	require.Equal(t, `[30,"Comment 25"]`, gjson.Get(first[0], "[comments.#,comments.0.body]").Raw)
	require.Equal(t, `[55,50]`, gjson.Get(first[1], "[total,cards.#]").Raw)
	rest := results(w, "reader",
		`get_card {"ref":"ORB-1","before":`+gjson.Get(first[0], "older_comments_before").Raw+`}`,
		`list_cards {"project":"ORB","cursor":`+gjson.Get(first[1], "next_cursor").Raw+`}`)
	require.Equal(t, `[25,"Comment 24"]`, gjson.Get(rest[0], "[comments.#,comments.24.body,older_comments_before]").Raw)
	require.Equal(t, `[5,"ORB-51"]`, gjson.Get(rest[1], "[cards.#,cards.0.ref,next_cursor]").Raw)
}

func TestOddTextInAnyArgumentNeverBreaksARun(t *testing.T) {
	w := New(t)
	ada, ref := w.Agent("ada", nil), w.Card(nil)
	channel, page := w.Channel("launch", false, ada), w.Owner.Post("pages", Fields{"title": "Plan", "published": true}).Text("id")
	sound := map[string]Fields{
		"search":          {"query": "plan", "cursor": ""},
		"list":            {"what": "pages", "folder": "", "cursor": ""},
		"list_cards":      {"project": "ORB", "column": "todo", "assignee": "olive", "label": "", "due_by": "", "cursor": ""},
		"update_card":     {"ref": ref, "title": "New", "column": "todo", "due_on": ""},
		"comment_on_card": {"ref": ref, "body": "Hi", "reply_to": ""},
		"comment_on_page": {"id": page, "body": "Hi", "reply_to": ""},
		"write_page":      {"id": "", "title": "New", "body": "Hi", "folder": "", "owner": ""},
		"read_file":       {"id": ""},
		"read_messages":   {"channel": ChannelID(channel), "thread": "", "cursor": ""},
		"send_message":    {"channel": ChannelID(channel), "thread": "", "body": "Hi"},
		"react":           {"emoji": "👍", "id": "", "in": ChannelID(channel)},
		"delete_post":     {"id": "", "in": ref},
		"follow_up":       {"note": "Hi", "at": "2027-06-01T00:00:00Z", "cancel": ""},
		"keep_note":       {"text": "Hi", "project": "", "delete": ""},
	}
	var replies []*modeltest.Reply
	for _, odd := range []string{"a\x00b", "%_'\"\\", "-99999999999999999999", strings.Repeat("é", 5000)} {
		var calls []modeltest.Call
		for tool, arguments := range sound {
			for name := range arguments {
				spoiled := maps.Clone(arguments)
				spoiled[name] = odd
				calls = append(calls, modeltest.CallOf(tool, spoiled))
			}
		}
		replies = append(replies, modeltest.Calls(calls...))
	}
	w.Model.Script(append(replies, modeltest.Say("Done."))...)
	w.Owner.Say(w.Owner.Direct(ada), "Go")
	require.Equal(t, "answered", w.Ended(ada, 1)[0].Text("reason_code"))
}
