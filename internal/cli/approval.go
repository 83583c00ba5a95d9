package cli

import (
	"context"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/deskmate/deskmate/internal/agents/run"
	"github.com/deskmate/deskmate/internal/cli/client"
	"github.com/deskmate/deskmate/internal/cli/screen"
)

var approvalCauses = map[string]string{
	"ask_first": "It is set to ask before it uses this tool.",
	"audience":  "Some who would see this change cannot see all that the run has read.",
}

func approvalCommand(s *session) *cobra.Command {
	command := &cobra.Command{
		Use: "approval", Aliases: []string{"approvals"}, Short: "Decide on the changes that agents wait to make",
		Example: `  deskmate approval list
  deskmate approval approve APPROVAL`,
	}
	command.AddCommand(approvalListCommand(s), approvalApproveCommand(s), approvalRejectCommand(s), approvalReturnCommand(s))
	return command
}

func approvalListCommand(s *session) *cobra.Command {
	return &cobra.Command{
		Use: "list", Aliases: []string{"ls"}, Short: "Show the changes that you may decide on, oldest first", Example: "  deskmate approval list",
		RunE: printEach(s, "approvals", printApproval),
	}
}

func approvalApproveCommand(s *session) *cobra.Command {
	return &cobra.Command{
		Use: "approve APPROVAL", Short: "Let the agent make just this change", Example: "  deskmate approval approve APPROVAL",
		RunE: s.connected(func(ctx context.Context, args []string) error {
			return s.decide(ctx, args[0], "approve", nil, "Approved")
		}),
	}
}

func approvalRejectCommand(s *session) *cobra.Command {
	return &cobra.Command{
		Use: "reject APPROVAL", Short: "Refuse the change, and end its run", Example: "  deskmate approval reject APPROVAL",
		RunE: s.connected(func(ctx context.Context, args []string) error {
			return s.decide(ctx, args[0], "reject", nil, "Rejected")
		}),
	}
}

func approvalReturnCommand(s *session) *cobra.Command {
	return &cobra.Command{
		Use: "return APPROVAL GUIDANCE", Short: "Refuse the change, and tell the agent what to do instead",
		Example: `  deskmate approval return APPROVAL "Leave it in Todo until the prices are in."`,
		RunE: s.connected(func(ctx context.Context, args []string) error {
			guidance, err := textOrStdin(ctx, args[1])
			if err != nil {
				return err
			}
			return s.decide(ctx, args[0], "return", run.SendBack{Guidance: guidance}, "Sent back")
		}),
	}
}

func (s *session) decide(ctx context.Context, id, verb string, body any, deed string) error {
	approval, err := client.Post[run.Approval](ctx, s.api.In("approvals", id, verb), body)
	if err == nil {
		s.print(approval, func() {
			s.out.Line("%v: %v", deed, approval.Title)
			if approval.State == "rejected" {
				s.out.Line("The run has ended.")
			} else {
				s.out.Line("%v", howToWatch(approval.RunID))
			}
		})
	}
	return err
}

// printApproval cuts nothing, since what is approved is exactly what is shown.
func printApproval(out *screen.Screen, t team, approval run.Approval) {
	out.Line("%v needs approval: %v  %v", t.label(approval.AgentID), screen.Strong.Text(approval.Title), askingFacts(t, approval.Asking))
	out.Line("%v%v", indent, approvalCauses[approval.Cause])
	if approval.Again {
		out.Line("%vIt was approved once, but what it would change has changed since.", indent)
	}
	for _, change := range approval.Changes {
		out.Line("%v%v", indent, screen.Strong.Text(change.Field))
		printMarked(out, screen.Bad, "- ", change.Before)
		printMarked(out, screen.Good, "+ ", change.After)
	}
	out.Line("Approve it with:   deskmate approval approve %v", approval.ID)
	out.Line("Send it back with: deskmate approval return %v GUIDANCE", approval.ID)
	out.Line("End the run with:  deskmate approval reject %v", approval.ID)
}

// printMarked marks every line, so that no text can pass for the other side of a change.
func printMarked(out *screen.Screen, tone screen.Tone, mark, text string) {
	for line := range strings.Lines(text) {
		out.Line("%v%v", indent+indent, tone.Text(mark+strings.TrimRight(line, "\r\n")))
	}
}

func askingFacts(t team, asking run.Asking) screen.Toned {
	return screen.Muted.Text(fmt.Sprintf("asked of %s, %s, run %s", t.mention(asking.PersonID), localTime(asking.CreatedAt), asking.RunID))
}
