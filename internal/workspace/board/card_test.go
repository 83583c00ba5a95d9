package board_test

import (
	"fmt"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	. "github.com/deskmate/deskmate/internal/app/apptest"
)

func TestACardStartsInTodoAndIsFoundInAnyCase(t *testing.T) {
	w := New(t)
	card := w.Owner.Post("projects/orb/cards", Fields{"title": " Two\nlines\x00 ", "description": "  <b>kept</b> as typed\n"})
	require.Equal(t, "ORB-1", card.Text("ref"))
	require.Equal(t, "Two lines", card.Text("title"))
	require.Equal(t, "todo", card.Text("column.category"))
	require.JSONEq(t, card.Body, w.Owner.Get("cards/orb-1").Body)
	for _, word := range []string{"IN PROGRESS", "in_progress", "in-progress"} {
		require.Equal(t, "In progress", w.Owner.Patch("cards/ORB-1", Fields{"column": word}).Text("column.name"))
	}
}

func TestABadCardIsRefusedByNameAndLeavesNothing(t *testing.T) {
	w := New(t)
	otto := w.Person("otto", "member")
	for cause, fields := range map[string]Fields{
		"title cannot be empty":    {"title": " \t"},
		"the limit is 500":         {"title": strings.Repeat("é", 501)},
		"the limit is 100000":      {"title": "a", "description": strings.Repeat("x", 100_001)},
		"Its columns are Backlog":  {"title": "a", "column": "later"},
		"not a member of ORB":      {"title": "a", "assignee_id": otto.ID},
		"no card ORB-9":            {"title": "a", "after": "ORB-9"},
		"colour: unexpected":       {"title": "a", "colour": "red"},
		"priority: expected value": {"title": "a", "priority": "soon"},
		"title: expected string":   {"title": 7},
		"required property title":  {},
	} {
		w.Owner.Refused(422, cause, "POST projects/ORB/cards", fields)
	}
	ref := w.Card(nil)
	require.Equal(t, "ORB-1", ref)
	w.Owner.Refused(422, "no column", "PATCH cards/"+ref, Fields{"title": "Half", "column": "later"})
	require.NotEqual(t, "Half", w.Owner.Get("cards/"+ref).Text("title"))
	for _, ref := range []string{"ORB-2", "ORB", "ORB-x", "ORB-99999999999999999999", "%00", "%ff-1"} {
		w.Owner.Refused(404, "does not exist", "GET cards/"+ref, nil)
	}
}

func TestAStaleDescriptionIsRefusedButOtherFieldsNeverConflict(t *testing.T) {
	w := New(t)
	path := "cards/" + w.Card(Fields{"description": "First"})
	w.Owner.Patch(path, Fields{"column": "review", "title": "Moved meanwhile"})
	w.Owner.Post(path+"/comments", Fields{"body": "And commented"})
	w.Owner.Patch(path, Fields{"description": "Second", "description_version": 1})
	stale := w.Owner.Refused(409, "changed the description", "PATCH "+path, Fields{"description": "Mine", "description_version": 1})
	require.Equal(t, "Second", stale.Text("current.description"))
	w.Owner.Patch(path, Fields{"description": "Second and mine", "description_version": stale.Get("current.description_version").Int()})
}

func TestTheBoardMatchesAModelOfIt(t *testing.T) {
	w, boards := New(t), 0
	columns := []string{"backlog", "todo", "done"}
	rapid.Check(t, func(t *rapid.T) {
		boards++
		key := fmt.Sprint("P", boards)
		w.Owner.Post("projects", Fields{"key": key, "name": key})
		board, refs := map[string][]string{}, []string{}
		take := func(ref string) {
			for name := range board {
				board[name] = slices.DeleteFunc(board[name], func(other string) bool { return other == ref })
			}
		}
		for range rapid.IntRange(1, 12).Draw(t, "steps") {
			column := rapid.SampledFrom(columns).Draw(t, "column")
			if len(refs) == 0 || rapid.Bool().Draw(t, "create") {
				ref := w.Owner.Post("projects/"+key+"/cards", Fields{"title": "A", "column": column}).Text("ref")
				refs, board[column] = append(refs, ref), append(board[column], ref)
				continue
			}
			ref := rapid.SampledFrom(refs).Draw(t, "card")
			take(ref)
			if rapid.IntRange(0, 4).Draw(t, "archive") == 0 {
				w.Owner.Patch("cards/"+ref, Fields{"archived": true})
				continue
			}
			index := rapid.IntRange(0, len(board[column])).Draw(t, "index")
			w.Owner.Patch("cards/"+ref, Fields{"column": column, "archived": false, "after": append([]string{""}, board[column]...)[index]})
			board[column] = slices.Insert(board[column], index, ref)
		}
		wanted := slices.Concat(board["backlog"], board["todo"], board["done"])
		require.Equal(t, strings.Join(wanted, " "), strings.Join(allPages(w, "projects/"+key+"/cards?limit=3"), " "))
		project := w.Owner.Get("projects/" + key)
		for _, column := range columns {
			require.EqualValues(t, len(board[column]), project.Get(`columns.#(category=="`+column+`").card_count`).Int())
		}
		require.EqualValues(t, len(refs)-len(wanted), w.Owner.Get("projects/"+key+"/cards?archived=true").Get("total").Int())
	})
}

func TestSplittingOneGapForEverKeepsOrderAndShortRanks(t *testing.T) {
	w := New(t)
	live := w.Owner.Listen()
	order, index := []string{w.Card(nil), w.Card(nil)}, 1
	for i := range 300 {
		order = slices.Insert(order, index, w.Card(Fields{"after": order[index-1]}))
		index += i % 2
	}
	require.Equal(t, order, allPages(w, "projects/ORB/cards?limit=200"))
	for _, rank := range w.Owner.Get("projects/ORB/cards?limit=200").Texts("items.#.rank") {
		require.LessOrEqual(t, len(rank), 64)
	}
	live.Wait("column.reranked", "")
}

func TestCardsMadeAtOnceGetANumberEach(t *testing.T) {
	w := New(t)
	var makers sync.WaitGroup
	for range 60 {
		makers.Go(func() { w.Owner.Do("POST", "projects/ORB/cards", Fields{"title": "A"}) })
	}
	makers.Wait()
	refs := allPages(w, "projects/ORB/cards?column=todo")
	require.Len(t, refs, 60)
	require.Equal(t, "ORB-60", refs[59])
}

func TestActivityNamesWhoChangedWhat(t *testing.T) {
	w := New(t)
	sam := w.Person("sam", "member", "ORB")
	other, ref := w.Card(nil), w.Card(Fields{"description": "A secret"})
	sam.Patch("cards/"+ref, Fields{"after": nil})
	card := sam.Patch("cards/"+ref, Fields{"column": "review", "assignee_id": w.Owner.ID, "description": "None"})
	require.Equal(t, sam.ID, card.Text("assigned_by_id"))
	sam.Patch("cards/"+ref, Fields{"column": "review"})
	history := w.Owner.Get("cards/" + ref + "/activity")
	require.Equal(t, []string{sam.ID}, history.Texts("items.#.actor_id"))
	require.JSONEq(t, `[{"field":"assignee","from":"","to":"`+w.Owner.ID+`"},{"field":"column","from":"Todo","to":"Review"},
		{"field":"description","from":"","to":""}]`, history.Get("items.0.changes").Raw)

	replayed := sam.Replay()
	replayed.Wait("card.updated", `"description":`)
	require.NotContains(t, replayed.String(), "A secret")

	require.Equal(t, []string{ref}, sam.Get("projects/ORB/cards?assignee_id="+w.Owner.ID).Texts("items.#.ref"))
	require.Empty(t, sam.Patch("cards/"+ref, Fields{"assignee_id": nil}).Text("assignee_id"))
	require.Equal(t, "Todo", sam.Patch("cards/"+ref, Fields{"after": other}).Text("column.name"))
}

func allPages(w *Workspace, path string) (refs []string) {
	for cursor := ""; ; {
		page := w.Owner.Get(path + "&cursor=" + cursor)
		refs = append(refs, page.Texts("items.#.ref")...)
		if cursor = page.Text("next_cursor"); cursor == "" {
			return refs
		}
	}
}
