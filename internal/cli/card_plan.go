package cli

import (
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"github.com/deskmate/deskmate/internal/cli/screen"
	"github.com/deskmate/deskmate/internal/platform/db"
	"github.com/deskmate/deskmate/internal/platform/input"
	"github.com/deskmate/deskmate/internal/workspace/board"
)

// planFlags adds the flags that plan a card, and returns what reads them once they are parsed.
func planFlags(command *cobra.Command) func() board.PlanChanges {
	var plan board.PlanChanges
	flags := command.Flags()
	flags.StringArrayVar(&plan.AddLabels, "label", nil, "a label to add; repeat it for more")
	flags.StringSliceVar(&plan.AddBlockers, "blocker", nil, "a card that must be finished first")
	due := flags.String("due", "", "a day such as 2027-03-14; empty for none")
	parent := flags.String("parent", "", "the card that this is part of; empty for none")
	estimate := flags.Int64("estimate", 0, "in points; 0 for none")
	return func() board.PlanChanges {
		plan.DueOn = input.Clearable{Given: flags.Changed("due"), Value: *due}
		plan.Parent = input.Clearable{Given: flags.Changed("parent"), Value: *parent}
		plan.Estimate = ifGiven(command, "estimate", *estimate)
		return plan
	}
}

// planRows leaves out what a card does not have.
func planRows(card board.CardSummary) (rows []screen.Row) {
	add := func(name, value string) {
		if value != "" {
			rows = append(rows, screen.Row{name, value})
		}
	}
	add("Labels", strings.Join(card.Labels, ", "))
	add("Due", db.Text(card.DueOn))
	if card.Estimate > 0 {
		add("Points", strconv.FormatInt(card.Estimate, 10))
	}
	add("Part of", db.Text(card.Parent))
	add("Blockers", strings.Join(card.Blockers, ", "))
	return rows
}
