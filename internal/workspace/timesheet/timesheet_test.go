package timesheet_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	. "github.com/deskmate/deskmate/internal/app/apptest"
)

func TestAWeekIsTrackedSubmittedReturnedAndApproved(t *testing.T) {
	w := New(t)
	sam, kim, mia := w.Person("sam", "member", "ORB"), w.Person("kim", "member", "ORB"), w.Person("mia", "manager")
	card, sheet := "cards/"+w.Card(nil)+"/time", "members/"+sam.ID+"/timesheets/2027-03-03"
	track := func(day string, minutes int) Fields {
		return Fields{"day": day, "minutes": minutes, "note": "A secret"}
	}
	sam.Refused(409, "no time", "POST "+sheet+"/submit", nil)
	monday := "time-entries/" + sam.Post(card, track("2027-03-01", 90)).Text("id")
	sam.Post(card, track("2027-03-07", 1400))
	sam.Post(card, track("2027-03-08", 5))
	sam.Refused(422, "more than 24 hours", "POST "+card, track("2027-03-07", 41))
	sam.Refused(422, "a minute to 24 hours", "POST "+card, track("2027-03-02", 0))
	require.EqualValues(t, 1495, kim.Get(card).Get("people_minutes").Int())
	kim.Refused(404, "timesheet", "GET "+sheet, nil)
	kim.Refused(404, "entry", "DELETE "+monday, nil)

	require.Equal(t, []string{"2027-03-01", "submitted", "1490"}, sam.Post(sheet+"/submit", nil).Texts("[week,state,minutes]"))
	sam.Refused(409, "has been submitted", "POST "+card, track("2027-03-02", 5))
	sam.Refused(409, "has been submitted", "DELETE "+monday, nil)
	sam.Refused(403, "Someone else", "POST "+sheet+"/decide", Fields{"approve": true})
	require.Equal(t, []string{"1490", ""}, mia.Get("timesheets").Texts("items.0.[minutes,entries.0.card_ref,entries.0.note]"), "Mia is not in the project")
	mia.Refused(422, "reason", "POST "+sheet+"/decide", Fields{"approve": false})
	mia.Post(sheet+"/decide", Fields{"approve": false, "reason": "Monday was a holiday"})
	require.Equal(t, "Monday was a holiday", sam.Get("inbox").Text("items.0.excerpt"))

	sam.Delete(monday)
	sam.Post(sheet+"/submit", nil)
	require.Equal(t, []string{"approved", "1400", mia.ID}, mia.Post(sheet+"/decide", Fields{"approve": true}).Texts("[state,minutes,decided_by_id]"))
	require.Empty(t, mia.Get("timesheets").Texts("items"))
}
