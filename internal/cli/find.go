package cli

import (
	"context"
	"strconv"

	"github.com/spf13/cobra"

	"github.com/deskmate/deskmate/internal/cli/screen"
	"github.com/deskmate/deskmate/internal/platform/db"
	"github.com/deskmate/deskmate/internal/workspace/inbox"
	"github.com/deskmate/deskmate/internal/workspace/search"
)

const usualHitLimit = 20

func searchCommand(s *session) *cobra.Command {
	var kind string
	var limit uint
	hits := listing[search.Hit]{
		things: "matches", header: []string{"KIND", "WHERE", "TITLE", "TEXT"},
		row: func(hit search.Hit) screen.Row { return screen.Row{hit.Kind, hit.Label, hit.Title, hit.Snippet} },
	}
	command := &cobra.Command{
		Use: "search WORDS", Short: "Find cards, comments, pages, messages and files",
		Example: `  deskmate search "launch date" --kind card`,
		RunE: s.connected(func(ctx context.Context, args []string) error {
			return hits.print(ctx, s, s.api.In("search").With("q", args[0]).With("kind", kind), limit)
		}),
	}
	limitFlag(command, &limit, usualHitLimit)
	choiceFlag[search.Query](command, &kind, "Kind", "only this kind of thing")
	return command
}

func inboxCommand(s *session) *cobra.Command {
	var all bool
	var limit uint
	command := &cobra.Command{
		Use: "inbox", Short: "List what needs you, newest first", Example: "  deskmate inbox --all",
		RunE: s.withTeam(func(ctx context.Context, t team, _ []string) error {
			items := listing[inbox.Item]{
				things: "items", header: []string{"WHEN", "KIND", "FROM", "ABOUT", "TEXT"},
				row: func(item inbox.Item) screen.Row {
					return screen.Row{localTime(item.CreatedAt), item.Kind, t.label(db.Text(item.ActorID)), item.Title, item.Excerpt}
				},
			}
			return items.print(ctx, s, s.api.In("inbox").With("unread", strconv.FormatBool(!all)), limit)
		}),
	}
	limitFlag(command, &limit, usualHitLimit)
	command.Flags().BoolVar(&all, "all", false, "also list what you have read")
	return command
}
