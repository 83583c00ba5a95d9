package cli

import (
	"cmp"
	"context"

	"github.com/spf13/cobra"

	"github.com/deskmate/deskmate/internal/agents/run"
	"github.com/deskmate/deskmate/internal/cli/client"
	"github.com/deskmate/deskmate/internal/cli/screen"
	"github.com/deskmate/deskmate/internal/platform/input"
)

const (
	usualRunLimit = 30
	maxListedGoal = 200
)

func runCommand(s *session) *cobra.Command {
	command := &cobra.Command{
		Use: "run", Aliases: []string{"runs"}, Short: "Read, watch, stop and share agents' runs",
		Example: `  deskmate run list --card ORB-4
  deskmate run follow RUN`,
	}
	command.AddCommand(runListCommand(s), runShowCommand(s), runFollowCommand(s), runCancelCommand(s), runShareCommand(s))
	return command
}

func runListCommand(s *session) *cobra.Command {
	var agent, card, state string
	var limit uint
	command := &cobra.Command{
		Use: "list", Aliases: []string{"ls"}, Short: "List the runs that you oversee, newest first",
		Example: `  deskmate run list --agent ada --state failed
  deskmate run list --limit 0 --json`,
		RunE: s.withTeam(func(ctx context.Context, t team, _ []string) error {
			agentID, err := t.memberID(ctx, agent)
			if err != nil {
				return err
			}
			return runListing(t).print(ctx, s, s.api.In("runs").With("agent_id", agentID).With("card", card).With("state", state), limit)
		}),
	}
	limitFlag(command, &limit, usualRunLimit)
	choiceFlag[run.Filter](command, &state, "State", "only runs in this state")
	command.Flags().StringVar(&agent, "agent", "", "only this agent's runs")
	command.Flags().StringVar(&card, "card", "", "only the runs on this card")
	return command
}

func runListing(t team) listing[run.Run] {
	return listing[run.Run]{
		things: "runs", header: []string{"RUN", "STATE", "AGENT", "CREATED", "COST", "GOAL"},
		row: func(r run.Run) screen.Row {
			return screen.Row{r.ID, stateOf(r.State), t.runner(r.RunBrief), localTime(r.CreatedAt), costOf(r), input.Shorten(cmp.Or(r.Goal, "-"), maxListedGoal)}
		},
	}
}

func runShowCommand(s *session) *cobra.Command {
	var full bool
	command := &cobra.Command{
		Use: "show RUN", Short: "Show a run and its steps",
		Example: `  deskmate run show RUN --full
  deskmate run show RUN --json | jq -r .answer`,
		RunE: s.withRun(func(ctx context.Context, t team, transcript run.Transcript) error {
			wait, err := s.waitOf(ctx, transcript.Run)
			if err != nil {
				return err
			}
			s.print(transcript, func() {
				story := newRunStory(s.out, t)
				story.full = full
				story.tell(transcript, wait)
			})
			return nil
		}),
	}
	command.Flags().BoolVar(&full, "full", false, "also show what each step was sent, its reasoning and its raw result")
	return command
}

func runFollowCommand(s *session) *cobra.Command {
	return &cobra.Command{
		Use: "follow RUN", Aliases: []string{"watch"}, Short: "Watch a run as it happens",
		Long: "Watch a run as it happens, through restarts of the server. The exit status is 0 only if the run completes.",
		Example: `  deskmate run follow RUN
  deskmate run follow RUN --json | jq -r 'select(.type == "step").step.summary'`,
		RunE: s.withRun(func(ctx context.Context, t team, transcript run.Transcript) error {
			return s.followOrLeave(ctx, t, transcript.Run)
		}),
	}
}

func runCancelCommand(s *session) *cobra.Command {
	return &cobra.Command{
		Use: "cancel RUN", Aliases: []string{"stop"}, Short: "Stop a run", Example: "  deskmate run cancel RUN",
		RunE: s.withTeam(func(ctx context.Context, t team, args []string) error {
			r, err := client.Post[run.Run](ctx, s.api.In("runs", args[0], "cancel"), nil)
			if err == nil {
				s.print(r, func() {
					s.out.Line("The run of %v has ended as %v. %v", t.runner(r.RunBrief), stateOf(r.State), r.Reason)
				})
			}
			return err
		}),
	}
}

func runShareCommand(s *session) *cobra.Command {
	return &cobra.Command{
		Use: "share RUN", Short: "Post a private answer where you asked for it", Example: "  deskmate run share RUN",
		Long: "Post a private answer where you asked for it. Everyone there can then read it, whatever it draws on.",
		RunE: s.withTeam(func(ctx context.Context, t team, args []string) error {
			r, err := client.Post[run.Run](ctx, s.api.In("runs", args[0], "share"), nil)
			if err == nil {
				s.print(r, func() { s.out.Line("Shared the answer of %v.", t.runner(r.RunBrief)) })
			}
			return err
		}),
	}
}

// withRun is withTeam, for a command whose argument is a run.
func (s *session) withRun(body func(context.Context, team, run.Transcript) error) commandBody {
	return s.withTeam(func(ctx context.Context, t team, args []string) error {
		transcript, err := client.Get[run.Transcript](ctx, s.api.In("runs", args[0]))
		if err != nil {
			return err
		}
		return body(ctx, t, transcript)
	})
}
