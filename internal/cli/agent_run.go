package cli

import (
	"context"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/deskmate/deskmate/internal/agents/profile"
	"github.com/deskmate/deskmate/internal/agents/run"
	"github.com/deskmate/deskmate/internal/api"
	"github.com/deskmate/deskmate/internal/cli/client"
	"github.com/deskmate/deskmate/internal/cli/screen"
)

func agentCheckCommand(s *session) *cobra.Command {
	return &cobra.Command{
		Use: "check AGENT", Short: "Check an agent's key and model with one small call", Example: "  deskmate agent check ada",
		RunE: s.withAgent(func(ctx context.Context, _ team, agent profile.Agent, _ []string) error {
			result, err := client.Post[profile.CheckResult](ctx, s.api.In("agents", agent.ID, "check"), nil)
			if err != nil {
				return err
			}
			s.print(result, func() {
				if result.OK {
					s.out.Line("%v %v works: %v", screen.Good.Text(doneMark), labelOf(agent), result.Message)
				}
			})
			if !result.OK {
				return fmt.Errorf("%s does not work: %s", labelOf(agent), result.Message)
			}
			return nil
		}),
	}
}

func agentRunCommand(s *session) *cobra.Command {
	var follow bool
	command := &cobra.Command{
		Use: "run AGENT GOAL", Short: "Give an agent a goal, with no card",
		Long: "Give an agent a goal, with no card. The answer stays on the run. A GOAL of - is read from standard input.",
		Example: `  deskmate agent run ada "What is stuck in ORB?" --follow
  deskmate agent run ada - < goal.md`,
		RunE: s.withAgent(func(ctx context.Context, t team, agent profile.Agent, args []string) error {
			goal, err := textOrStdin(ctx, args[1])
			if err != nil {
				return err
			}
			started, err := client.Post[run.Run](ctx, s.api.In("agents", agent.ID, "runs"), api.NewRun{Goal: goal})
			if err != nil {
				return err
			}
			if follow {
				return s.followOrLeave(ctx, t, started)
			}
			s.print(started, func() {
				s.out.Line("Started a run of %v. %v", t.runner(started.RunBrief), howToWatch(started.ID))
				if wait := hindranceOf(agent); wait.For != "" {
					newRunStory(s.out, t).wait(wait)
				}
			})
			return nil
		}),
	}
	followFlag(command, &follow)
	return command
}
