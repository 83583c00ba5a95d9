package cli

import (
	"context"
	"net/http"
	"strings"

	"github.com/spf13/cobra"

	"github.com/deskmate/deskmate/internal/cli/client"
	"github.com/deskmate/deskmate/internal/cli/screen"
	"github.com/deskmate/deskmate/internal/platform/db"
	"github.com/deskmate/deskmate/internal/workspace/board"
)

func projectCommand(s *session) *cobra.Command {
	command := &cobra.Command{
		Use: "project", Aliases: []string{"projects"}, Short: "List and set up projects",
		Example: `  deskmate project create ORB Orbit
  deskmate project add-member ORB sam`,
	}
	projects := listing[board.Project]{
		things: "projects", header: []string{"KEY", "CARDS", "NAME"},
		row: func(project board.Project) screen.Row {
			var cards int64
			for _, column := range project.Columns {
				cards += column.CardCount
			}
			return screen.Row{project.Key, cards, project.Name}
		},
	}
	command.AddCommand(
		&cobra.Command{
			Use: "list", Aliases: []string{"ls"}, Short: "List the projects that you see", Example: "  deskmate project list",
			RunE: printAll(s, projects, func() client.Route { return s.api.In("projects") }),
		},
		projectVerb(s, "show KEY", "Show a project's columns and members", func(ctx context.Context, _ team, args []string) (board.Project, error) {
			return client.Get[board.Project](ctx, s.api.In("projects", args[0]))
		}),
		projectVerb(s, "create KEY NAME", "Create a project", func(ctx context.Context, _ team, args []string) (board.Project, error) {
			return client.Post[board.Project](ctx, s.api.In("projects"), board.NewProject{Key: args[0], Name: args[1]})
		}),
		projectVerb(s, "add-member KEY HANDLE", "Put a person or an agent in a project", changeMembership(http.MethodPut)),
		projectVerb(s, "remove-member KEY HANDLE", "Take a person or an agent out of a project", changeMembership(http.MethodDelete)),
	)
	return command
}

type projectAction func(context.Context, team, []string) (board.Project, error)

// projectVerb makes a command that shows the project as its action leaves it.
func projectVerb(s *session, use, short string, act projectAction) *cobra.Command {
	return &cobra.Command{
		Use: use, Short: short, Example: "  deskmate project " + use,
		RunE: s.withTeam(func(ctx context.Context, t team, args []string) error {
			project, err := act(ctx, t, args)
			if err == nil {
				s.print(project, func() {
					s.out.Line("%v: %v", project.Key, project.Name)
					s.out.Line("Members: %v", strings.Join(db.Map(project.MemberIDs, t.label), ", "))
					s.out.Table([]string{"COLUMN", "CATEGORY", "CARDS"}, db.Map(project.Columns, func(column board.CountedColumn) screen.Row {
						return screen.Row{column.Name, column.Category, column.CardCount}
					}))
				})
			}
			return err
		}),
	}
}

func changeMembership(method string) projectAction {
	return func(ctx context.Context, t team, args []string) (board.Project, error) {
		memberID, err := t.memberID(ctx, args[1])
		if err != nil {
			return board.Project{}, err
		}
		return client.Send[board.Project](ctx, method, t.api.In("projects", args[0], "members", memberID), nil)
	}
}
