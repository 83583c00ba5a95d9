package cli

import (
	"time"

	"github.com/spf13/cobra"
)

// A day is a flag that takes a date. It is held as midnight in UTC, so that it
// belongs to no zone.
type day struct{ time.Time }

// dayFlag adds a flag that is today, by this computer's clock, unless it is given.
func dayFlag(command *cobra.Command, name, purpose string) *day {
	value := new(dayOf(time.Now()))
	command.Flags().Var(value, name, purpose)
	command.Flags().Lookup(name).DefValue = "today"
	return value
}

// dayOf returns the date that a moment has in its own zone.
func dayOf(moment time.Time) day {
	return day{time.Date(moment.Year(), moment.Month(), moment.Day(), 0, 0, 0, 0, time.UTC)}
}

func (d *day) Set(text string) (err error) {
	if d.Time, err = time.Parse(time.DateOnly, text); err != nil {
		return mistake("give a day such as 2027-03-14")
	}
	return nil
}

func (d day) String() string { return d.Format(time.DateOnly) }

func (day) Type() string { return "day" }
