// Package icalendar turns an iCalendar file into the times at which its events occur.
package icalendar

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"strings"
	"time"

	zones "github.com/arran4/golang-ical"
	"github.com/emersion/go-ical"
	"github.com/teambition/rrule-go"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/deskmate/deskmate/internal/platform/input"
)

const (
	maxOccurrences = 20_000
	// maxText keeps a long title from being multiplied by its occurrences.
	maxText = 200
)

var errNoCalendar = errors.New("it is not an iCalendar file")

// An Occurrence is one time that an event happens. One that lasts all day runs
// between midnights in UTC.
type Occurrence struct {
	Title    string    `json:"title"`
	AllDay   bool      `json:"all_day" doc:"If true, the times are midnights in UTC and mean those days in every zone"`
	StartsAt time.Time `json:"starts_at"`
	EndsAt   time.Time `json:"ends_at"`
}

// A Window is the time to list, and the zone of times that name none.
type Window struct {
	From, To time.Time
	Zone     *time.Location
}

// Holds reports whether any of an occurrence falls in the window.
func (w Window) Holds(o Occurrence) bool { return o.StartsAt.Before(w.To) && !o.EndsAt.Before(w.From) }

// Read lists the occurrences in a window. An event that cannot be placed for
// certain is left out, and named in skipped with the cause.
func Read(ctx context.Context, file io.Reader, window Window) (found []Occurrence, skipped []string, err error) {
	events, err := decode(file)
	if err != nil {
		return nil, nil, err
	}
	moved := map[string][]ical.Prop{}
	for _, event := range events {
		moved[text(event, ical.PropUID)] = append(moved[text(event, ical.PropUID)], event.Props[ical.PropRecurrenceID]...)
	}
	for _, event := range events {
		if strings.EqualFold(text(event, ical.PropStatus), string(ical.EventCancelled)) {
			continue
		}
		occurrences, err := expand(event, moved[text(event, ical.PropUID)], window)
		if err != nil {
			skipped = append(skipped, input.Storable(fmt.Sprintf("%.60s (%.100s)", text(event, ical.PropSummary), err)))
		}
		if found = append(found, occurrences...); len(found) > maxOccurrences {
			return nil, nil, fmt.Errorf("it has more than %d events", maxOccurrences)
		}
		if ctx.Err() != nil {
			return nil, nil, errors.New("it takes too long to read")
		}
	}
	return found, skipped, nil
}

func decode(file io.Reader) (events []ical.Event, err error) {
	defer func() {
		if recover() != nil { // The decoder panics on some malformed lines.
			err = errNoCalendar
		}
	}()
	calendar, err := ical.NewDecoder(transform.NewReader(file, unicode.BOMOverride(transform.Nop))).Decode()
	if err != nil || calendar.Name != ical.CompCalendar {
		return nil, errNoCalendar
	}
	for _, event := range calendar.Events() {
		renameWindowsZones(event)
	}
	return calendar.Events(), nil
}

// renameWindowsZones is for Outlook, which does not use IANA's names.
func renameWindowsZones(event ical.Event) {
	for _, props := range event.Props {
		for _, prop := range props {
			if zone := zones.WindowsTimezoneToIANA(prop.Params.Get(ical.PropTimezoneID)); zone != nil {
				prop.Params.Set(ical.PropTimezoneID, zone.String())
			}
		}
	}
}

// expand leaves out the occurrences that have been moved, which are events of their own.
func expand(event ical.Event, moved []ical.Prop, window Window) (found []Occurrence, err error) {
	defer func() {
		if recover() != nil { // The rule engine panics on days that do not exist, such as a month's tenth Monday.
			found, err = nil, errors.New("its rule for repeating is not valid")
		}
	}()
	first, err := firstOccurrence(event, window.Zone)
	if err != nil {
		return nil, err
	}
	if event.Props.Get(ical.PropRecurrenceID) != nil {
		moved = nil
	}
	starts, err := recurrence(event, first.StartsAt, moved)
	if err != nil {
		return nil, err
	}
	length := first.EndsAt.Sub(first.StartsAt)
	for _, start := range starts.Between(window.From.Add(-length), window.To, true) {
		found = append(found, Occurrence{Title: first.Title, AllDay: first.AllDay, StartsAt: start.UTC(), EndsAt: start.Add(length).UTC()})
	}
	return found, nil
}

func firstOccurrence(event ical.Event, zone *time.Location) (first Occurrence, err error) {
	start := event.Props.Get(ical.PropDateTimeStart)
	if start == nil {
		return first, errors.New("it has no start")
	}
	title := input.Storable(input.Shorten(text(event, ical.PropSummary), maxText))
	first = Occurrence{Title: cmp.Or(title, "Busy"), AllDay: !strings.Contains(start.Value, "T")}
	if first.AllDay {
		zone = time.UTC
		start.SetValueType(ical.ValueDate)
	}
	if first.StartsAt, err = event.DateTimeStart(zone); err != nil {
		return first, err
	}
	first.EndsAt, err = event.DateTimeEnd(zone)
	return first, err
}

func recurrence(event ical.Event, start time.Time, moved []ical.Prop) (*rrule.Set, error) {
	added, err := times(event.Props[ical.PropRecurrenceDates], start.Location())
	if err != nil {
		return nil, err
	}
	removed, err := times(append(event.Props[ical.PropExceptionDates], moved...), start.Location())
	if err != nil {
		return nil, err
	}
	var set rrule.Set
	set.SetRDates(append(added, start))
	set.SetExDates(removed)
	if prop := event.Props.Get(ical.PropRecurrenceRule); prop != nil {
		options, err := rrule.StrToROptionInLocation(prop.Value, start.Location())
		if err != nil {
			return nil, err
		}
		if options.Freq > rrule.DAILY || len(options.Byminute) > 1 || len(options.Bysecond) > 1 {
			return nil, errors.New("it repeats by the hour or less")
		}
		options.Dtstart = start
		rule, err := rrule.NewRRule(*options)
		if err != nil {
			return nil, err
		}
		set.RRule(rule)
	}
	return &set, nil
}

// times reads properties that may each hold several times.
func times(props []ical.Prop, zone *time.Location) (all []time.Time, err error) {
	for _, prop := range props {
		for value := range strings.SplitSeq(prop.Value, ",") {
			prop.Value = value
			moment, err := prop.DateTime(zone)
			if err != nil {
				return nil, err
			}
			all = append(all, moment)
		}
	}
	return all, nil
}

func text(event ical.Event, name string) string {
	prop := event.Props.Get(name)
	if prop == nil {
		return ""
	}
	// Many programs leave commas unescaped, which would make a title a list.
	parts, err := prop.TextList()
	if err != nil {
		return prop.Value
	}
	return strings.Join(parts, ",")
}
