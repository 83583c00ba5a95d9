package icalendar_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/deskmate/deskmate/internal/outside/icalendar"
)

func read(t *testing.T, events ...string) (listed, skipped []string) {
	file := "\uFEFFBEGIN:VCALENDAR\nBEGIN:VEVENT\n" + strings.Join(events, "\nEND:VEVENT\nBEGIN:VEVENT\n") + "\nEND:VEVENT\nEND:VCALENDAR\n"
	tokyo, err := time.LoadLocation("Asia/Tokyo")
	require.NoError(t, err)
	march := time.Date(2027, time.March, 1, 0, 0, 0, 0, time.UTC)
	found, skipped, err := icalendar.Read(t.Context(), strings.NewReader(strings.ReplaceAll(file, "|", "\r\n")), icalendar.Window{From: march, To: march.AddDate(0, 1, 0), Zone: tokyo})
	require.NoError(t, err)
	for _, o := range found {
		listed = append(listed, o.StartsAt.Format("01-02 15:04 ")+o.EndsAt.Sub(o.StartsAt).String()+" "+o.Title)
	}
	slices.Sort(listed)
	return listed, skipped
}

func TestASeriesKeepsItsWallClockTimeAndItsExceptions(t *testing.T) {
	listed, skipped := read(t,
		"UID:a|SUMMARY:Stand-up, all|DTSTART;TZID=Eastern Standard Time:20200106T090000|DURATION:PT15M|RRULE:FREQ=WEEKLY;BYDAY=MO"+
			"|EXDATE;TZID=America/New_York:20200113T090000,20270301T090000",
		"UID:a|SUMMARY:Moved|RECURRENCE-ID:20270322T130000Z|DTSTART:20270323T100000Z|DTEND:20270323T110000Z",
		"UID:a|STATUS:CANCELLED|RECURRENCE-ID:20270329T130000Z|DTSTART:20270329T130000Z")
	require.Equal(t, []string{"03-08 14:00 15m0s Stand-up, all", "03-15 13:00 15m0s Stand-up, all", "03-23 10:00 1h0m0s Moved"}, listed)
	require.Empty(t, skipped)
}

func TestDaysBelongToNoZoneAndBareTimesToTheReaders(t *testing.T) {
	listed, _ := read(t, "UID:a|SUMMARY:Birthday|DTSTART;VALUE=DATE:19900310|RRULE:FREQ=YEARLY", "UID:b|SUMMARY:Lunch|DTSTART:20270311T120000",
		"UID:c|SUMMARY:Trip|DTSTART;VALUE=DATE:20270227|DTEND;VALUE=DATE:20270303", "UID:d|SUMMARY:Past|DTSTART:20270101T120000Z")
	require.Equal(t, []string{"02-27 00:00 96h0m0s Trip", "03-10 00:00 24h0m0s Birthday", "03-11 03:00 0s Lunch"}, listed)
}

func TestWhatCannotBePlacedIsNamedAndNeverGuessed(t *testing.T) {
	listed, skipped := read(t, "SUMMARY:Odd zone|DTSTART;TZID=Customized:20270311T120000", "SUMMARY:Flood|DTSTART:19700101T000000Z|RRULE:FREQ=SECONDLY")
	require.Empty(t, listed)
	require.Equal(t, []string{"Odd zone (unknown time zone Customized)", "Flood (it repeats by the hour or less)"}, skipped)
	for _, file := range []string{"", "<html>", "BEGIN:VCALENDAR\nX;A=\"b\"c:d\n", "BEGIN:VCALENDAR\nX;A"} {
		_, _, err := icalendar.Read(t.Context(), strings.NewReader(file), icalendar.Window{})
		require.ErrorContains(t, err, "not an iCalendar file")
	}
}

func TestARuleForADayThatDoesNotExistIsSkipped(t *testing.T) {
	for _, rule := range []string{"MONTHLY;BYDAY=10MO", "MONTHLY;BYDAY=-6MO", "YEARLY;BYEASTER=400"} {
		_, skipped := read(t, "SUMMARY:R\xe9union\x00|DTSTART:20270101T120000Z|RRULE:FREQ="+rule)
		require.Equal(t, []string{"R\uFFFDunion (its rule for repeating is not valid)"}, skipped, rule)
	}
}

func TestALongTitleIsCut(t *testing.T) {
	listed, _ := read(t, "SUMMARY:"+strings.Repeat("x", 30_000)+"|DTSTART:20270311T120000Z")
	require.Len(t, listed, 1)
	require.Equal(t, 199, strings.Count(listed[0], "x"))
}
