package cli

import (
	"context"
	"fmt"
	"net/http"
	"slices"

	"github.com/spf13/cobra"
	"golang.org/x/text/cases"
	"golang.org/x/text/language"

	"github.com/deskmate/deskmate/internal/agents/profile"
	"github.com/deskmate/deskmate/internal/cli/client"
	"github.com/deskmate/deskmate/internal/platform/input"
	"github.com/deskmate/deskmate/internal/workspace/board"
)

func agentAddCommand(s *session) *cobra.Command {
	var projectKeys []string
	command := &cobra.Command{
		Use: "add HANDLE", Aliases: []string{"create"}, Short: "Add an agent",
		Long: "Add an agent. On a terminal, it asks for the provider's API key.",
		Example: `  deskmate agent add ada --persona engineer --provider anthropic --model MODEL --project ORB
  deskmate agent add ada --provider openai --model MODEL --api-key-stdin < key.txt
  deskmate agent add ada --provider azure --base-url https://NAME.openai.azure.com --model DEPLOYMENT
  deskmate agent add local --provider custom --base-url http://localhost:11434/v1 --model MODEL --no-api-key`,
	}
	settings := addAgentFlags(command)
	command.Flags().StringSliceVarP(&projectKeys, "project", "p", nil, "the keys of the projects to put it in")
	command.MarkFlagsRequiredTogether("provider", "model")
	command.RunE = s.withTeam(func(ctx context.Context, t team, args []string) error {
		given, err := settings.changes(ctx, t)
		if err != nil {
			return err
		}
		handle := handleIn(args[0])
		agent, err := client.Post[profile.Agent](ctx, s.api.In("agents"), profile.NewAgent{
			Handle: handle, Name: input.Or(given.Name, cases.Title(language.Und).String(handle)), Title: input.Or(given.Title, ""),
			Role: input.Or(given.Role, ""), ProjectKeys: projectKeys, SettingChanges: given.SettingChanges,
		})
		if err != nil {
			return err
		}
		s.reportAgent("Added", agent)
		if len(projectKeys) == 0 {
			s.notes.Line("It is in no project yet. Add it to one with: deskmate agent update %v --add-project KEY", agent.Handle)
		}
		return nil
	})
	return command
}

func agentUpdateCommand(s *session) *cobra.Command {
	var handle string
	var joined, left []string
	command := &cobra.Command{
		Use: "update AGENT", Aliases: []string{"edit"}, Short: "Change an agent's settings or projects",
		Example: `  deskmate agent update ada --api-key-stdin
  deskmate agent update ada --instructions - --max-steps 20 < instructions.md
  deskmate agent update ada --tools search,get_card,update_card --ask-first update_card
  deskmate agent update ada --add-project WEB --remove-project ORB`,
	}
	settings := addAgentFlags(command)
	command.Flags().StringVar(&handle, "handle", "", "a new handle")
	command.Flags().StringSliceVar(&joined, "add-project", nil, "the keys of projects to put it in")
	command.Flags().StringSliceVar(&left, "remove-project", nil, "the keys of projects to take it out of")
	command.RunE = s.withAgent(func(ctx context.Context, t team, agent profile.Agent, _ []string) error {
		// Projects change in requests of their own, so a mistyped key must show first.
		for _, key := range slices.Concat(joined, left) {
			if _, err := client.Get[board.Project](ctx, s.api.In("projects", key)); err != nil {
				return err
			}
		}
		changes, err := settings.changes(ctx, t)
		if err != nil {
			return err
		}
		if changes.Handle = ifGiven(command, "handle", handle); changes != (profile.AgentChanges{}) {
			agent, err = client.Patch[profile.Agent](ctx, s.api.In("agents", agent.ID), changes)
		} else if len(joined)+len(left) == 0 {
			err = mistake("give at least one thing to change")
		}
		if err == nil {
			err = s.changeProjects(ctx, agent, joined, left)
		}
		if err == nil {
			s.reportAgent("Updated", agent)
		}
		return err
	})
	return command
}

func (s *session) changeProjects(ctx context.Context, agent profile.Agent, joined, left []string) error {
	for i, key := range slices.Concat(joined, left) {
		method := http.MethodPut
		if i >= len(joined) {
			method = http.MethodDelete
		}
		if _, err := client.Send[board.Project](ctx, method, s.api.In("projects", key, "members", agent.ID), nil); err != nil {
			return fmt.Errorf("cannot change the members of %s: %w", key, err)
		}
	}
	return nil
}

func (s *session) reportAgent(deed string, agent profile.Agent) {
	s.print(agent, func() { s.out.Line("%v %v.", deed, labelOf(agent)) })
	if agent.Problem != nil {
		s.notes.Line("It cannot run yet. %v", *agent.Problem)
	}
}
