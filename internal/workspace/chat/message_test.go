package chat_test

import (
	"fmt"
	"net/url"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	. "github.com/deskmate/deskmate/internal/app/apptest"
	"github.com/deskmate/deskmate/internal/workspace/chat"
)

func TestMessagesPageBothWaysAndAroundOne(t *testing.T) {
	w := New(t)
	path := channel(w.Owner, Fields{"name": "launch"})
	require.Empty(t, w.Owner.Get(path+"/messages?around=latest").Texts("items"))
	var ids []string
	for i := range 8 {
		ids = append(ids, say(w.Owner, path, fmt.Sprint(i)))
	}
	page := func(query, bodies string) Response {
		t.Helper()
		got := w.Owner.Get(path + "/messages?limit=3&" + query)
		require.Equal(t, bodies, strings.Join(got.Texts("items.#.body"), ""))
		return got
	}
	require.Empty(t, page("", "012").Text("previous_cursor"))
	require.Empty(t, page("around=latest", "567").Text("next_cursor"))
	middle := page("around="+ids[3], "234")
	require.Empty(t, page("cursor="+middle.Text("previous_cursor"), "01").Text("previous_cursor"))
	require.Empty(t, page("cursor="+middle.Text("next_cursor"), "567").Text("next_cursor"))
	page("around="+reply(w.Owner, path, ids[5], "r").Text("id"), "456")
	w.Owner.Patch(path+"/reading", Fields{"unread_from": 3})
	page("around=unread", "123")

	for _, cursor := range []string{"nonsense", "9223372036854775807", "-9223372036854775808"} {
		w.Owner.Refused(422, "cursor", "GET "+path+"/messages?cursor="+cursor, nil)
	}
	w.Owner.Refused(404, "That message", "GET "+path+"/messages?around=nothing", nil)
}

func TestThreadsAreOneLevelDeepAndStayInTheirChannel(t *testing.T) {
	w := New(t)
	sam, kim := w.Person("sam", "member"), w.Person("kim", "member")
	path, other := channel(w.Owner, Fields{"name": "launch"}, sam, kim), channel(w.Owner, Fields{"name": "other"})
	root := say(w.Owner, path, "Root")
	first := reply(sam, path, root, "Reply").Text("id")
	second := reply(kim, path, first, "To the reply")

	require.Equal(t, root, second.Text("thread_id"))
	require.Equal(t, []string{"Reply", "To the reply"}, sam.Get(path+"/messages?thread_id="+root).Texts("items.#.body"))
	require.Equal(t, []string{"2"}, sam.Get(path+"/messages").Texts("items.#.reply_count"))
	require.Equal(t, []string{"reply", path + "?thread=" + root + "&message=" + second.Text("id")}, sam.Get("inbox").Texts("items.0.[kind,path]"))
	require.EqualValues(t, 2, w.Owner.Get("inbox").Get("unread").Int())

	sam.Delete(path + "/messages/" + first)
	sam.Delete(path + "/messages/" + first)
	require.Equal(t, []string{"1"}, sam.Get(path+"/messages").Texts("items.#.reply_count"))
	w.Owner.Refused(422, "no such message", "POST "+other+"/messages", Fields{"body": "Astray", "thread_id": root})
	w.Owner.Refused(404, "That message", "GET "+other+"/messages?thread_id="+root, nil)
}

func TestADeletedMessageIsGoneFromTheJournalSearchAndTheInbox(t *testing.T) {
	w := New(t)
	sam, kim := w.Person("sam", "member"), w.Person("kim", "member")
	path := channel(w.Owner, Fields{"name": "launch"}, sam, kim)
	id := say(sam, path, "@kim the password is heron")
	message := path + "/messages/" + id
	kim.Put(message+"/reactions/👀", nil)
	reply(kim, path, id, "Take that down")
	w.Owner.Refused(403, "Only its author", "PATCH "+message, Fields{"body": "Forged"})
	require.NotEmpty(t, sam.Patch(message, Fields{"body": "@kim it is still heron"}).Text("edited_at"))
	require.Equal(t, []string{"@kim it is still heron"}, kim.Get("inbox").Texts("items.#.excerpt"))
	w.Indexed()
	require.Len(t, kim.Search("heron").Texts("items"), 1)

	kim.Refused(403, "your own messages", "DELETE "+message, nil)
	w.Owner.Delete(message)

	require.Equal(t, []string{"", "true", "[]", "1"}, kim.Get(message).Texts("[body,deleted,reactions,reply_count]"))
	require.Empty(t, kim.Search("heron").Texts("items"))
	require.Empty(t, kim.Get("inbox").Texts("items"))
	replayed := w.Owner.Replay()
	replayed.Wait("message.deleted", "")
	require.NotContains(t, replayed.String(), "heron")
	sam.Refused(409, "deleted", "PATCH "+message, Fields{"body": "Back"})
}

func TestAllCallsThoseWhoHaveNotMutedOnce(t *testing.T) {
	w := New(t)
	sam, kim, outsider := w.Person("sam", "member"), w.Person("kim", "member"), w.Person("tom", "member")
	path := channel(w.Owner, Fields{"name": "launch"}, sam, kim)
	kim.Patch(path+"/reading", Fields{"muted": true})
	id := say(w.Owner, path, "@all and @tom, hello")
	w.Owner.Patch(path+"/messages/"+id, Fields{"body": "@all and @tom, hello again"})

	require.Equal(t, []string{"mention"}, sam.Get("inbox").Texts("items.#.kind"))
	for _, quiet := range []Client{kim, outsider, w.Owner} {
		require.Empty(t, quiet.Get("inbox").Texts("items"))
	}
	say(w.Owner, path, "@kim, you too")
	require.Equal(t, []string{"#launch"}, kim.Get("inbox").Texts("items.#.title"))
}

func TestAnAgentCannotCallAll(t *testing.T) {
	event := chat.MessageEvent{Message: chat.Message{Body: "@all", Author: chat.Participant{IsAgent: true}}}
	called, err := event.CalledByAll(t.Context(), nil)
	require.NoError(t, err)
	require.Empty(t, called)
}

func TestASendIsCheckedAndHappensOnce(t *testing.T) {
	w := New(t)
	path := channel(w.Owner, Fields{"name": "launch"}) + "/messages"
	w.Owner.Refused(422, "cannot be empty", "POST "+path, Fields{"body": " \n"})
	w.Owner.Refused(422, "the limit is 40000", "POST "+path, Fields{"body": strings.Repeat("字", chat.MaxBody+1)})
	once := Fields{"body": "On\x00ce", "client_id": "c-1"}
	require.Equal(t, w.Owner.Post(path, once).Text("id"), w.Owner.Post(path, once).Text("id"))
	require.Equal(t, []string{"Once"}, w.Owner.Get(path).Texts("items.#.body"))
}

func TestFilesGoWithTheirMessage(t *testing.T) {
	w := New(t)
	sam, kim := w.Person("sam", "member"), w.Person("kim", "member")
	path := direct(sam, kim) + "/messages"
	var ids []string
	for i := range 11 {
		ids = append(ids, sam.Upload(fmt.Sprint(i, ".txt"), []byte("heron")).Text("id"))
	}
	sam.Refused(422, "10 files", "POST "+path, Fields{"file_ids": ids})
	kim.Refused(422, "not an upload of yours", "POST "+path, Fields{"file_ids": ids[:1]})
	message := sam.Post(path, Fields{"file_ids": ids[:10]})

	require.EqualValues(t, 1, message.Get("number").Int(), "a refused message leaves no gap")
	require.Equal(t, ids[:10], kim.Get(path).Texts("items.0.files.#.id"))
	text := "files/" + ids[0] + "/text"
	kim.Get(text)
	w.Owner.Refused(404, "That file", "GET "+text, nil)
	require.Empty(t, sam.Delete(path+"/"+message.Text("id")).Texts("files"))
	kim.Refused(404, "That file", "GET "+text, nil)
}

func TestReactions(t *testing.T) {
	w := New(t)
	sam := w.Person("sam", "reader")
	path := channel(w.Owner, Fields{"name": "launch"}, sam)
	reactions := path + "/messages/" + say(w.Owner, path, "Shipped") + "/reactions/"
	sam.Put(reactions+"🎉", nil)
	sam.Put(reactions+"🎉", nil)
	require.Equal(t, []string{sam.ID, w.Owner.ID}, w.Owner.Put(reactions+"🎉", nil).Texts("reactions.0.member_ids"))
	require.Equal(t, []string{w.Owner.ID}, sam.Delete(reactions+"🎉").Texts("reactions.0.member_ids"))

	unusual := []string{"❤️", "👍🏽", "👩‍👩‍👧", "🇸🇪", "#️⃣", "‼️"}
	for _, emoji := range unusual {
		require.Contains(t, sam.Put(reactions+url.PathEscape(emoji), nil).Texts("reactions.#.emoji"), emoji)
	}
	for _, text := range []string{"yes", "1", "🎉 x", "\xff"} {
		sam.Refused(422, "one emoji", "PUT "+reactions+url.PathEscape(text), nil)
	}
	for i := range 29 - len(unusual) {
		sam.Put(reactions+string('😀'+rune(i)), nil)
	}
	sam.Refused(409, "30 different", "PUT "+reactions+"🚀", nil)
}

func TestTypingReachesTheChannel(t *testing.T) {
	w := New(t)
	sam := w.Person("sam", "member")
	path := channel(w.Owner, Fields{"name": "launch"}, sam)
	live := sam.Listen()
	w.Owner.Put(path+"/typing", Fields{})
	require.Equal(t, "Olive", live.Wait("typing.started", w.Owner.ID).Get("typing.name").String())
}

func TestACardAndItsMessageShowOnlyToTheirOwnReaders(t *testing.T) {
	w := New(t)
	sam, inChannel := w.Person("sam", "member", "ORB"), w.Person("kim", "member")
	path := channel(sam, Fields{"name": "walrus", "private": true}, inChannel)
	id := say(sam, path, "The heron is loose")
	message, live := path+"/messages/"+id, inChannel.Listen()
	inChannel.Refused(404, "ORB", "POST "+message+"/cards", Fields{"project_key": "ORB", "title": "Catch it"})
	sam.Post(message+"/cards", Fields{"project_key": "ORB", "title": "Catch it"})
	sam.Put(message+"/reactions/✅", nil)

	require.Equal(t, []string{"ORB-1", "Catch it"}, sam.Get(path+"/messages").Texts("items.0.cards.0.[ref,title]"))
	live.Wait("message.updated", "✅")
	require.NotContains(t, live.String()+inChannel.Get(message).Body, "ORB")
	require.Equal(t, "Made from [a chat message](/w/acme/"+path+"?message="+id+").", w.Owner.Get("cards/ORB-1").Text("description"))
}
