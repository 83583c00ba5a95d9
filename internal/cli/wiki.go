package cli

import (
	"cmp"
	"context"
	"fmt"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"github.com/deskmate/deskmate/internal/cli/client"
	"github.com/deskmate/deskmate/internal/cli/screen"
	"github.com/deskmate/deskmate/internal/platform/db"
	"github.com/deskmate/deskmate/internal/workspace/board"
	"github.com/deskmate/deskmate/internal/workspace/wiki"
)

func wikiCommands(s *session) []*cobra.Command {
	command := &cobra.Command{
		Use: "page", Aliases: []string{"pages"}, Short: "Work with wiki pages",
		Example: `  deskmate page list --folder Engineering
  deskmate page create "Release steps" --file release.md --publish`,
	}
	command.AddCommand(
		pageListCommand(s), pageShowCommand(s), pageCreateCommand(s), pageUpdateCommand(s), pageHistoryCommand(s),
		pageTrashCommand(s), pageRestoreCommand(s),
	)
	return []*cobra.Command{command}
}

func pageListCommand(s *session) *cobra.Command {
	var filter wiki.PageFilter
	var limit uint
	command := &cobra.Command{
		Use: "list", Aliases: []string{"ls"}, Short: "List the pages that you can see",
		Example: `  deskmate page list --order recent --limit 10
  deskmate page list --view trash`,
		RunE: s.connected(func(ctx context.Context, _ []string) error {
			route := s.api.In("pages").With("folder", filter.Folder).With("title", filter.Title).With("view", filter.View).With("order", filter.Order)
			return listing[wiki.PageSummary]{
				things: "pages", header: []string{"ID", "SEEN BY", "OWNER", "FOLDER", "TITLE"},
				row: func(page wiki.PageSummary) screen.Row {
					return screen.Row{page.ID, audienceOf(page), "@" + page.Owner.Handle, cmp.Or(page.Folder, "/"), page.Title}
				},
			}.print(ctx, s, route, limit)
		}),
	}
	limitFlag(command, &limit, 0)
	command.Flags().StringVar(&filter.Folder, "folder", "", "only the pages right in this folder; / for the top")
	command.Flags().StringVarP(&filter.Title, "title", "t", "", "only the pages whose titles hold this")
	choiceFlag[wiki.PageFilter](command, &filter.View, "View", "list these instead")
	choiceFlag[wiki.PageFilter](command, &filter.Order, "Order", "what comes first")
	return command
}

func pageShowCommand(s *session) *cobra.Command {
	var version int64
	command := &cobra.Command{
		Use: "show ID", Short: "Show a page with its comments",
		Example: `  deskmate page show d3k9v2m0a1b7c8e4f5g0
  deskmate page show d3k9v2m0a1b7c8e4f5g0 --version 2 --json | jq -j .body > old.md`,
		RunE: s.withTeam(func(ctx context.Context, t team, args []string) (err error) {
			if version != 0 {
				return s.showVersion(ctx, args[0], version)
			}
			var page wholePage
			if page.Page, err = client.Get[wiki.Page](ctx, s.api.In("pages", args[0])); err != nil {
				return err
			}
			if page.Comments, err = client.All[wiki.PageComment](ctx, s.api.In("pages", page.ID, "comments")); err != nil {
				return err
			}
			s.print(page, func() { printPage(s.out, t, page) })
			return nil
		}),
	}
	command.Flags().Int64Var(&version, "version", 0, "show only the text, as it was at this version")
	return command
}

func (s *session) showVersion(ctx context.Context, id string, number int64) error {
	version, err := client.Get[wiki.PageVersion](ctx, s.api.In("pages", id, "versions", strconv.FormatInt(number, 10)))
	if err == nil {
		s.print(version, func() { s.out.Paragraphs("", version.Body) })
	}
	return err
}

func pageHistoryCommand(s *session) *cobra.Command {
	var limit uint
	command := &cobra.Command{
		Use: "history ID", Short: "List a page's versions, newest first", Example: "  deskmate page history d3k9v2m0a1b7c8e4f5g0",
		RunE: s.connected(func(ctx context.Context, args []string) error {
			return listing[wiki.PageVersionSummary]{
				things: "versions", header: []string{"VERSION", "SAVED", "BYTES", "AUTHOR"},
				row: func(v wiki.PageVersionSummary) screen.Row {
					return screen.Row{fmt.Sprint(v.Version), localTime(v.CreatedAt), fmt.Sprint(v.Size), "@" + v.Author.Handle}
				},
			}.print(ctx, s, s.api.In("pages", args[0], "versions"), limit)
		}),
	}
	limitFlag(command, &limit, 0)
	return command
}

type wholePage struct {
	wiki.Page
	Comments []wiki.PageComment `json:"comments"`
}

func printPage(out *screen.Screen, t team, page wholePage) {
	out.Line("%v\n", screen.Strong.Text(page.Title))
	out.Fields(
		screen.Row{"Folder", cmp.Or(page.Folder, "/")},
		screen.Row{"Owner", "@" + page.Owner.Handle},
		screen.Row{"Seen by", strings.Join(append([]string{audienceOf(page.PageSummary)}, db.Map(page.MemberIDs, t.label)...), ", ")},
		screen.Row{"Version", fmt.Sprintf("%d, saved %s by @%s", page.Version, localTime(page.EditedAt), page.EditedBy.Handle)},
	)
	if page.Body != "" {
		out.Line("")
		out.Paragraphs(indent, page.Body)
	}
	printThreads(out, t, db.Map(page.Comments, func(c wiki.PageComment) board.Comment {
		return board.Comment{ID: c.ID, ParentID: c.ParentID, Body: c.Body, Author: &board.Author{ID: c.Author.ID}, Deleted: c.Deleted, CreatedAt: c.CreatedAt}
	}))
}

func audienceOf(page wiki.PageSummary) string {
	switch {
	case page.Trashed:
		return "in the trash"
	case !page.Published:
		return "draft"
	}
	return page.Visibility
}
