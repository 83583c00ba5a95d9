package cli

import (
	"context"
	"errors"
	"io"
	"os"
	"strconv"
	"unicode/utf8"

	"github.com/spf13/cobra"

	"github.com/deskmate/deskmate/internal/cli/client"
	"github.com/deskmate/deskmate/internal/platform/db"
	"github.com/deskmate/deskmate/internal/platform/input"
	"github.com/deskmate/deskmate/internal/workspace/wiki"
)

// pageFlags are those that create and update share.
type pageFlags struct {
	file, folder, visibility, project string
	publish, phi                      bool
	share                             []string
}

func pageCreateCommand(s *session) *cobra.Command {
	var flags pageFlags
	command := &cobra.Command{
		Use: "create TITLE", Short: "Create a page, as a draft unless you publish it",
		Example: `  deskmate page create "Release steps" --file release.md --folder Engineering --publish
  deskmate page create Salaries --file - --visibility members --share kim,sam --publish < salaries.md`,
	}
	command.RunE = s.withTeam(func(ctx context.Context, t team, args []string) error {
		changes, err := flags.changes(ctx, command, t)
		if err != nil {
			return err
		}
		wanted := wiki.NewPage{Title: args[0], Body: input.Or(changes.Body, wiki.Text{}), Folder: flags.folder, Sharing: changes.Sharing}
		page, err := client.Post[wiki.Page](ctx, s.api.In("pages"), wanted)
		return s.reportPage("Created", page, err)
	})
	flags.add(command)
	return command
}

func pageUpdateCommand(s *session) *cobra.Command {
	var flags pageFlags
	var title, owner string
	var version int64
	command := &cobra.Command{
		Use: "update ID", Aliases: []string{"edit"}, Short: "Change a page's text, place, audience or owner",
		Example: `  deskmate page update d3k9v2m0a1b7c8e4f5g0 --file release.md --version 3
  deskmate page update d3k9v2m0a1b7c8e4f5g0 --publish --owner kim`,
	}
	command.RunE = s.withTeam(func(ctx context.Context, t team, args []string) error {
		changes, err := flags.changes(ctx, command, t)
		if err != nil {
			return err
		}
		ownerID, err := t.memberID(ctx, owner)
		if err != nil {
			return err
		}
		changes.Title, changes.OwnerID, changes.Version = ifGiven(command, "title", title), db.Null(ownerID), version
		return s.changePage(ctx, "Updated", args[0], changes)
	})
	flags.add(command)
	command.Flags().StringVarP(&title, "title", "t", "", "the new title")
	command.Flags().StringVar(&owner, "owner", "", "the handle of whom to hand it to")
	command.Flags().Int64Var(&version, "version", 0, "the version that you edited; if it is no longer the latest, nothing changes")
	command.MarkFlagsOneRequired("title", "file", "folder", "publish", "visibility", "project", "share", "phi", "owner")
	return command
}

func pageTrashCommand(s *session) *cobra.Command {
	return &cobra.Command{
		Use: "trash ID", Short: "Move a page to the trash", Example: "  deskmate page trash d3k9v2m0a1b7c8e4f5g0",
		RunE: s.connected(func(ctx context.Context, args []string) error {
			return s.changePage(ctx, "Trashed", args[0], wiki.PageChanges{Trashed: new(true)})
		}),
	}
}

func pageRestoreCommand(s *session) *cobra.Command {
	var version int64
	command := &cobra.Command{
		Use: "restore ID", Short: "Take a page out of the trash, or bring back one of its versions",
		Example: `  deskmate page restore d3k9v2m0a1b7c8e4f5g0
  deskmate page restore d3k9v2m0a1b7c8e4f5g0 --version 2`,
		RunE: s.connected(func(ctx context.Context, args []string) error {
			if version == 0 {
				return s.changePage(ctx, "Restored", args[0], wiki.PageChanges{Trashed: new(false)})
			}
			page, err := client.Post[wiki.Page](ctx, s.api.In("pages", args[0], "versions", strconv.FormatInt(version, 10), "restore"), nil)
			return s.reportPage("Restored", page, err)
		}),
	}
	command.Flags().Int64Var(&version, "version", 0, "save this version's text as the newest")
	return command
}

func (s *session) changePage(ctx context.Context, deed, id string, changes wiki.PageChanges) error {
	page, err := client.Patch[wiki.Page](ctx, s.api.In("pages", id), changes)
	return s.reportPage(deed, page, err)
}

func (s *session) reportPage(deed string, page wiki.Page, err error) error {
	if err == nil {
		s.print(page, func() {
			s.out.Line("%v %v (%v, version %v): %v", deed, page.ID, audienceOf(page.PageSummary), page.Version, page.Title)
		})
	}
	return err
}

func (f *pageFlags) add(command *cobra.Command) {
	flags := command.Flags()
	flags.StringVarP(&f.file, "file", "f", "", "a Markdown file with the text, or - for standard input")
	flags.StringVar(&f.folder, "folder", "", "a path such as Engineering/Runbooks; / for the top")
	flags.BoolVar(&f.publish, "publish", false, "publish it; --publish=false makes it a draft")
	choiceFlag[wiki.Sharing](command, &f.visibility, "Visibility", "who sees it once it is published")
	flags.StringVarP(&f.project, "project", "p", "", "a project's key, for --visibility project")
	flags.StringSliceVar(&f.share, "share", nil, "the handles of all who see it by name, guests too")
	flags.BoolVar(&f.phi, "phi", false, "mark it as holding protected health information")
}

func (f *pageFlags) changes(ctx context.Context, command *cobra.Command, t team) (wiki.PageChanges, error) {
	memberIDs := []string{}
	for _, handle := range f.share {
		id, err := t.memberID(ctx, handle)
		if err != nil {
			return wiki.PageChanges{}, err
		}
		memberIDs = append(memberIDs, id)
	}
	changes := wiki.PageChanges{Folder: ifGiven(command, "folder", f.folder), Sharing: wiki.Sharing{
		Published: ifGiven(command, "publish", f.publish), Visibility: db.Null(f.visibility), ProjectKey: db.Null(f.project),
		MemberIDs: ifGiven(command, "share", memberIDs), HoldsPHI: ifGiven(command, "phi", f.phi),
	}}
	if f.file == "" {
		return changes, nil
	}
	source, err := untilInterrupted(ctx, func() (string, error) { return readPageFile(f.file) })
	changes.Body = new(wiki.ReadText(source))
	return changes, err
}

// readPageFile keeps every byte, so that a page can go to a file and back unchanged.
func readPageFile(path string) (_ string, err error) {
	file := os.Stdin
	if path != fromStdin {
		if file, err = os.Open(path); err != nil {
			return "", err
		}
		defer file.Close()
	}
	content, err := io.ReadAll(io.LimitReader(file, wiki.MaxBody+1))
	switch {
	case err != nil:
		return "", err
	case len(content) > wiki.MaxBody:
		return "", errors.New("the text is too large; the limit is 2 MB")
	case !utf8.Valid(content):
		return "", errors.New("the text is not UTF-8")
	}
	return string(content), nil
}
