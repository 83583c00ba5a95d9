package cli

import (
	"context"

	"github.com/spf13/cobra"

	"github.com/deskmate/deskmate/internal/agents/profile"
	"github.com/deskmate/deskmate/internal/cli/client"
)

// An agentSwitch is a command that turns one of an agent's settings on or off.
type agentSwitch struct {
	verb, short, deed string
	changes           profile.AgentChanges
}

var agentSwitches = []agentSwitch{
	{"pause", "Hold an agent's work until it is resumed", "Paused", profile.AgentChanges{SettingChanges: profile.SettingChanges{Paused: new(true)}}},
	{"resume", "Let a paused agent go on", "Resumed", profile.AgentChanges{SettingChanges: profile.SettingChanges{Paused: new(false)}}},
	{"deactivate", "End an agent's runs and take it off the list, keeping all that it wrote", "Deactivated", profile.AgentChanges{Deactivated: new(true)}},
	{"reactivate", "Bring back a deactivated agent, with its settings", "Reactivated", profile.AgentChanges{Deactivated: new(false)}},
}

func (a agentSwitch) command(s *session) *cobra.Command {
	return &cobra.Command{
		Use: a.verb + " AGENT", Short: a.short, Example: "  deskmate agent " + a.verb + " ada",
		RunE: s.withAgent(func(ctx context.Context, _ team, agent profile.Agent, _ []string) error {
			agent, err := client.Patch[profile.Agent](ctx, s.api.In("agents", agent.ID), a.changes)
			if err != nil {
				return err
			}
			s.print(agent, func() { s.out.Line("%v %v.", a.deed, labelOf(agent)) })
			if isPausedWithAll(agent) && !agent.Deactivated {
				s.notes.Line("%v", allPaused)
			}
			return nil
		}),
	}
}
