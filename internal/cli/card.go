package cli

import (
	"context"

	"github.com/spf13/cobra"

	"github.com/deskmate/deskmate/internal/cli/client"
	"github.com/deskmate/deskmate/internal/platform/db"
	"github.com/deskmate/deskmate/internal/workspace/board"
)

func cardCommand(s *session) *cobra.Command {
	command := &cobra.Command{
		Use: "card", Aliases: []string{"cards"}, Short: "Work with cards",
		Example: `  deskmate card list --column todo
  deskmate card assign ORB-4 ada --follow`,
	}
	command.AddCommand(
		cardListCommand(s), cardShowCommand(s), cardCreateCommand(s), cardUpdateCommand(s), cardMoveCommand(s),
		cardAssignCommand(s), cardCommentCommand(s), cardArchiveCommand(s), cardRestoreCommand(s),
	)
	return command
}

func projectFlag(command *cobra.Command, key *string) {
	command.Flags().StringVarP(key, "project", "p", "", "a project's key, if you see several")
}

// inProject gives a command --project, and a body that runs in the chosen project.
func (s *session) inProject(command *cobra.Command, body func(ctx context.Context, key string, args []string) error) *cobra.Command {
	var given string
	projectFlag(command, &given)
	command.RunE = s.connected(func(ctx context.Context, args []string) error {
		key, err := s.chooseProject(ctx, given)
		if err != nil {
			return err
		}
		return body(ctx, key, args)
	})
	return command
}

// chooseProject returns the key that was given, or else the only project's.
func (s *session) chooseProject(ctx context.Context, given string) (string, error) {
	if given != "" {
		return given, nil
	}
	projects, err := s.projects(ctx)
	if err != nil {
		return "", err
	}
	return onlyOne("project", keysOf(projects))
}

func (s *session) projects(ctx context.Context) ([]board.Project, error) {
	return client.All[board.Project](ctx, s.api.In("projects"))
}

func keysOf(projects []board.Project) []string {
	return db.Map(projects, func(project board.Project) string { return project.Key })
}
