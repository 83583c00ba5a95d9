package cli

import (
	"cmp"
	"context"
	"strconv"

	"github.com/spf13/cobra"

	"github.com/deskmate/deskmate/internal/cli/screen"
	"github.com/deskmate/deskmate/internal/platform/db"
	"github.com/deskmate/deskmate/internal/workspace/board"
)

var priorityTones = map[string]screen.Tone{"none": screen.Muted, "high": screen.Warning, "urgent": screen.Bad}

func cardListCommand(s *session) *cobra.Command {
	var project, column, assignee string
	var archived bool
	var limit uint
	command := &cobra.Command{
		Use: "list", Aliases: []string{"ls"}, Short: "List a project's cards in board order",
		Example: `  deskmate card list --project ORB --column review
  deskmate card list --assignee me --json | jq -r '.items[].ref'`,
		RunE: s.withTeam(func(ctx context.Context, t team, _ []string) error {
			key, err := s.chooseProject(ctx, project)
			if err != nil {
				return err
			}
			assigneeID, err := t.memberID(ctx, assignee)
			if err != nil {
				return err
			}
			route := s.api.In("projects", key, "cards").With("column", column).With("assignee_id", assigneeID).With("archived", strconv.FormatBool(archived))
			return cardListing(t).print(ctx, s, route, limit)
		}),
	}
	projectFlag(command, &project)
	limitFlag(command, &limit, 0)
	flags := command.Flags()
	flags.StringVarP(&column, "column", "c", "", "only this column, by name or category")
	flags.StringVarP(&assignee, "assignee", "a", "", "only this handle's cards; me for your own")
	flags.BoolVar(&archived, "archived", false, "list the archived cards instead")
	return command
}

func cardListing(t team) listing[board.CardSummary] {
	return listing[board.CardSummary]{
		things: "cards", header: []string{"REF", "COLUMN", "PRIORITY", "ASSIGNEE", "TITLE"},
		row: func(card board.CardSummary) screen.Row {
			return screen.Row{card.Ref, card.Column.Name, priorityOf(card), cmp.Or(t.label(db.Text(card.AssigneeID)), "-"), card.Title}
		},
	}
}

func priorityOf(card board.CardSummary) screen.Toned {
	return priorityTones[card.Priority].Text(card.Priority)
}
