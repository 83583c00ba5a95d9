package cli

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/deskmate/deskmate/internal/cli/client"
	"github.com/deskmate/deskmate/internal/cli/screen"
	"github.com/deskmate/deskmate/internal/platform/db"
	"github.com/deskmate/deskmate/internal/workspace/board"
)

type wholeSprint struct {
	board.Sprint
	Items []board.CardSummary `json:"items"`
}

func sprintCommand(s *session) *cobra.Command {
	command := &cobra.Command{
		Use: "sprint", Aliases: []string{"sprints"}, Short: "List and plan sprints",
		Example: `  deskmate sprint create "Sprint 4" 2027-03-01 2027-03-14
  deskmate sprint show "Sprint 4"`,
	}
	command.AddCommand(sprintListCommand(s), sprintCreateCommand(s), sprintShowCommand(s))
	return command
}

func sprintListCommand(s *session) *cobra.Command {
	sprints := listing[board.Sprint]{
		things: "sprints", header: []string{"ID", "FROM", "TO", "CARDS DONE", "POINTS DONE", "NAME"},
		row: func(sprint board.Sprint) screen.Row {
			return screen.Row{sprint.ID, sprint.StartsOn, sprint.EndsOn, outOf(sprint.CardsDone, sprint.Cards), outOf(sprint.PointsDone, sprint.Points), sprint.Name}
		},
	}
	command := &cobra.Command{
		Use: "list", Aliases: []string{"ls"}, Short: "List a project's sprints, earliest first", Example: "  deskmate sprint list --project ORB",
	}
	return s.inProject(command, func(ctx context.Context, key string, _ []string) error {
		return sprints.print(ctx, s, s.api.In("projects", key, "sprints"), 0)
	})
}

func sprintCreateCommand(s *session) *cobra.Command {
	command := &cobra.Command{
		Use: "create NAME FIRST-DAY LAST-DAY", Short: "Plan a sprint", Example: `  deskmate sprint create "Sprint 4" 2027-03-01 2027-03-14`,
	}
	return s.inProject(command, func(ctx context.Context, key string, args []string) error {
		plan := board.SprintPlan{Name: args[0], StartsOn: args[1], EndsOn: args[2]}
		sprint, err := client.Post[board.Sprint](ctx, s.api.In("projects", key, "sprints"), plan)
		if err == nil {
			s.print(sprint, func() { s.out.Line("Planned %v, from %v to %v.", sprint.Name, sprint.StartsOn, sprint.EndsOn) })
		}
		return err
	})
}

func sprintShowCommand(s *session) *cobra.Command {
	command := &cobra.Command{
		Use: "show SPRINT", Short: "Show a sprint's progress and cards, by its name or id", Example: `  deskmate sprint show "Sprint 4"`,
	}
	return s.inProject(command, func(ctx context.Context, key string, args []string) (err error) {
		var sprint wholeSprint
		if sprint.Sprint, err = s.findSprint(ctx, key, args[0]); err != nil {
			return err
		}
		if sprint.Items, err = client.All[board.CardSummary](ctx, s.api.In("projects", key, "cards").With("sprint_id", sprint.ID)); err != nil {
			return err
		}
		t, err := loadTeam(ctx, s.api)
		if err == nil {
			s.print(sprint, func() { printSprint(s.out, t, sprint) })
		}
		return err
	})
}

func (s *session) findSprint(ctx context.Context, key, name string) (board.Sprint, error) {
	sprints, err := client.All[board.Sprint](ctx, s.api.In("projects", key, "sprints"))
	sprints = slices.DeleteFunc(sprints, func(sprint board.Sprint) bool { return sprint.ID != name && !strings.EqualFold(sprint.Name, name) })
	switch {
	case err != nil:
		return board.Sprint{}, err
	case len(sprints) == 0:
		return board.Sprint{}, fmt.Errorf("there is no sprint %q; 'deskmate sprint list' shows them all", name)
	case len(sprints) > 1:
		return board.Sprint{}, fmt.Errorf("%d sprints are named %q; give an id from 'deskmate sprint list'", len(sprints), name)
	default:
		return sprints[0], nil
	}
}

func printSprint(out *screen.Screen, t team, sprint wholeSprint) {
	out.Line("%v, from %v to %v", screen.Strong.Text(sprint.Name), sprint.StartsOn, sprint.EndsOn)
	out.Fields(screen.Row{"Cards done", outOf(sprint.CardsDone, sprint.Cards)}, screen.Row{"Points done", outOf(sprint.PointsDone, sprint.Points)})
	if cards := cardListing(t); len(sprint.Items) > 0 {
		out.Line("")
		out.Table(cards.header, db.Map(sprint.Items, cards.row))
	}
}

func outOf(done, all int64) string { return fmt.Sprintf("%d of %d", done, all) }
