package cli

import (
	"context"
	"net/http"

	"github.com/spf13/cobra"

	"github.com/deskmate/deskmate/internal/agents/profile"
	"github.com/deskmate/deskmate/internal/cli/client"
	"github.com/deskmate/deskmate/internal/cli/screen"
)

const (
	statusPaused = "paused"
	allPaused    = "All agents are paused. Resume them with: deskmate agent resume-all"
)

func agentPauseAllCommands(s *session) []*cobra.Command {
	command := func(use, short, outcome string, paused bool) *cobra.Command {
		return &cobra.Command{
			Use: use, Short: short, Example: "  deskmate agent " + use,
			RunE: s.connected(func(ctx context.Context, _ []string) error {
				policy, err := s.policy(ctx, profile.PolicyChanges{Paused: &paused})
				if err == nil {
					s.print(policy, func() { s.out.Line("%v", outcome) })
				}
				return err
			}),
		}
	}
	return []*cobra.Command{
		command("pause-all", "Hold the work of every agent in the workspace", allPaused, true),
		command("resume-all", "Undo pause-all", "Resumed all agents, but for any that were paused one by one.", false),
	}
}

func agentPolicyCommand(s *session) *cobra.Command {
	var readPHI bool
	command := &cobra.Command{
		Use: "policy", Short: "Show or change what holds for all agents",
		Example: `  deskmate agent policy
  deskmate agent policy --read-phi=false`,
	}
	command.RunE = s.connected(func(ctx context.Context, _ []string) error {
		policy, err := s.policy(ctx, profile.PolicyChanges{ReadPHI: ifGiven(command, "read-phi", readPHI)})
		if err == nil {
			s.print(policy, func() {
				s.out.Fields(screen.Row{"All paused", yesOrNo(policy.Paused)}, screen.Row{"May read health information", yesOrNo(policy.ReadPHI)})
			})
		}
		return err
	})
	command.Flags().BoolVar(&readPHI, "read-phi", false, "let agents read pages that hold health information, which sends them to their providers")
	return command
}

func agentGuidanceCommand(s *session) *cobra.Command {
	var project, text string
	command := &cobra.Command{
		Use: "guidance", Short: "Print or replace what every agent is told, in the workspace or in a project",
		Example: `  deskmate agent guidance --set "Write in British English."
  deskmate agent guidance --project ORB > guidance.md
  deskmate agent guidance --project ORB --set - < guidance.md`,
	}
	command.RunE = s.connected(func(ctx context.Context, _ []string) (err error) {
		if text, err = textOrStdin(ctx, text); err != nil {
			return err
		}
		wanted := ifGiven(command, "set", text)
		guidance, err := s.guidance(ctx, ifGiven(command, "project", project), wanted)
		if err != nil {
			return err
		}
		s.print(guidance, func() {
			switch {
			case wanted != nil:
				s.out.Line("Saved the guidance.")
			case guidance.Text == "":
				s.notes.Line("No guidance.")
			default:
				s.out.Paragraphs("", guidance.Text)
			}
		})
		return nil
	})
	command.Flags().StringVarP(&project, "project", "p", "", "a project's key; left out, the workspace's guidance")
	command.Flags().StringVar(&text, "set", "", "the new text, or - to read it from standard input")
	return command
}

// guidance returns a project's or else the workspace's, after replacing it if a text is given.
func (s *session) guidance(ctx context.Context, project, text *string) (profile.Guidance, error) {
	switch {
	case project == nil:
		policy, err := s.policy(ctx, profile.PolicyChanges{Guidance: text})
		return profile.Guidance{Text: policy.Guidance}, err
	case *project == "":
		// A script's unset variable must not replace the whole workspace's guidance.
		return profile.Guidance{}, mistake("--project needs a project's key")
	case text == nil:
		return client.Get[profile.Guidance](ctx, s.api.In("projects", *project, "guidance"))
	default:
		return client.Send[profile.Guidance](ctx, http.MethodPut, s.api.In("projects", *project, "guidance"), profile.Guidance{Text: *text})
	}
}

// policy only reads if there is nothing to change, which needs fewer rights.
func (s *session) policy(ctx context.Context, changes profile.PolicyChanges) (profile.Policy, error) {
	if changes == (profile.PolicyChanges{}) {
		return client.Get[profile.Policy](ctx, s.api.In("agent-policy"))
	}
	return client.Patch[profile.Policy](ctx, s.api.In("agent-policy"), changes)
}

func isPausedWithAll(agent profile.Agent) bool { return agent.Status == statusPaused && !agent.Paused }

func yesOrNo(yes bool) string {
	if yes {
		return "yes"
	}
	return "no"
}
