package calendar_test

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/jonboulle/clockwork"
	"github.com/stretchr/testify/require"

	"github.com/deskmate/deskmate/internal/access"
	. "github.com/deskmate/deskmate/internal/app/apptest"
	"github.com/deskmate/deskmate/internal/platform/bus"
	"github.com/deskmate/deskmate/internal/platform/db/dbtest"
	"github.com/deskmate/deskmate/internal/platform/journal"
	"github.com/deskmate/deskmate/internal/platform/secret"
	"github.com/deskmate/deskmate/internal/workspace/calendar"
	"github.com/deskmate/deskmate/internal/workspace/people"
)

const march = "calendar?from=2027-03-01&to=2027-03-31"

func TestEventsAndNotesAreTheirOwnersAlone(t *testing.T) {
	w := New(t)
	sam, live := w.Person("sam", "reader"), w.Owner.Listen()
	event := func(start, end string, allDay bool) Fields {
		return Fields{"title": "Dentist", "all_day": allDay, "starts_at": "2027-" + start + ":00:00Z", "ends_at": "2027-" + end + ":00:00Z"}
	}
	sam.Refused(422, "end after it starts", "POST calendar/events", event("03-02T10", "03-02T09", false))
	sam.Refused(422, "midnight", "POST calendar/events", event("03-02T10", "03-03T00", true))
	path := "calendar/events/" + sam.Post("calendar/events", event("05-02T10", "05-02T11", false)).Text("id")
	require.Empty(t, sam.Get(march).Texts("events"))
	sam.Put(path, event("02-20T00", "03-03T00", true))

	sam.Put("calendar/notes/2027-03-02", Fields{"version": 0, "body": "From the laptop"})
	stale := sam.Refused(409, "changed elsewhere", "PUT calendar/notes/2027-03-02", Fields{"version": 0, "body": "From the phone"})
	require.Equal(t, "From the laptop", stale.Text("current.body"))
	require.Equal(t, []string{"Dentist", "2027-03-02"}, sam.Get(march).Texts("[events.0.title,days_with_notes.0]"))

	require.JSONEq(t, `{"events":[],"days_with_notes":[],"feeds":[]}`, w.Owner.Get(march).Body)
	require.Empty(t, w.Owner.Get("calendar/notes/2027-03-02").Text("body"))
	w.Owner.Refused(404, "event", "PUT "+path, event("03-02T10", "03-02T11", false))
	w.Owner.Refused(404, "event", "DELETE "+path, nil)
	live.Wait("card.created", w.Card(nil))
	require.Empty(t, live.Events("calendar"))
}

func TestAFeedOnAPrivateAddressIsNeverFetched(t *testing.T) {
	w := New(t)
	inside := httptest.NewServer(http.HandlerFunc(func(http.ResponseWriter, *http.Request) { t.Error("it was fetched") }))
	defer inside.Close()
	refusal := w.Owner.Refused(422, "could not be read", "POST calendar/feeds", Fields{"name": "Inside", "url": inside.URL + "/secret-path"})
	require.NotContains(t, refusal.Body, "secret-path")
	w.Owner.Refused(422, "must start with", "POST calendar/feeds", Fields{"name": "File", "url": "file:///etc/passwd"})
}

// The server's own client would refuse loopback, so this builds Feeds with a plain one.
func TestAFeedIsReadAgainAfterAnHourAndKeepsItsEventsIfThatFails(t *testing.T) {
	var edition atomic.Int32
	source := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		if edition.Add(1) == 3 {
			w.WriteHeader(http.StatusGone)
		}
		fmt.Fprintf(w, "BEGIN:VCALENDAR\nBEGIN:VEVENT\nSUMMARY:Edition %d\nDTSTART:20270310T090000\nEND:VEVENT\nEND:VCALENDAR\n", edition.Load())
	}))
	defer source.Close()
	database, clock := dbtest.Open(t), clockwork.NewFakeClockAt(time.Date(2027, time.March, 1, 0, 0, 0, 0, time.UTC))
	secrets, err := secret.NewBox(strings.Repeat("ab", 32))
	require.NoError(t, err)
	feeds := &calendar.Feeds{DB: database, Journal: journal.New(database, bus.New(), clock), Secrets: secrets, Clock: clock, Client: source.Client()}
	session, err := people.NewAccounts(database, feeds.Journal, clock, "").SetUp(t.Context(), people.Setup{
		Workspace: people.NewWorkspace{Name: "Acme", Slug: Slug}, Email: "o@example.com",
		Newcomer: people.Newcomer{Name: "O", Handle: "o", Password: Password, TimeZone: "Asia/Tokyo"},
	})
	require.NoError(t, err)
	actor, err := access.Authenticate(t.Context(), database, session.Token, Slug, 0)
	require.NoError(t, err)
	_, err = feeds.Follow(t.Context(), actor, calendar.NewFeed{Name: "Work", URL: source.URL})
	require.NoError(t, err)

	for _, wanted := range []string{"Edition 1 ", "Edition 2 ", "Edition 2 ", "Edition 2 The calendar could not be read: its server answered 410."} {
		clock.Advance(30 * time.Minute)
		agenda, err := feeds.Agenda(t.Context(), actor, calendar.Days{From: "2027-03-01", To: "2027-03-31"})
		require.NoError(t, err)
		require.Equal(t, wanted, agenda.Events[0].Title+" "+agenda.Feeds[0].Problem)
		require.Equal(t, "2027-03-10T00:00:00Z", agenda.Events[0].StartsAt.Format(time.RFC3339))
	}
}
