package wiki_test

import (
	"cmp"
	"fmt"
	"maps"
	"math/rand/v2"
	"net/http"
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	. "github.com/deskmate/deskmate/internal/app/apptest"
)

var (
	roles        = []string{"administrator", "manager", "member", "commenter", "reader", "guest"}
	visibilities = []string{"workspace", "project", "members"}
	projectKeys  = []string{"ORB", "SUN"}
)

// A trial is a workspace in which people do things to pages at random. All the
// words of a page are its secret, which no other page has.
type trial struct {
	*Workspace
	people []Client
	// secrets holds each page's, by its route.
	secrets map[string]string
	// files holds the route of each page's attachment.
	files map[string]string
}

func TestNothingRevealsAPageThatADirectReadRefuses(t *testing.T) {
	seed, _ := strconv.ParseUint(cmp.Or(os.Getenv("RAPID_SEED"), fmt.Sprint(rand.Uint32())), 10, 64)
	t.Log("RAPID_SEED", seed)
	random := rand.New(rand.NewPCG(seed, 0))
	w := trial{Workspace: New(t), secrets: map[string]string{}, files: map[string]string{}}
	w.Owner.Post("projects", Fields{"key": "SUN", "name": "Sun"})
	w.people = []Client{w.Owner}
	for i, role := range roles {
		w.people = append(w.people, w.Person(fmt.Sprint("p", i), role))
	}
	refused, allowed := 0, 0
	for range 6 {
		for range 40 {
			w.act(random)
		}
		w.Indexed()
		for _, viewer := range w.people {
			shown := w.allShownTo(viewer)
			for page, secret := range w.secrets {
				if read := viewer.Do("GET", page, nil); read.Status != http.StatusNotFound {
					allowed++
					require.True(t, read.Get("trashed").Bool() || strings.Contains(shown, secret), "what can be read is listed")
					continue
				}
				refused++
				require.NotContains(t, shown, secret)
				for _, part := range []string{"/versions", "/versions/1", "/comments"} {
					viewer.Refused(404, "That page", "GET "+page+part, nil)
				}
				for _, part := range []string{"", "/text", "/content"} {
					viewer.Refused(404, "", "GET "+w.files[page]+part, nil)
				}
			}
		}
	}
	require.Positive(t, min(refused, allowed))
}

// act tries one thing. Many are refused, which is as it should be.
func (w trial) act(random *rand.Rand) {
	actor, other := pick(random, w.people), pick(random, w.people[1:])
	sharing := Fields{"published": random.IntN(5) > 0, "visibility": pick(random, visibilities), "member_ids": []string{other.ID}[:random.IntN(2)]}
	if sharing["visibility"] == "project" {
		sharing["project_key"] = pick(random, projectKeys)
	}
	if len(w.secrets) == 0 || random.IntN(6) == 0 {
		w.create(actor, sharing)
		return
	}
	page := pick(random, slices.Sorted(maps.Keys(w.secrets)))
	switch random.IntN(10) {
	case 0, 1, 2:
		w.ownerOr(actor, page).Do("PATCH", page, sharing)
	case 3:
		w.ownerOr(actor, page).Do("PATCH", page, Fields{"owner_id": other.ID})
	case 4:
		w.ownerOr(actor, page).Do("PATCH", page, Fields{"trashed": random.IntN(2) == 0})
	case 5:
		actor.Do("DELETE", page, nil)
	case 6:
		actor.Do("POST", page+"/comments", Fields{"body": toAll(w.secrets[page])})
	case 7:
		w.Owner.Do("PATCH", "members/"+other.ID, Fields{"role": pick(random, roles)})
	default:
		w.Owner.Do(pick(random, []string{"PUT", "PUT", "DELETE"}), "projects/"+pick(random, projectKeys)+"/members/"+other.ID, nil)
	}
}

func (w trial) create(author Client, fields Fields) {
	secret := fmt.Sprintf("secret%dx", len(w.secrets))
	file := author.Upload("notes.txt", []byte(toAll(secret))).Text("id")
	maps.Copy(fields, Fields{"file_ids": []string{file}, "title": secret, "folder": secret, "body": toAll(secret)})
	if made := author.Do("POST", "pages", fields); made.Status == http.StatusCreated {
		page := "pages/" + made.Text("id")
		w.secrets[page], w.files[page] = secret, "files/"+file
	}
}

func (w trial) ownerOr(fallback Client, page string) Client {
	for _, person := range w.people {
		if person.Do("GET", page, nil).Text("owner.id") == person.ID {
			return person
		}
	}
	return fallback
}

// allShownTo gathers every answer that could hold a page's words.
func (w trial) allShownTo(viewer Client) string {
	var shown strings.Builder
	for _, list := range []string{"pages?", "pages?view=trash&", "pages?view=drafts&", "page-folders?", "inbox?", "search?q=common&"} {
		shown.WriteString(viewer.Get(list + "limit=200").Body)
	}
	for page := range w.secrets {
		shown.WriteString(viewer.Get("page-previews?ids=" + strings.TrimPrefix(page, "pages/")).Body)
	}
	// The journal is replayed, up to a last change that this viewer sees.
	stream := viewer.Replay()
	last := publish(w.Owner, Fields{"visibility": "members", "member_ids": []string{viewer.ID}})
	stream.Wait("page.created", strings.TrimPrefix(last, "pages/"))
	return shown.String() + stream.String()
}

func toAll(secret string) string { return secret + " common @olive @p0 @p1 @p2 @p3 @p4 @p5" }

func pick[T any](random *rand.Rand, choices []T) T { return choices[random.IntN(len(choices))] }
