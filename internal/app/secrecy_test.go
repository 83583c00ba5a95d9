package app_test

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"net/http"
	"os"
	"path"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	. "github.com/deskmate/deskmate/internal/app/apptest"
)

var (
	trialRoles    = []string{"administrator", "manager", "member", "member", "commenter", "reader", "guest"}
	trialProjects = []string{"ORB", "SUN", "SKY"}
)

// A secret is a card or a message. It, its file and its replies hold a word that nothing else does.
type secret struct {
	word, route, file string
	// place is a message's channel, or empty.
	place string
}

// A trial is a workspace whose people act at random. Much is refused, which is as it should be.
type trial struct {
	*Workspace
	random   *rand.Rand
	people   []Client
	channels []string
	secrets  []secret
}

func TestNothingRevealsACardOrMessageThatADirectReadRefuses(t *testing.T) {
	seed, _ := strconv.ParseUint(cmp.Or(os.Getenv("RAPID_SEED"), fmt.Sprint(rand.Uint32())), 10, 64)
	t.Log("RAPID_SEED", seed)
	w := newTrial(t, seed)
	refused, allowed := 0, 0
	for round := range 6 {
		for range 20 {
			w.changeRights()
		}
		for range 40 {
			w.write()
		}
		// A transfer ends replays from before it, so the first rounds go without.
		for range max(0, round-3) * 5 {
			w.Owner.Do("POST", pick(w, w.secrets).route+"/transfer", Fields{"project": pick(w, trialProjects)})
		}
		w.Indexed()
		for _, viewer := range w.people {
			shown := w.allListedTo(viewer) + w.replayTo(viewer)
			for _, secret := range w.secrets {
				if read := viewer.Do("GET", secret.route, nil); read.Status == http.StatusOK {
					allowed++
					require.True(t, strings.Contains(shown, secret.word), "what can be read is listed: %s", read.Body)
					continue
				}
				refused++
				require.NotContains(t, shown, secret.word)
				for _, route := range []string{secret.file, secret.file + "/text", secret.file + "/content", secret.route + "/comments", secret.route + "/activity", secret.route + "/time"} {
					viewer.Refused(404, "", "GET "+route, nil)
				}
			}
		}
	}
	require.Positive(t, min(refused, allowed))
}

func newTrial(t *testing.T, seed uint64) *trial {
	w := &trial{Workspace: New(t), random: rand.New(rand.NewPCG(seed, 0))}
	for _, key := range trialProjects[1:] {
		w.Owner.Post("projects", Fields{"key": key, "name": key})
	}
	w.people = []Client{w.Owner}
	for i, role := range trialRoles {
		w.people = append(w.people, w.Person(fmt.Sprint("p", i), role))
	}
	for i, person := range w.people[:4] {
		w.channels = append(w.channels,
			"channels/"+person.Post("channels", Fields{"name": fmt.Sprint("room", i), "private": i > 0}).Text("id"),
			"channels/"+person.Post("dms", Fields{"member_id": w.people[i+2].ID}).Text("id"))
	}
	w.addCard(w.Owner)
	return w
}

func (w *trial) changeRights() {
	member, joinOrLeave := "members/"+pick(w, w.people[1:]).ID, pick(w, []string{"PUT", "PUT", "DELETE"})
	switch w.random.IntN(6) {
	case 0:
		w.Owner.Do("PATCH", member, Fields{"role": pick(w, trialRoles)})
	case 1:
		action := pick(w, []string{"comment", "create_cards", "approve_timesheets", "manage_channels", "manage_projects"})
		w.Owner.Do("PUT", "rights/"+pick(w, trialRoles)+"/"+action, Fields{"allowed": w.random.IntN(3) > 0})
	case 2, 3:
		pick(w, w.people[:4]).Do(joinOrLeave, pick(w, w.channels)+"/"+member, nil)
	default:
		w.Owner.Do(joinOrLeave, "projects/"+pick(w, trialProjects)+"/"+member, nil)
	}
}

func (w *trial) write() {
	actor, secret := pick(w, w.people), pick(w, w.secrets)
	switch choice := w.random.IntN(6); {
	case choice == 0:
		w.addCard(actor)
	case choice < 3:
		w.addMessage(actor)
	case secret.place != "":
		actor.Do("POST", secret.place+"/messages", Fields{"body": toAll(secret.word), "thread_id": path.Base(secret.route)})
	default:
		actor.Do("POST", secret.route+"/comments", Fields{"body": toAll(secret.word)})
		actor.Do("PATCH", secret.route, Fields{"assignee_id": pick(w, w.people).ID})
		actor.Do("POST", secret.route+"/time", Fields{"day": trialDay, "minutes": 5, "note": secret.word})
	}
}

const trialDay = "2026-03-02"

func (w *trial) addCard(author Client) {
	word := w.nextWord()
	made := author.Do("POST", "projects/"+pick(w, trialProjects)+"/cards", Fields{"title": word, "description": toAll(word)})
	if made.Status == http.StatusCreated {
		route, file := "cards/"+made.Text("ref"), w.Owner.Upload(word+".txt", []byte(toAll(word))).Text("id")
		w.Owner.Post(route+"/files", Fields{"file_id": file})
		w.secrets = append(w.secrets, secret{word: word, route: route, file: "files/" + file})
	}
}

func (w *trial) addMessage(author Client) {
	word, channel := w.nextWord(), pick(w, w.channels)
	// The upload's own event goes to its uploader, who may later leave the channel, so its name is no secret.
	file := author.Upload("notes.txt", []byte(toAll(word))).Text("id")
	if sent := author.Do("POST", channel+"/messages", Fields{"body": toAll(word), "file_ids": []string{file}}); sent.Status == http.StatusCreated {
		w.secrets = append(w.secrets, secret{word: word, route: channel + "/messages/" + sent.Text("id"), file: "files/" + file, place: channel})
	}
}

func (w *trial) nextWord() string { return fmt.Sprintf("secret%dx", w.random.Uint32()) }

// allListedTo gathers every list that could hold a secret.
func (w *trial) allListedTo(viewer Client) string {
	lists := []string{"cards?", "inbox?", "search?q=common&", "channels?", "audit-log?", "timesheets?"}
	for _, key := range trialProjects {
		lists = append(lists, "projects/"+key+"/cards?")
	}
	for _, channel := range w.channels {
		lists = append(lists, channel+"/messages?")
	}
	var shown strings.Builder
	for _, list := range lists {
		shown.WriteString(viewer.Do("GET", list+"limit=200", nil).Body)
	}
	for _, person := range w.people {
		shown.WriteString(viewer.Do("GET", "members/"+person.ID+"/timesheets/"+trialDay, nil).Body)
	}
	return shown.String()
}

// replayTo gathers all the events that can be replayed, up to a last change that the viewer sees.
func (w *trial) replayTo(viewer Client) string {
	stream := viewer.Replay()
	page := w.Owner.Post("pages", Fields{"title": "Last", "published": true, "visibility": "members", "member_ids": []string{viewer.ID}})
	stream.Wait("page.created", page.Text("id"))
	return stream.String()
}

func toAll(word string) string { return word + " common @olive @p0 @p1 @p2 @p3 @p4 @p5 @p6" }

func pick[T any](w *trial, choices []T) T { return choices[w.random.IntN(len(choices))] }
