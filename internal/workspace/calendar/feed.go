package calendar

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/jonboulle/clockwork"

	"github.com/deskmate/deskmate/internal/access"
	"github.com/deskmate/deskmate/internal/outside/icalendar"
	"github.com/deskmate/deskmate/internal/platform/db"
	"github.com/deskmate/deskmate/internal/platform/fault"
	"github.com/deskmate/deskmate/internal/platform/input"
	"github.com/deskmate/deskmate/internal/platform/journal"
	"github.com/deskmate/deskmate/internal/platform/secret"
	"github.com/deskmate/deskmate/internal/workspace/calendar/store"
	"github.com/deskmate/deskmate/internal/workspace/people"
)

const (
	maxFeeds   = 10
	maxAddress = 2000
	// A feed is read when its owner looks at the calendar, at most this often.
	feedLife = time.Hour
)

// Feeds reads the calendars that people follow. Fetching is slow, so it opens its
// own transactions.
type Feeds struct {
	DB      *db.DB
	Journal *journal.Journal
	Secrets *secret.Box
	Clock   clockwork.Clock
	// Client must be guarded, since people give the addresses.
	Client *http.Client
}

// A NewFeed is a calendar to follow.
type NewFeed struct {
	Name string `json:"name"`
	URL  string `json:"url" doc:"An iCalendar address. It is never shown again"`
}

// A Feed is a calendar that a person follows.
type Feed struct {
	ID      string `json:"id"`
	Name    string `json:"name"`
	Problem string `json:"problem" doc:"Why it could not be read the last time, or what was left out"`
}

// Follow adds a feed to the actor's calendar, if it can be read now.
func (f *Feeds) Follow(ctx context.Context, actor access.Actor, wanted NewFeed) (Feed, error) {
	var form input.Form
	row := store.CalendarFeed{ID: db.NewID(), MemberID: actor.Self.ID, Name: form.Line("name", wanted.Name, maxTitle)}
	row.SealedUrl = f.Secrets.Seal(row.ID, form.Line("url", wanted.URL, maxAddress))
	zone, err := zoneOf(ctx, f.DB, actor)
	if err := cmp.Or(form.Err(), err); err != nil {
		return Feed{}, err
	}
	if f.read(ctx, &row, zone); row.Occurrences == "" {
		return Feed{}, fault.Invalid("url", "%s", row.Problem)
	}
	return access.Write(ctx, f.Journal, actor, func(ctx context.Context, tx *journal.Tx, actor access.Actor) (Feed, error) {
		if feeds, err := store.New(tx).Feeds(ctx, actor.Self.ID); err != nil || len(feeds) >= maxFeeds {
			return Feed{}, cmp.Or(err, fault.Conflict("", "You can follow at most %d calendars.", maxFeeds))
		}
		if err := store.New(tx).InsertFeed(ctx, store.InsertFeedParams(row)); err != nil {
			return Feed{}, err
		}
		return feedFrom(row), announce(ctx, tx, actor)
	})
}

// Unfollow takes a feed out of the actor's calendar.
func Unfollow(ctx context.Context, tx *journal.Tx, actor access.Actor, id string) (Feed, error) {
	row, err := store.New(tx).DeleteFeed(ctx, store.DeleteFeedParams{MemberID: actor.Self.ID, ID: id})
	if err != nil {
		return Feed{}, db.Missing(err, "That calendar")
	}
	return feedFrom(row), announce(ctx, tx, actor)
}

func (f *Feeds) current(ctx context.Context, actor access.Actor) ([]store.CalendarFeed, error) {
	feeds, err := store.New(f.DB).Feeds(ctx, actor.Self.ID)
	isDue := func(feed store.CalendarFeed) bool { return f.Clock.Since(db.Time(feed.CheckedAt)) >= feedLife }
	if err != nil || !slices.ContainsFunc(feeds, isDue) {
		return feeds, err
	}
	zone, err := zoneOf(ctx, f.DB, actor)
	if err != nil {
		return nil, err
	}
	var readers sync.WaitGroup
	for i := range feeds {
		readers.Go(func() { f.read(ctx, &feeds[i], zone) })
	}
	readers.Wait()
	return feeds, f.Journal.Write(ctx, actor.WorkspaceID, func(ctx context.Context, tx *journal.Tx) error {
		for _, feed := range feeds {
			err := store.New(tx).UpdateFeed(ctx, store.UpdateFeedParams{ID: feed.ID, CheckedAt: feed.CheckedAt, Problem: feed.Problem, Occurrences: feed.Occurrences})
			if err != nil {
				return err
			}
		}
		return nil
	})
}

// read brings a feed up to date, from a year back to two ahead. If it cannot, the
// feed keeps its events and says why.
func (f *Feeds) read(ctx context.Context, feed *store.CalendarFeed, zone *time.Location) {
	now := f.Clock.Now()
	feed.CheckedAt, feed.Problem = now.UnixMilli(), ""
	var found []icalendar.Occurrence
	var skipped []string
	var encoded []byte
	address, err := f.Secrets.Open(feed.ID, feed.SealedUrl)
	if err == nil {
		found, skipped, err = icalendar.Fetch(ctx, f.Client, address, icalendar.Window{From: now.AddDate(-1, 0, 0), To: now.AddDate(2, 0, 0), Zone: zone})
	}
	if err == nil {
		encoded, err = json.Marshal(found)
	}
	if err != nil {
		feed.Problem = input.Storable(fmt.Sprintf("The calendar could not be read: %.300s.", err))
		return
	}
	if feed.Occurrences = string(encoded); len(skipped) > 0 {
		feed.Problem = input.Shorten(fmt.Sprintf("Events left out: %d. %s", len(skipped), strings.Join(skipped, "; ")), 500)
	}
}

func eventsOf(feed store.CalendarFeed, window icalendar.Window) (events []CalendarEvent) {
	var occurrences []icalendar.Occurrence
	_ = json.Unmarshal([]byte(feed.Occurrences), &occurrences) // read wrote it.
	for _, occurrence := range occurrences {
		if window.Holds(occurrence) {
			events = append(events, CalendarEvent{Occurrence: occurrence, Feed: feed.Name})
		}
	}
	return events
}

func zoneOf(ctx context.Context, q db.Querier, actor access.Actor) (*time.Location, error) {
	me, err := people.GetMember(ctx, q, actor, actor.Self.ID)
	if err != nil {
		return nil, err
	}
	return time.LoadLocation(me.TimeZone)
}

func feedFrom(row store.CalendarFeed) Feed {
	return Feed{ID: row.ID, Name: row.Name, Problem: row.Problem}
}
