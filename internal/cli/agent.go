package cli

import (
	"context"

	"github.com/spf13/cobra"

	"github.com/deskmate/deskmate/internal/agents/profile"
)

func agentCommand(s *session) *cobra.Command {
	command := &cobra.Command{
		Use: "agent", Aliases: []string{"agents"}, Short: "Work with AI agents",
		Long: "Work with AI agents. AGENT is a handle or an id.",
		Example: `  deskmate agent add ada --persona engineer --provider openai --model MODEL --project ORB
  deskmate agent run ada "What is stuck in ORB?" --follow`,
	}
	command.AddCommand(
		agentListCommand(s), agentShowCommand(s), agentAddCommand(s), agentUpdateCommand(s),
		agentCheckCommand(s), agentRunCommand(s), agentPersonasCommand(s), agentToolsCommand(s),
		agentPolicyCommand(s), agentGuidanceCommand(s), agentNoteCommand(s), agentFollowUpCommand(s),
	)
	command.AddCommand(agentPauseAllCommands(s)...)
	for _, agentSwitch := range agentSwitches {
		command.AddCommand(agentSwitch.command(s))
	}
	return command
}

// withAgent is withTeam, for a command whose first argument is an agent.
func (s *session) withAgent(body func(ctx context.Context, t team, agent profile.Agent, args []string) error) commandBody {
	return s.withTeam(func(ctx context.Context, t team, args []string) error {
		agent, err := t.agent(args[0])
		if err != nil {
			return err
		}
		return body(ctx, t, agent, args)
	})
}
