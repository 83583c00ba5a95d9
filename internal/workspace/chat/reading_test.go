package chat_test

import (
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	. "github.com/deskmate/deskmate/internal/app/apptest"
	"github.com/deskmate/deskmate/internal/platform/db"
)

// A model counts what is unread the slow way, by looking at every message.
type model struct {
	messages []*said
	// readers holds those who are in the channel, by handle.
	readers map[string]*reader
}

type said struct {
	id, author, body string
}

type reader struct {
	read  int
	muted bool
}

func (m model) counts(handle string) (unread, mentions int64) {
	reader := m.readers[handle]
	if reader == nil {
		return 0, 0
	}
	for _, message := range m.messages[reader.read:] {
		words := strings.Fields(message.body)
		if len(words) > 0 {
			unread++
		}
		if message.author != handle && (slices.Contains(words, "@"+handle) || !reader.muted && slices.Contains(words, "@all")) {
			mentions++
		}
	}
	return unread, mentions
}

func TestUnreadCountsMatchAModel(t *testing.T) {
	w := New(t)
	team := map[string]Client{"olive": w.Owner, "sam": w.Person("sam", "manager"), "kim": w.Person("kim", "manager")}
	handles := slices.Sorted(maps.Keys(team))
	bodies := rapid.SampledFrom([]string{"plain", "@sam", "@kim @olive", "@all", "@all @sam", "`@kim`"})

	rapid.Check(t, func(t *rapid.T) {
		path := channel(w.Owner, Fields{"name": db.NewID()}, team["sam"])
		m := model{readers: map[string]*reader{"olive": {}, "sam": {}}}
		anyReader := func(t *rapid.T) string {
			return rapid.SampledFrom(slices.Sorted(maps.Keys(m.readers))).Draw(t, "reader")
		}
		anyMessage := func(t *rapid.T) *said {
			standing := slices.DeleteFunc(slices.Clone(m.messages), func(message *said) bool { return message.body == "" || m.readers[message.author] == nil })
			if len(standing) == 0 {
				t.Skip("no message")
			}
			return rapid.SampledFrom(standing).Draw(t, "message")
		}
		send := func(t *rapid.T) {
			author, body := anyReader(t), bodies.Draw(t, "body")
			m.messages = append(m.messages, &said{id: say(team[author], path, body), author: author, body: body})
			m.readers[author].read = len(m.messages)
		}
		t.Repeat(map[string]func(*rapid.T){
			"send": send, "send more": send,
			"reply": func(t *rapid.T) { reply(team[anyReader(t)], path, anyMessage(t).id, bodies.Draw(t, "body")) },
			"edit": func(t *rapid.T) {
				message := anyMessage(t)
				message.body = bodies.Draw(t, "body")
				team[message.author].Patch(path+"/messages/"+message.id, Fields{"body": message.body})
			},
			"delete": func(t *rapid.T) {
				message := anyMessage(t)
				team[anyReader(t)].Delete(path + "/messages/" + message.id)
				message.body = ""
			},
			"read": func(t *rapid.T) {
				handle, number := anyReader(t), rapid.IntRange(0, len(m.messages)+2).Draw(t, "number")
				team[handle].Patch(path+"/reading", Fields{"read_up_to": number})
				m.readers[handle].read = max(m.readers[handle].read, min(number, len(m.messages)))
			},
			"mark unread": func(t *rapid.T) {
				handle, number := anyReader(t), rapid.IntRange(1, len(m.messages)+2).Draw(t, "number")
				team[handle].Patch(path+"/reading", Fields{"unread_from": number})
				m.readers[handle].read = min(m.readers[handle].read, number-1)
			},
			"mute or unmute": func(t *rapid.T) {
				handle := anyReader(t)
				m.readers[handle].muted = !m.readers[handle].muted
				team[handle].Patch(path+"/reading", Fields{"muted": m.readers[handle].muted})
			},
			"join or leave": func(*rapid.T) {
				kim := team["kim"]
				if m.readers["kim"] == nil {
					kim.Put(path+"/members/"+kim.ID, nil)
					m.readers["kim"] = &reader{read: len(m.messages)}
				} else {
					kim.Delete(path + "/members/" + kim.ID)
					delete(m.readers, "kim")
				}
			},
			"": func(t *rapid.T) {
				handle := rapid.SampledFrom(handles).Draw(t, "viewer")
				unread, mentions := m.counts(handle)
				got := team[handle].Get(path)
				require.Equal(t, []int64{unread, mentions}, []int64{got.Get("unread").Int(), got.Get("mentions").Int()})
			},
		})
	})
}

func TestReadingAChannelReadsItsMentionsInTheInbox(t *testing.T) {
	w := New(t)
	sam := w.Person("sam", "member")
	path := channel(w.Owner, Fields{"name": "launch"}, sam)
	reply(w.Owner, path, say(w.Owner, path, "@sam seen"), "@sam in a thread")
	say(w.Owner, path, "@sam further down")

	sam.Patch(path+"/reading", Fields{"read_up_to": 1})
	require.Equal(t, []string{"@sam further down", "@sam in a thread"}, sam.Get("inbox?unread=true").Texts("items.#.excerpt"))
}
