package cli

import (
	"context"
	"errors"
	"time"

	"github.com/spf13/cobra"

	"github.com/deskmate/deskmate/internal/cli/client"
	"github.com/deskmate/deskmate/internal/platform/db"
	"github.com/deskmate/deskmate/internal/workspace/files"
)

// textPoll is the pause between looks at a file whose text is being read.
const textPoll = 250 * time.Millisecond

func fileCommands(s *session) []*cobra.Command {
	command := &cobra.Command{
		Use: "file", Aliases: []string{"files"}, Short: "Upload, download and read files",
		Example: `  deskmate file upload brief.pdf --card ORB-4
  deskmate file list ORB-4`,
	}
	command.AddCommand(fileUploadCommand(s), fileListCommand(s), fileDownloadCommand(s), fileTextCommand(s))
	return []*cobra.Command{command}
}

func fileListCommand(s *session) *cobra.Command {
	return &cobra.Command{
		Use: "list REF", Short: "List a card's files", Example: "  deskmate file list ORB-4",
		RunE: s.connected(func(ctx context.Context, args []string) error {
			all, err := client.All[files.File](ctx, s.api.In("cards", args[0], "files"))
			if err != nil {
				return err
			}
			s.print(db.List[files.File]{Items: append([]files.File{}, all...)}, func() {
				if len(all) == 0 {
					s.notes.Line("No files.")
				}
				for _, file := range all {
					s.out.Line("%v  %v", file.ID, file.Name)
				}
			})
			return nil
		}),
	}
}

func fileTextCommand(s *session) *cobra.Command {
	return &cobra.Command{
		Use: "text ID", Short: "Print a file's text, once it has been read",
		Example: "  deskmate file text d4k2m0q8h7s1t5v9b3cg | less",
		RunE: s.connected(func(ctx context.Context, args []string) error {
			text, err := s.awaitText(ctx, args[0])
			if err != nil {
				return err
			}
			s.print(text, func() {
				if text.Status == files.Ready {
					s.out.Paragraphs("", text.Text)
				}
			})
			if text.Status == files.Unreadable {
				return errors.New(text.Reason)
			} else if text.Reason != "" {
				s.notes.Line("%v", text.Reason)
			}
			return nil
		}),
	}
}

func (s *session) awaitText(ctx context.Context, id string) (files.FileText, error) {
	for {
		text, err := client.Get[files.FileText](ctx, s.api.In("files", id, "text"))
		if err != nil || text.Status != files.Pending {
			return text, err
		}
		select {
		case <-time.After(textPoll):
		case <-ctx.Done():
			return text, ctx.Err()
		}
	}
}
