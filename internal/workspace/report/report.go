// Package report sums up how a project's work flows. It is for people only.
package report

import (
	"cmp"
	"context"
	"slices"
	"time"

	"github.com/deskmate/deskmate/internal/access"
	"github.com/deskmate/deskmate/internal/platform/db"
	"github.com/deskmate/deskmate/internal/platform/input"
	"github.com/deskmate/deskmate/internal/workspace/board"
	"github.com/deskmate/deskmate/internal/workspace/report/store"
)

// A Report is a project's last weeks, and its work in hand.
type Report struct {
	Weeks    []ReportWeek `json:"weeks" doc:"Oldest first; the last is the current one"`
	Workload []Workload   `json:"workload" doc:"Cards in todo, in progress and review, the largest share first"`
}

// A ReportWeek counts the cards that reached a done column in it, and are still there.
type ReportWeek struct {
	Week      string   `json:"week" doc:"Its Monday, in the project's time zone"`
	Cards     int64    `json:"cards"`
	Points    int64    `json:"points"`
	CycleDays *float64 `json:"cycle_days" doc:"The median from first being in progress or review to done; null if none of the cards was"`
}

// A Workload is one assignee's share.
type Workload struct {
	AssigneeID *string `json:"assignee_id"`
	Cards      int64   `json:"cards"`
	Points     int64   `json:"points"`
}

// Get returns a project's report over a number of weeks up to now.
func Get(ctx context.Context, q db.Querier, actor access.Actor, projectKey string, weeks int, now time.Time) (Report, error) {
	project, err := board.GetProject(ctx, q, actor, projectKey)
	if err := cmp.Or(err, actor.Require(access.ViewReports)); err != nil {
		return Report{}, err
	}
	zone, err := time.LoadLocation(project.TimeZone)
	if err != nil {
		return Report{}, err
	}
	first := input.Monday(now.In(zone)).AddDate(0, 0, -7*(weeks-1))
	finished, err := store.New(q).FinishedSince(ctx, store.FinishedSinceParams{ProjectID: project.ID, Since: first.UnixMilli()})
	if err != nil {
		return Report{}, err
	}
	byWeek := map[string][]store.FinishedSinceRow{}
	for _, card := range finished {
		week := input.Monday(db.Time(card.DoneAt).In(zone)).Format(time.DateOnly)
		byWeek[week] = append(byWeek[week], card)
	}
	var report Report
	for i := range weeks {
		week := first.AddDate(0, 0, 7*i).Format(time.DateOnly)
		report.Weeks = append(report.Weeks, summed(week, byWeek[week]))
	}
	shares, err := store.New(q).Workload(ctx, project.ID)
	report.Workload = db.Map(shares, func(share store.WorkloadRow) Workload { return Workload(share) })
	return report, err
}

func summed(monday string, cards []store.FinishedSinceRow) ReportWeek {
	week := ReportWeek{Week: monday, Cards: int64(len(cards))}
	var days []float64
	for _, card := range cards {
		if week.Points += card.Estimate; card.StartedAt != nil {
			days = append(days, db.Time(card.DoneAt).Sub(db.Time(*card.StartedAt)).Hours()/24)
		}
	}
	if slices.Sort(days); len(days) > 0 {
		week.CycleDays = new((days[(len(days)-1)/2] + days[len(days)/2]) / 2)
	}
	return week
}
