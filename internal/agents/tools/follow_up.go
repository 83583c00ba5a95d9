package tools

import (
	"context"
	"fmt"
	"time"

	"github.com/deskmate/deskmate/internal/agents/run"
	"github.com/deskmate/deskmate/internal/platform/db"
	"github.com/deskmate/deskmate/internal/platform/fault"
)

type followUpArguments struct {
	Note    string `json:"note,omitempty" doc:"What to do then"`
	Minutes int64  `json:"in_minutes,omitempty"`
	At      string `json:"at,omitempty" doc:"RFC 3339"`
	Cancel  string `json:"cancel,omitempty" doc:"An id"`
}

func followUp(ctx context.Context, call *run.Call, arguments followUpArguments) (run.Outcome, error) {
	if arguments.Cancel != "" {
		cancelled, err := run.CancelFollowUp(ctx, call.Tx, call.Actor, call.AgentID, arguments.Cancel)
		outcome := done("Cancelled a follow-up", "")
		outcome.Proposal = propose("Cancel a follow-up", []field{{"When", when(cancelled.DueAt)}}, []field{{"When", ""}})
		return outcome, err
	}
	const mostMinutes = 1 << 24 // Past any limit, and short of overflowing.
	due := db.Time(call.Tx.Now()).Add(time.Duration(min(max(arguments.Minutes, 0), mostMinutes)) * time.Minute)
	asked := fmt.Sprintf("In %d minutes", arguments.Minutes)
	if arguments.At != "" {
		var err error
		if due, err = time.Parse(time.RFC3339, arguments.At); err != nil {
			return run.Outcome{}, fault.Invalid("at", "Write the time as in 2027-03-14T09:00:00+01:00.")
		}
		asked = when(due)
	}
	scheduled, err := call.ScheduleFollowUp(ctx, due, arguments.Note)
	outcome := done("Scheduled a follow-up for "+when(due), "agents/"+call.AgentID)
	outcome.Result += " Its id is " + scheduled.ID + "."
	outcome.Proposal = propose("Schedule a follow-up", nil, []field{{"When", asked}, {"Note", scheduled.Note}})
	return outcome, err
}

func when(moment time.Time) string { return moment.UTC().Format("2 Jan 2006, 15:04 UTC") }
