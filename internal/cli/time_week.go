package cli

import (
	"cmp"
	"context"

	"github.com/spf13/cobra"

	"github.com/deskmate/deskmate/internal/cli/client"
	"github.com/deskmate/deskmate/internal/cli/screen"
	"github.com/deskmate/deskmate/internal/platform/db"
	"github.com/deskmate/deskmate/internal/workspace/timesheet"
)

func timeWeekCommand(s *session) *cobra.Command {
	command := &cobra.Command{
		Use: "week", Short: "Show a week's timesheet",
		Example: `  deskmate time week
  deskmate time week --member sam --day 2027-03-14`,
	}
	week := dayFlag(command, "day", "any day of the week")
	member := command.Flags().String("member", myself, "whose week, if you approve timesheets")
	command.RunE = s.withTeam(func(ctx context.Context, t team, _ []string) error {
		return s.showWeek(ctx, t, cmp.Or(*member, myself), func(memberID string) (timesheet.Timesheet, error) {
			return client.Get[timesheet.Timesheet](ctx, s.api.In("members", memberID, "timesheets", week.String()))
		})
	})
	return command
}

func timeSubmitCommand(s *session) *cobra.Command {
	command := &cobra.Command{Use: "submit", Short: "Hand in your week, which then cannot change", Example: "  deskmate time submit --day 2027-03-14"}
	week := dayFlag(command, "day", "any day of the week")
	command.RunE = s.withTeam(func(ctx context.Context, t team, _ []string) error {
		return s.showWeek(ctx, t, myself, func(memberID string) (timesheet.Timesheet, error) {
			return client.Post[timesheet.Timesheet](ctx, s.api.In("members", memberID, "timesheets", week.String(), "submit"), nil)
		})
	})
	return command
}

func timePendingCommand(s *session) *cobra.Command {
	return &cobra.Command{
		Use: "pending", Short: "List the weeks that wait for your approval", Example: "  deskmate time pending",
		RunE: s.withTeam(func(ctx context.Context, t team, _ []string) error {
			return listing[timesheet.Timesheet]{
				things: "timesheets to approve", header: []string{"MEMBER", "WEEK", "TIME"},
				row: func(sheet timesheet.Timesheet) screen.Row {
					return screen.Row{t.label(sheet.MemberID), sheet.Week, formatMinutes(sheet.Minutes)}
				},
			}.print(ctx, s, s.api.In("timesheets"), 0)
		}),
	}
}

func timeApproveCommand(s *session) *cobra.Command {
	return &cobra.Command{
		Use: "approve MEMBER DAY", Short: "Approve someone's submitted week, named by any day in it",
		Example: "  deskmate time approve sam 2027-03-08",
		RunE: s.withTeam(func(ctx context.Context, t team, args []string) error {
			return s.decideWeek(ctx, t, args[0], args[1], timesheet.Decision{Approve: true})
		}),
	}
}

func timeReturnCommand(s *session) *cobra.Command {
	return &cobra.Command{
		Use: "return MEMBER DAY REASON", Short: "Send someone's week back to be mended",
		Example: `  deskmate time return sam 2027-03-08 "Friday is missing"`,
		RunE: s.withTeam(func(ctx context.Context, t team, args []string) error {
			return s.decideWeek(ctx, t, args[0], args[1], timesheet.Decision{Reason: args[2]})
		}),
	}
}

func (s *session) decideWeek(ctx context.Context, t team, handle, week string, decision timesheet.Decision) error {
	return s.showWeek(ctx, t, handle, func(memberID string) (timesheet.Timesheet, error) {
		return client.Post[timesheet.Timesheet](ctx, s.api.In("members", memberID, "timesheets", week, "decide"), decision)
	})
}

// showWeek prints a member's timesheet as a request leaves it.
func (s *session) showWeek(ctx context.Context, t team, handle string, request func(memberID string) (timesheet.Timesheet, error)) error {
	memberID, err := t.memberID(ctx, handle)
	if err != nil {
		return err
	}
	sheet, err := request(memberID)
	if err == nil {
		s.print(sheet, func() { printTimesheet(s.out, t, sheet) })
	}
	return err
}

func printTimesheet(out *screen.Screen, t team, sheet timesheet.Timesheet) {
	out.Line("%v, week of %v: %v, %v", t.label(sheet.MemberID), sheet.Week, formatMinutes(sheet.Minutes), sheet.State)
	if sheet.Reason != "" {
		out.Line("Reason: %v", sheet.Reason)
	}
	if len(sheet.Entries) > 0 {
		out.Table([]string{"DAY", "TIME", "CARD", "NOTE"}, db.Map(sheet.Entries, func(entry timesheet.TimeEntry) screen.Row {
			return screen.Row{entry.Day, formatMinutes(entry.Minutes), cmp.Or(entry.CardRef, "(hidden)"), entry.Note}
		}))
	}
}
