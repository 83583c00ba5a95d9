package cli

import (
	"cmp"
	"context"
	"net/http"

	"github.com/spf13/cobra"

	"github.com/deskmate/deskmate/internal/agents/profile"
	"github.com/deskmate/deskmate/internal/agents/run"
	"github.com/deskmate/deskmate/internal/cli/client"
	"github.com/deskmate/deskmate/internal/cli/screen"
)

var followUpListing = listing[run.FollowUp]{
	things: "follow-ups", header: []string{"FOLLOW-UP", "DUE", "NOTE"},
	row: func(followUp run.FollowUp) screen.Row {
		return screen.Row{followUp.ID, localTime(followUp.DueAt), cmp.Or(followUp.Note, "(withheld: its run has read things that you cannot see)")}
	},
}

func agentFollowUpCommand(s *session) *cobra.Command {
	command := &cobra.Command{
		Use: "follow-up", Aliases: []string{"follow-ups"}, Short: "List and cancel the reminders that an agent has set itself",
		Example: "  deskmate agent follow-up list ada",
	}
	command.AddCommand(followUpListCommand(s), followUpCancelCommand(s))
	return command
}

func followUpListCommand(s *session) *cobra.Command {
	return &cobra.Command{
		Use: "list AGENT", Aliases: []string{"ls"}, Short: "List the pending follow-ups of runs that you oversee, soonest first",
		Example: "  deskmate agent follow-up list ada",
		RunE: s.withAgent(func(ctx context.Context, _ team, agent profile.Agent, _ []string) error {
			return followUpListing.print(ctx, s, s.api.In("agents", agent.ID, "follow-ups"), 0)
		}),
	}
}

func followUpCancelCommand(s *session) *cobra.Command {
	return &cobra.Command{
		Use: "cancel AGENT FOLLOW-UP", Short: "Cancel a follow-up", Example: "  deskmate agent follow-up cancel ada FOLLOW-UP",
		RunE: s.withAgent(func(ctx context.Context, _ team, agent profile.Agent, args []string) error {
			followUp, err := client.Send[run.FollowUp](ctx, http.MethodDelete, s.api.In("agents", agent.ID, "follow-ups", args[1]), nil)
			if err == nil {
				s.print(followUp, func() { s.out.Line("Cancelled the follow-up that was due at %v.", localTime(followUp.DueAt)) })
			}
			return err
		}),
	}
}
