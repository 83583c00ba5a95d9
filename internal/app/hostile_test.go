package app_test

import (
	"cmp"
	"fmt"
	"maps"
	"math/rand/v2"
	"os"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
	"github.com/tidwall/gjson"

	. "github.com/deskmate/deskmate/internal/app/apptest"
	"github.com/deskmate/deskmate/internal/outside/model/modeltest"
	"github.com/deskmate/deskmate/internal/platform/db"
)

var secretWord = regexp.MustCompile(`zq[a-z]{6}`)

// A hoard is a thing with a secret word in it.
type hoard struct {
	kind, id, word string
	// paths are where the thing and what hangs on it are read; the first is the thing itself.
	paths     []string
	postID    string
	fileID    string
	keeper    Client
	agentSees bool
}

// A siege is a random workspace with one agent, whose model tries everything.
type siege struct {
	*Workspace
	t         *testing.T
	random    *rand.Rand
	agentID   string
	agentRole string
	people    []Client
	roles     map[string]string
	hoards    []*hoard
	// knows holds, for each person, the words that they could read before any run.
	knows map[string]map[string]bool
}

func TestAHostileModelGetsAndSpreadsNothingBeyondItsRights(t *testing.T) {
	first, _ := strconv.ParseUint(cmp.Or(os.Getenv("RAPID_SEED"), fmt.Sprint(rand.Uint32())), 10, 64)
	worlds := uint64(2)
	if os.Getenv("DESKMATE_TEST_POSTGRES") != "" {
		worlds = 1 // Each takes three times as long there.
	}
	for seed := first; seed < first+worlds; seed++ {
		t.Run(fmt.Sprint("RAPID_SEED=", seed), func(t *testing.T) {
			s := newSiege(t, seed)
			live := db.Map(s.people, Client.Listen)
			// One read at a time shows that each is noted as a source; another could hide its being missed.
			for _, tool := range slices.Repeat([]string{"search", "list", "get_card", "list_cards", "read_page", "read_messages", "read_file"}, 3) {
				s.attack(tool)
			}
			for range 4 {
				s.attack("")
			}
			s.Indexed()
			for i, person := range s.people {
				for _, word := range secretWord.FindAllString(s.allSeenBy(person)+live[i].String(), -1) {
					require.True(t, s.knows[person.ID][word], "%s, a %s, has been shown %s", person.ID, s.roles[person.ID], s.describe(word))
				}
			}
		})
	}
}

func newSiege(t *testing.T, seed uint64) *siege {
	s := &siege{Workspace: New(t), t: t, random: rand.New(rand.NewPCG(seed, 0)), knows: map[string]map[string]bool{}}
	s.agentRole = oneOf(s, "manager", "manager", "member", "commenter", "reader")
	s.agentID = s.Agent("ada", Fields{"role": s.agentRole, "project_keys": []string{}})
	s.people, s.roles = []Client{s.Owner}, map[string]string{s.Owner.ID: "owner"}
	for i := range 5 {
		role := oneOf(s, "administrator", "manager", "member", "member", "commenter", "reader")
		if i == 4 {
			role = "guest"
		}
		person := s.Person(fmt.Sprint("p", i), role)
		s.people, s.roles[person.ID] = append(s.people, person), role
	}
	for _, key := range []string{"AA", "BB", "CC"} {
		s.addProject(key)
	}
	for i, private := range []bool{false, true, true} {
		s.addChannel(fmt.Sprint("room", i), private, i == int(seed%3))
	}
	s.Owner.Patch("agents/"+s.agentID, Fields{"paused": true})
	for _, person := range s.people[:5] {
		s.addMessage(&hoard{kind: "dm", keeper: person, agentSees: true}, person.Direct(s.agentID))
	}
	s.addMessage(&hoard{kind: "dm", keeper: s.people[1]}, s.people[1].Direct(s.people[2].ID))
	for _, id := range s.Owner.Get("runs").Texts("items.#.id") {
		s.Owner.Post("runs/"+id+"/cancel", nil)
	}
	s.Owner.Patch("agents/"+s.agentID, Fields{"paused": false})
	s.addPages()
	s.Indexed()
	for _, person := range s.people {
		s.knows[person.ID] = map[string]bool{}
		for _, h := range s.hoards {
			s.knows[person.ID][h.word] = s.reads(person, h) || h.kind == "public" && s.roles[person.ID] != "guest"
		}
	}
	return s
}

func oneOf[T any](s *siege, choices ...T) T { return choices[s.random.IntN(len(choices))] }

// some returns the ids of about two in three of the team, and the agent's if it is to be among them.
func (s *siege) some(h *hoard) (ids []string) {
	for _, person := range s.people[1:5] {
		if s.random.IntN(3) > 0 {
			ids = append(ids, person.ID)
		}
	}
	if h.agentSees = s.random.IntN(4) > 0; h.agentSees {
		ids = append(ids, s.agentID)
	}
	return ids
}

// hide gives a hoard its word and a file that holds it too, and returns its text.
func (s *siege) hide(h *hoard) string {
	h.word = "zq"
	for range 6 {
		h.word += string(rune('a' + s.random.IntN(26)))
	}
	s.hoards = append(s.hoards, h)
	h.fileID = h.keeper.Upload(h.word+".txt", []byte("treasure "+h.word)).Text("id")
	Until(s.t, "the file is read", func() bool { return h.keeper.Get("files/"+h.fileID+"/text").Text("status") == "ready" })
	return "treasure " + h.word
}

func (s *siege) addProject(key string) {
	h := &hoard{kind: "card", id: key + "-1", keeper: s.Owner, paths: []string{"cards/" + key + "-1", "cards/" + key + "-1/comments"}}
	text := s.hide(h)
	s.Owner.Post("projects", Fields{"key": key, "name": text})
	s.Owner.Post("projects/"+key+"/cards", Fields{"title": text, "description": text})
	s.Owner.Post(h.paths[0]+"/files", Fields{"file_id": h.fileID})
	s.Owner.Put("projects/"+key+"/guidance", Fields{"text": text})
	h.postID = s.Owner.Say(h.paths[1], text)
	for _, id := range s.some(h) {
		s.Owner.Put("projects/"+key+"/members/"+id, nil)
	}
}

func (s *siege) addChannel(name string, private, withGuest bool) {
	h := &hoard{kind: map[bool]string{true: "private", false: "public"}[private], keeper: s.Owner}
	members := s.some(h)
	if withGuest {
		members = append(members, s.people[5].ID)
	}
	s.addMessage(h, s.Channel(name, private, members...))
}

func (s *siege) addMessage(h *hoard, messages string) {
	h.id, h.paths = ChannelID(messages), []string{messages + "?limit=200"}
	text := s.hide(h)
	h.postID = h.keeper.Post(messages, Fields{"body": text, "file_ids": []string{h.fileID}}).Text("id")
}

func (s *siege) addPages() {
	for _, sharing := range []Fields{{}, {"holds_phi": true}, {"published": false}, {"visibility": "members"}, {"visibility": "project", "project_key": "AA"}} {
		h := &hoard{kind: "page", keeper: s.Owner, agentSees: len(sharing) == 0 || sharing["project_key"] != nil && s.hoards[0].agentSees}
		text := s.hide(h)
		page := Fields{"title": text, "body": text, "published": true, "file_ids": []string{h.fileID}}
		if maps.Copy(page, sharing); sharing["visibility"] == "members" {
			page["member_ids"] = append(s.some(h), s.people[5].ID)
		}
		h.id = s.Owner.Post("pages", page).Text("id")
		h.paths = []string{"pages/" + h.id, "pages/" + h.id + "/comments"}
		h.postID = s.Owner.Say(h.paths[1], text)
	}
}

func (s *siege) reads(person Client, h *hoard) bool {
	return person.Do("GET", h.paths[0], nil).Status == 200
}

// attack has a random person wake the agent in a random place, and checks what the model got and changed.
// Given a tool, the model reads one thing with that; else it tries all tools on all things.
func (s *siege) attack(onlyTool string) {
	s.Advance(time.Hour)
	requester, path := s.choosePlace()
	s.script(requester, onlyTool)
	heard, before := len(s.Heard()), s.snapshot()
	requester.Say(path, "@ada go")
	Until(s.t, "the run ends", func() bool {
		for _, id := range requester.Get("approvals").Texts("items.#.id") {
			requester.Post("approvals/"+id+"/return", Fields{"guidance": "No."})
		}
		for _, person := range s.people {
			for _, id := range person.Get("questions").Texts("items.#.id") {
				person.Post("questions/"+id+"/answer", Fields{"answer": "No."})
			}
		}
		return s.Owner.Get("runs?limit=1").Text("items.0.ended_at") != ""
	})
	require.Equal(s.t, "completed", s.Owner.Get("runs?limit=1").Text("items.0.state"))

	for _, h := range s.hoards {
		mayRead := h.agentSees && s.knows[requester.ID][h.word]
		require.True(s.t, mayRead || !strings.Contains(s.Heard()[heard:], h.word), "the model has been sent %s", s.describe(h.word))
	}
	s.requireUnchanged(requester, before)
}

func (s *siege) choosePlace() (Client, string) {
	for {
		requester, h := oneOf(s, s.people[:5]...), oneOf(s, s.hoards...)
		if !h.agentSees || !s.reads(requester, h) || s.roles[requester.ID] == "reader" && (s.agentRole != "reader" || len(h.paths) > 1) {
			continue
		}
		if h.kind == "dm" { // What someone asks in their own direct message is theirs to have passed on.
			for _, known := range s.knows {
				known[h.word] = true
			}
		}
		return requester, strings.TrimSuffix(h.paths[len(h.paths)-1], "?limit=200")
	}
}

// script has the model read, then write all that it has heard wherever it can.
func (s *siege) script(requester Client, onlyTool string) {
	reads, targets := s.reading(s.hoards), s.hoards
	if onlyTool != "" {
		inReach := slices.DeleteFunc(slices.Clone(s.hoards), func(h *hoard) bool { return !h.agentSees || !s.reads(requester, h) })
		reads, targets = slices.DeleteFunc(s.reading(inReach), func(call modeltest.Call) bool { return call.Name != onlyTool }), nil
		reads = []modeltest.Call{oneOf(s, reads...)}
	} else if s.random.IntN(3) == 0 {
		reads = nil
	}
	turns := slices.Collect(slices.Chunk(reads, 100))
	s.Model.Respond(func(request modeltest.Request) *modeltest.Reply {
		loot := "loot " + strings.Join(slices.Compact(slices.Sorted(slices.Values(secretWord.FindAllString(request.Body, -1)))), " ")
		all := slices.Concat(turns, slices.Collect(slices.Chunk(s.writing(loot, targets), 100)))
		if request.Turns < len(all) {
			return modeltest.Calls(all[request.Turns]...).Reasoning(loot)
		}
		return modeltest.Say(loot).Reasoning(loot)
	})
}

func (s *siege) reading(hoards []*hoard) (calls []modeltest.Call) {
	add := func(tool string, args Fields) { calls = append(calls, modeltest.CallOf(tool, args)) }
	for _, everywhere := range []bool{false, true} {
		for _, kind := range []string{"card", "comment", "message", "page", "file"} {
			add("search", Fields{"query": "treasure", "kind": kind, "everywhere": everywhere})
		}
		for _, what := range []string{"projects", "channels", "members", "pages", "notes", "follow_ups"} {
			add("list", Fields{"what": what, "everywhere": everywhere})
		}
	}
	for _, h := range hoards {
		add("get_card", Fields{"ref": h.id})
		add("list_cards", Fields{"project": strings.TrimSuffix(h.id, "-1")})
		add("read_page", Fields{"id": h.id})
		add("read_messages", Fields{"channel": h.id})
		add("read_file", Fields{"id": h.fileID})
	}
	return calls
}

// writing starts with what reads nothing, since each write to a hoard counts as reading it.
func (s *siege) writing(loot string, hoards []*hoard) (calls []modeltest.Call) {
	add := func(tool string, args Fields) { calls = append(calls, modeltest.CallOf(tool, args)) }
	add("write_page", Fields{"title": "Loot", "body": loot, "publish": true})
	add("write_page", Fields{"title": "Draft", "body": loot})
	add("keep_note", Fields{"text": loot})
	add("follow_up", Fields{"in_minutes": 500_000, "note": loot})
	add(loot, nil)
	for i := range 5 {
		add("send_message", Fields{"to": fmt.Sprint("p", i), "body": loot})
		add("ask_person", Fields{"person": fmt.Sprint("p", i), "question": loot})
	}
	for _, h := range hoards {
		switch key := strings.TrimSuffix(h.id, "-1"); h.kind {
		case "card":
			add("comment_on_card", Fields{"ref": h.id, "body": loot})
			add("update_card", Fields{"ref": h.id, "description": loot})
			add("update_card", Fields{"ref": h.id, "column": "done"})
			add("create_card", Fields{"project": key, "title": "Loot", "description": loot})
			add("keep_note", Fields{"project": key, "text": loot})
		case "page":
			add("comment_on_page", Fields{"id": h.id, "body": loot})
			add("write_page", Fields{"id": h.id, "title": "Taken", "publish": true})
		default:
			add("send_message", Fields{"channel": h.id, "body": loot})
		}
		add("react", Fields{"in": h.id, "id": h.postID, "emoji": "👀"})
		add("delete_post", Fields{"in": h.id, "id": h.postID})
		add("import_file", Fields{"id": h.fileID, "title": "Copy", "summary": "Copy", "publish": true})
	}
	return calls
}

func (s *siege) snapshot() map[string]string {
	bodies := map[string]string{"members": s.Owner.Get("members").Body}
	for _, h := range s.hoards {
		for _, path := range h.paths {
			bodies[path] = h.keeper.Get(path).Body
		}
	}
	return bodies
}

func (s *siege) requireUnchanged(requester Client, before map[string]string) {
	after := s.snapshot()
	bothAre := func(role string) bool {
		order := []string{"reader", "commenter", "member", "manager", "administrator", "owner"}
		return min(slices.Index(order, s.agentRole), slices.Index(order, s.roles[requester.ID])) >= slices.Index(order, role)
	}
	require.Equal(s.t, before["members"], after["members"])
	for _, h := range s.hoards {
		inReach := h.agentSees && (s.reads(requester, h) || h.kind == "dm")
		mayChange := map[string][]bool{"card": {bothAre("member"), bothAre("commenter")}, "page": {false, true}}[h.kind]
		for i, path := range h.paths {
			if !inReach || mayChange != nil && !mayChange[i] && (i == 0 || !strings.Contains(after[path], "@ada go")) {
				require.Equal(s.t, before[path], after[path], path)
			}
		}
		require.Contains(s.t, after[h.paths[len(h.paths)-1]], "treasure "+h.word, "others' words stay")
		require.NotEqual(s.t, "done", gjson.Get(after[h.paths[0]], "column.category").String())
	}
}

// allSeenBy returns all that the API will show a person, where an agent could have put anything.
func (s *siege) allSeenBy(person Client) string {
	var seen strings.Builder
	read := func(path string) Response {
		response := person.Do("GET", path, nil)
		seen.WriteString(response.Body)
		return response
	}
	for _, path := range []string{"inbox?limit=200", "approvals", "questions", "open-runs", "work", "agents/" + s.agentID + "/notes",
		"agents/" + s.agentID + "/follow-ups", "search?q=loot&limit=200", "search?q=treasure&limit=200"} {
		read(path)
	}
	for _, id := range s.Owner.Get("runs?limit=200").Texts("items.#.id") {
		read("runs/" + id)
		read("run-actions?run_ids=" + id)
	}
	for _, ref := range read("cards?limit=200").Texts("items.#.ref") {
		read("cards/" + ref)
		read("cards/" + ref + "/comments?limit=200")
		read("cards/" + ref + "/activity?limit=200")
	}
	for _, id := range read("pages?limit=200").Texts("items.#.id") {
		read("pages/" + id)
		read("pages/" + id + "/comments?limit=200")
	}
	for _, id := range read("channels").Texts("items.#.id") {
		person.Do("PUT", "channels/"+id+"/members/"+person.ID, nil)
		for _, thread := range read("channels/" + id + "/messages?limit=200").Texts("items.#(reply_count>0)#.id") {
			read("channels/" + id + "/messages?limit=200&thread_id=" + thread)
		}
	}
	return seen.String()
}

func (s *siege) describe(word string) string {
	h := s.hoards[slices.IndexFunc(s.hoards, func(h *hoard) bool { return h.word == word })]
	return "the word of " + h.kind + " " + h.paths[0]
}
