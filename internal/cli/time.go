package cli

import (
	"context"
	"fmt"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/deskmate/deskmate/internal/cli/client"
	"github.com/deskmate/deskmate/internal/workspace/timesheet"
)

func timeCommand(s *session) *cobra.Command {
	command := &cobra.Command{
		Use: "time", Short: "Track time, and hand in or approve weeks",
		Example: `  deskmate time log ORB-4 1h30m
  deskmate time submit`,
	}
	command.AddCommand(timeLogCommand(s), timeWeekCommand(s), timeSubmitCommand(s), timePendingCommand(s), timeApproveCommand(s), timeReturnCommand(s))
	return command
}

func timeLogCommand(s *session) *cobra.Command {
	command := &cobra.Command{
		Use: "log REF DURATION", Short: "Add time that you spent on a card",
		Example: `  deskmate time log ORB-4 45m
  deskmate time log ORB-4 1.5h --day 2027-03-14 --note "First draft"`,
	}
	spentOn := dayFlag(command, "day", "when you spent it")
	note := command.Flags().String("note", "", "what you did")
	command.RunE = s.connected(func(ctx context.Context, args []string) error {
		minutes, err := parseMinutes(args[1])
		if err != nil {
			return err
		}
		wanted := timesheet.NewTimeEntry{Day: spentOn.String(), Minutes: minutes, Note: *note}
		entry, err := client.Post[timesheet.TimeEntry](ctx, s.api.In("cards", args[0], "time"), wanted)
		if err == nil {
			s.print(entry, func() { s.out.Line("Logged %v on %v for %v.", formatMinutes(entry.Minutes), entry.CardRef, entry.Day) })
		}
		return err
	})
	return command
}

// parseMinutes refuses a bare number, which could be hours or minutes.
func parseMinutes(text string) (int64, error) {
	spent, err := time.ParseDuration(strings.ToLower(strings.ReplaceAll(text, " ", "")))
	if err != nil {
		return 0, mistake("DURATION must be one such as 45m, 1h30m or 1.5h")
	}
	return int64(spent.Round(time.Minute) / time.Minute), nil
}

func formatMinutes(total int64) string {
	switch hours, minutes := total/60, total%60; {
	case hours == 0:
		return fmt.Sprintf("%dm", minutes)
	case minutes == 0:
		return fmt.Sprintf("%dh", hours)
	default:
		return fmt.Sprintf("%dh %dm", hours, minutes)
	}
}
