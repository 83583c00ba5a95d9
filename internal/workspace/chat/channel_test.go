package chat_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	. "github.com/deskmate/deskmate/internal/app/apptest"
)

// channel has its maker create a channel with some members, and returns its path.
func channel(maker Client, fields Fields, members ...Client) string {
	path := "channels/" + maker.Post("channels", fields).Text("id")
	for _, member := range members {
		maker.Put(path+"/members/"+member.ID, nil)
	}
	return path
}

func direct(from, to Client) string {
	return "channels/" + from.Post("dms", Fields{"member_id": to.ID}).Text("id")
}

// say returns the id of a new message.
func say(author Client, path, body string) string {
	return author.Post(path+"/messages", Fields{"body": body}).Text("id")
}

func reply(author Client, path, threadID, body string) Response {
	return author.Post(path+"/messages", Fields{"body": body, "thread_id": threadID})
}

func TestAPublicChannelIsFoundByAllAndReadByItsMembers(t *testing.T) {
	w := New(t)
	sam := w.Person("sam", "reader")
	path := channel(w.Owner, Fields{"name": " #Launch  Plan"})
	say(w.Owner, path, "Before Sam came")

	require.Equal(t, []string{"launch-plan", "false", "0"}, sam.Get("channels").Texts("items.0.[name,joined,last_number]"))
	sam.Refused(403, "Join #launch-plan", "GET "+path+"/messages", nil)
	sam.Refused(403, "Join #launch-plan", "POST "+path+"/messages", Fields{"body": "Hello"})
	sam.Put(path+"/members/"+sam.ID, nil)
	require.Equal(t, []string{"Before Sam came"}, sam.Get(path+"/messages").Texts("items.#.body"))
	require.Equal(t, []string{"true", "0", "2"}, sam.Get(path).Texts("[joined,unread,member_count]"))

	live := sam.Listen()
	sam.Delete(path + "/members/" + sam.ID)
	say(w.Owner, path, "After Sam left")
	w.Owner.Patch(path, Fields{"topic": "Marker"})
	live.Wait("channel.updated", "Marker")
	require.NotContains(t, live.String(), "After Sam left")
	sam.Refused(403, "create channels", "POST channels", Fields{"name": "mine"})
}

func TestPrivateChannelsAndDirectMessagesAreHiddenFromTheOwner(t *testing.T) {
	w := New(t)
	sam, kim := w.Person("sam", "member"), w.Person("kim", "member")
	live := w.Owner.Listen()
	for _, path := range []string{channel(sam, Fields{"name": "walrus", "private": true}, kim), direct(sam, kim)} {
		message := path + "/messages/" + say(sam, path, "@olive walrus")
		sam.Put(path+"/typing", Fields{})
		for request, body := range map[string]any{
			"GET " + path: nil, "GET " + path + "/messages": nil, "GET " + path + "/members": nil, "GET " + message: nil,
			"DELETE " + message: nil, "PUT " + message + "/reactions/👍": nil, "PUT " + path + "/members/" + w.Owner.ID: nil,
			"PATCH " + path: Fields{}, "PATCH " + path + "/reading": Fields{}, "PUT " + path + "/typing": Fields{},
			"POST " + path + "/messages": Fields{"body": "Hello"}, "POST " + message + "/cards": Fields{"project_key": "ORB", "title": "Leak"},
		} {
			w.Owner.Refused(404, "That channel", request, body)
		}
	}
	w.Indexed()
	live.Wait("card.created", "")
	require.ElementsMatch(t, []string{"#walrus", "Direct message"}, kim.Search("walrus").Texts("items.#.label"))
	require.Empty(t, w.Owner.Search("walrus").Texts("items"))
	require.Empty(t, w.Owner.Get("channels").Texts("items"))
	require.Empty(t, w.Owner.Get("inbox").Texts("items"))
	require.NotContains(t, live.String(), "channel")
	require.Equal(t, "walrus", w.Owner.Post("channels", Fields{"name": "walrus"}).Text("name"), "a refusal would give the name away")
}

func TestWhoMayChangeAChannel(t *testing.T) {
	w := New(t)
	sam, kim, tom := w.Person("sam", "member"), w.Person("kim", "member"), w.Person("tom", "commenter")
	path := channel(sam, Fields{"name": "launch"}, kim)
	channel(sam, Fields{"name": "taken"})
	say(sam, path, "heron")

	kim.Put(path+"/members/"+tom.ID, nil)
	tom.Refused(403, "who is in a channel", "PUT "+path+"/members/"+w.Owner.ID, nil)
	kim.Refused(403, "manage channels", "DELETE "+path+"/members/"+tom.ID, nil)
	kim.Refused(403, "manage channels", "PATCH "+path, Fields{"name": "mine"})
	sam.Refused(404, "That member", "PUT "+path+"/members/nobody", nil)
	sam.Refused(409, "already a channel", "PATCH "+path, Fields{"name": "Taken"})
	for _, name := range []string{"", "#", "a/b", strings.Repeat("x", 81)} {
		sam.Refused(422, "name", "PATCH "+path, Fields{"name": name})
	}
	sam.Delete(path + "/members/" + tom.ID)
	w.Owner.Put(path+"/members/"+w.Owner.ID, nil)
	w.Owner.Patch(path, Fields{"name": "发布"})

	require.Equal(t, []string{"kim", "olive", "sam"}, kim.Get(path+"/members").Texts("items.#.handle"))
	w.Indexed()
	require.Equal(t, []string{"#发布"}, kim.Search("heron").Texts("items.#.label"))
}

func TestAGuestHasOneChannelAndNoDirectMessages(t *testing.T) {
	w := New(t)
	gus, sam := w.Person("gus", "guest"), w.Person("sam", "member")
	theirs, other := channel(w.Owner, Fields{"name": "client"}, gus, sam), channel(w.Owner, Fields{"name": "team"}, sam)

	w.Owner.Put(theirs+"/members/"+gus.ID, nil)
	w.Owner.Refused(409, "only one", "PUT "+other+"/members/"+gus.ID, nil)
	sam.Refused(403, "manage channels", "PUT "+other+"/members/"+gus.ID, nil)
	gus.Refused(404, "That channel", "PUT "+other+"/members/"+gus.ID, nil)
	gus.Refused(403, "direct messages", "POST dms", Fields{"member_id": sam.ID})
	sam.Refused(422, "is a guest", "POST dms", Fields{"member_id": gus.ID})
	say(gus, theirs, "Hello")
	require.Equal(t, []string{"client"}, gus.Get("channels").Texts("items.#.name"))

	dm := direct(w.Owner, sam)
	w.Owner.Patch("members/"+sam.ID, Fields{"role": "guest"})
	require.Empty(t, sam.Get("channels").Texts("items"))
	sam.Refused(404, "That channel", "GET "+dm+"/messages", nil)
	w.Owner.Refused(422, "is a guest", "POST "+dm+"/messages", Fields{"body": "Still there?"})
}

func TestTwoMembersHaveOneDirectMessage(t *testing.T) {
	w := New(t)
	sam, ada := w.Person("sam", "reader"), Client{ID: w.Agent("ada", nil)}
	path := direct(sam, w.Owner)
	require.Equal(t, path, direct(w.Owner, sam))
	require.NotEqual(t, path, direct(sam, sam))
	say(sam, direct(sam, ada), "Hello, Ada")

	id := say(sam, path, "@olive hello")
	require.EqualValues(t, 1, w.Owner.Get(path).Get("unread").Int())
	require.Empty(t, w.Owner.Get("inbox").Texts("items"))
	reply(sam, path, id, "A reply is not unread, so it must be told")
	require.Equal(t, []string{"reply"}, w.Owner.Get("inbox").Texts("items.#.kind"))

	w.Owner.Refused(403, "your own messages", "DELETE "+path+"/messages/"+id, nil)
	w.Owner.Refused(403, "cannot change", "PUT "+path+"/members/"+ada.ID, nil)
	w.Owner.Refused(403, "no name", "PATCH "+path, Fields{"name": "ours"})
}

func TestADeactivatedPersonCannotBeReached(t *testing.T) {
	w := New(t)
	sam := w.Person("sam", "member")
	path, other, dm := channel(w.Owner, Fields{"name": "launch"}, sam), channel(w.Owner, Fields{"name": "other"}), direct(w.Owner, sam)
	say(sam, dm, "Goodbye")
	w.Owner.Post("members/"+sam.ID+"/deactivate", Fields{})

	require.Equal(t, []string{"olive"}, w.Owner.Get(path+"/members").Texts("items.#.handle"))
	require.EqualValues(t, 1, w.Owner.Get(path).Get("member_count").Int())
	require.Equal(t, []string{"Goodbye"}, w.Owner.Get(dm+"/messages").Texts("items.#.body"))
	w.Owner.Refused(422, "deactivated", "POST "+dm+"/messages", Fields{"body": "Still there?"})
	w.Owner.Refused(422, "deactivated", "PUT "+other+"/members/"+sam.ID, nil)
}

func TestAnArchivedChannelIsReadAndSearchedButNotWrittenIn(t *testing.T) {
	w := New(t)
	sam, kim := w.Person("sam", "member"), w.Person("kim", "member")
	path := channel(w.Owner, Fields{"name": "launch"}, sam)
	id := say(sam, path, "walrus")
	message := path + "/messages/" + id
	sam.Refused(403, "may not", "PATCH "+path, Fields{"archived": true})
	w.Owner.Patch(path, Fields{"archived": true})
	require.True(t, w.Owner.Patch(path, Fields{"archived": true}).Get("archived").Bool(), "repeating it is harmless")

	sam.Refused(409, "archived", "POST "+path+"/messages", Fields{"body": "Late"})
	sam.Refused(409, "archived", "POST "+path+"/messages", Fields{"body": "Late", "thread_id": id})
	sam.Refused(409, "archived", "PATCH "+message, Fields{"body": "Changed"})
	sam.Refused(409, "archived", "PUT "+message+"/reactions/🎉", nil)
	sam.Refused(409, "archived", "DELETE "+message, nil)
	sam.Refused(409, "archived", "PUT "+path+"/typing", Fields{})
	w.Owner.Refused(409, "archived", "PATCH "+path, Fields{"name": "other"})

	kim.Put(path+"/members/"+kim.ID, nil)
	w.Indexed()
	require.Equal(t, []string{"walrus"}, kim.Get(path+"/messages").Texts("items.#.body"))
	require.Equal(t, []string{id}, kim.Search("walrus").Texts("items.#.id"))

	w.Owner.Patch(path, Fields{"archived": false})
	say(sam, path, "Back")
	w.Owner.Refused(403, "direct message", "PATCH "+direct(w.Owner, sam), Fields{"archived": true})
}

func TestSearchAndTheInboxShowAChannelsNewName(t *testing.T) {
	w := New(t)
	sam := w.Person("sam", "member")
	path := channel(w.Owner, Fields{"name": "launch"}, sam)
	file := w.Owner.Upload("walrus.txt", []byte("Notes")).Text("id")
	w.Owner.Post(path+"/messages", Fields{"body": "@sam a walrus", "file_ids": []string{file}})
	Until(t, "the file is read", func() bool { return sam.Get("files/"+file+"/text").Text("status") == "ready" })
	w.Owner.Patch(path, Fields{"name": "release"})
	w.Indexed()
	require.Equal(t, []string{"#release", "#release"}, sam.Search("walrus").Texts("items.#.label"))
	require.Equal(t, []string{"#release"}, sam.Get("inbox").Texts("items.#.title"))
}
