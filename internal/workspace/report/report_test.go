package report_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	. "github.com/deskmate/deskmate/internal/app/apptest"
)

func TestWeeksFollowTheProjectsZoneAndCountWhatIsStillDone(t *testing.T) {
	const day = 24 * time.Hour
	w := New(t) // It is Monday 1 March, 09:00 UTC.
	w.Owner.Patch("projects/ORB", Fields{"time_zone": "Asia/Tokyo"})
	move := func(ref, column string) { w.Owner.Patch("cards/"+ref, Fields{"column": column}) }
	var refs []string
	for range 4 {
		refs = append(refs, w.Card(Fields{"column": "in_progress", "estimate": 2, "assignee_id": w.Owner.ID}))
	}
	w.Card(Fields{"column": "done"})
	w.Card(nil)
	w.Advance(day)
	move(refs[0], "done")
	move(refs[3], "done")
	w.Advance(day)
	move(refs[1], "done")
	move(refs[3], "review")
	w.Advance(4*day + 12*time.Hour) // Sunday in UTC, Monday in Tokyo.
	move(refs[2], "done")

	require.JSONEq(t, `{"weeks": [
		{"week": "2027-02-22", "cards": 0, "points": 0, "cycle_days": null},
		{"week": "2027-03-01", "cards": 3, "points": 4, "cycle_days": 1.5},
		{"week": "2027-03-08", "cards": 1, "points": 2, "cycle_days": 6.5}],
		"workload": [{"assignee_id": "`+w.Owner.ID+`", "cards": 1, "points": 2}, {"assignee_id": null, "cards": 1, "points": 0}]}`,
		w.Owner.Get("projects/ORB/report?weeks=3").Body)
	w.Person("otto", "manager").Refused(404, "project", "GET projects/ORB/report", nil)
}
