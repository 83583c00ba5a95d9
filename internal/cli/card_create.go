package cli

import (
	"context"

	"github.com/spf13/cobra"

	"github.com/deskmate/deskmate/internal/cli/client"
	"github.com/deskmate/deskmate/internal/workspace/board"
)

func cardCreateCommand(s *session) *cobra.Command {
	var wanted board.NewCard
	var project string
	var given assignment
	var plan func() board.PlanChanges
	command := &cobra.Command{
		Use: "create TITLE", Short: "Create a card",
		Example: `  deskmate card create "Fix the sign-up form" --priority urgent
  deskmate card create "Write the launch note" --description - --assignee ada --follow < brief.md`,
		RunE: s.withTeam(func(ctx context.Context, t team, args []string) error {
			key, err := s.chooseProject(ctx, project)
			if err != nil {
				return err
			}
			wanted.Title, wanted.PlanChanges = args[0], plan()
			if wanted.Description, err = textOrStdin(ctx, wanted.Description); err != nil {
				return err
			}
			if err := given.prepare(ctx, t); err != nil {
				return err
			}
			wanted.AssigneeID = given.assigneeID
			card, err := client.Post[board.Card](ctx, s.api.In("projects", key, "cards"), wanted)
			if err != nil {
				return err
			}
			created := cardWithReceipts{card, s.receipts(ctx, card.ID)}
			return s.reportAssignment(ctx, t, given, created, func() { s.out.Line("Created %v in %v: %v", card.Ref, card.Column.Name, card.Title) })
		}),
	}
	projectFlag(command, &project)
	descriptionFlag(command, &wanted.Description)
	priorityFlag(command, &wanted.Priority)
	plan = planFlags(command)
	followFlag(command, &given.follow)
	command.Flags().StringVarP(&wanted.Column, "column", "c", "", "a column's name or category (default the first todo column)")
	command.Flags().StringVarP(&given.assignee, "assignee", "a", "", "the handle of a person or an agent; me for yourself")
	return command
}

func descriptionFlag(command *cobra.Command, description *string) {
	command.Flags().StringVarP(description, "description", "d", "", "Markdown, or - to read it from standard input")
}

func priorityFlag(command *cobra.Command, priority *string) {
	choiceFlag[board.NewCard](command, priority, "Priority", "how much it matters")
}
