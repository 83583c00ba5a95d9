package cli

import (
	"context"

	"github.com/spf13/cobra"

	"github.com/deskmate/deskmate/internal/cli/client"
	"github.com/deskmate/deskmate/internal/platform/input"
	"github.com/deskmate/deskmate/internal/workspace/board"
)

func cardUpdateCommand(s *session) *cobra.Command {
	var title, description, priority string
	var version int64
	command := &cobra.Command{
		Use: "update REF", Aliases: []string{"edit"}, Short: "Change a card's text, priority, labels, dates or links",
		Example: `  deskmate card update ORB-4 --priority high
  deskmate card update ORB-4 --description - --description-version 3 < brief.md`,
	}
	plan := planFlags(command)
	oldLabels := command.Flags().StringArray("remove-label", nil, "a label to take off")
	oldBlockers := command.Flags().StringSlice("remove-blocker", nil, "a card to wait for no longer")
	command.RunE = s.connected(func(ctx context.Context, args []string) (err error) {
		if description, err = textOrStdin(ctx, description); err != nil {
			return err
		}
		planned := plan()
		planned.RemoveLabels, planned.RemoveBlockers = *oldLabels, *oldBlockers
		return s.changeCard(ctx, "Updated", args[0], board.CardChanges{
			Title: ifGiven(command, "title", title), Priority: ifGiven(command, "priority", priority),
			Description: ifGiven(command, "description", description), DescriptionVersion: version, PlanChanges: planned,
		})
	})
	descriptionFlag(command, &description)
	priorityFlag(command, &priority)
	command.Flags().StringVarP(&title, "title", "t", "", "the new title")
	command.Flags().Int64Var(&version, "description-version", 0, "the version that you edited; if it is no longer the latest, nothing changes")
	command.MarkFlagsOneRequired("title", "description", "priority", "label", "remove-label", "due", "estimate", "parent", "blocker", "remove-blocker")
	return command
}

func cardMoveCommand(s *session) *cobra.Command {
	var after string
	command := &cobra.Command{
		Use: "move REF COLUMN", Short: "Move a card to a column, by its name or category",
		Example: `  deskmate card move ORB-4 done
  deskmate card move ORB-4 "In progress" --after ORB-2`,
		RunE: s.connected(func(ctx context.Context, args []string) error {
			return s.changeCard(ctx, "Moved", args[0], board.CardChanges{Column: &args[1], After: input.Set(after)})
		}),
	}
	command.Flags().StringVar(&after, "after", "", "the card to go below (default the top of the column)")
	return command
}

func cardArchiveCommand(s *session) *cobra.Command {
	return &cobra.Command{
		Use: "archive REF", Short: "Take a card off its board", Example: "  deskmate card archive ORB-4",
		RunE: s.setArchived("Archived", true),
	}
}

func cardRestoreCommand(s *session) *cobra.Command {
	return &cobra.Command{
		Use: "restore REF", Short: "Put an archived card back", Example: "  deskmate card restore ORB-4",
		RunE: s.setArchived("Restored", false),
	}
}

func (s *session) setArchived(deed string, archived bool) commandBody {
	return s.connected(func(ctx context.Context, args []string) error {
		return s.changeCard(ctx, deed, args[0], board.CardChanges{Archived: &archived})
	})
}

func (s *session) changeCard(ctx context.Context, deed, ref string, changes board.CardChanges) error {
	card, err := client.Patch[board.Card](ctx, s.api.In("cards", ref), changes)
	if err == nil {
		s.print(card, func() { s.out.Line("%v %v (%v): %v", deed, card.Ref, card.Column.Name, card.Title) })
	}
	return err
}
