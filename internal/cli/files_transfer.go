package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"github.com/deskmate/deskmate/internal/cli/client"
	"github.com/deskmate/deskmate/internal/workspace/files"
	"github.com/deskmate/deskmate/internal/workspace/files/cardfiles"
)

const toStdout = "-"

func fileUploadCommand(s *session) *cobra.Command {
	var ref string
	command := &cobra.Command{
		Use: "upload PATH", Short: "Upload a file, and attach it to a card",
		Example: `  deskmate file upload brief.pdf --card ORB-4
  deskmate file upload prices.xlsx --json`,
		RunE: s.connected(func(ctx context.Context, args []string) error {
			file, err := s.uploadFile(ctx, args[0])
			if err == nil && ref != "" {
				file, err = client.Post[files.File](ctx, s.api.In("cards", ref, "files"), cardfiles.NewCardFile{FileID: file.ID})
			}
			if err != nil {
				return err
			}
			s.print(file, func() {
				s.out.Line("Uploaded %v as %v.", file.Name, file.ID)
				if ref == "" {
					s.notes.Line("Only you can see it, and it is deleted in 7 days unless it is attached.")
				}
			})
			return nil
		}),
	}
	command.Flags().StringVar(&ref, "card", "", "the card to attach it to, such as ORB-4")
	return command
}

func (s *session) uploadFile(ctx context.Context, path string) (files.File, error) {
	content, err := os.Open(path)
	if err != nil {
		return files.File{}, err
	}
	defer content.Close()
	switch info, err := content.Stat(); {
	case err != nil:
		return files.File{}, err
	case info.IsDir():
		return files.File{}, fmt.Errorf("%s is a folder; name a file in it", path)
	case info.Size() > files.MaxSize:
		return files.File{}, files.ErrTooLarge
	}
	return client.Upload[files.File](ctx, s.api.In("files"), filepath.Base(path), content)
}

func fileDownloadCommand(s *session) *cobra.Command {
	var output string
	command := &cobra.Command{
		Use: "download ID", Short: "Save a file",
		Example: `  deskmate file download d4k2m0q8h7s1t5v9b3cg
  deskmate file download d4k2m0q8h7s1t5v9b3cg --output - | wc -c`,
		RunE: s.connected(func(ctx context.Context, args []string) error {
			content := s.api.In("files", args[0], "content")
			if output == toStdout {
				return client.Download(ctx, content, s.out.Out)
			}
			file, err := client.Get[files.File](ctx, s.api.In("files", args[0]))
			if err != nil {
				return err
			}
			// Someone else chose the name, and a dotfile can be a program's settings.
			path := cmp.Or(output, strings.TrimLeft(filepath.Base(file.Name), "."), file.ID)
			if err := saveDownload(ctx, content, path); err != nil {
				return err
			}
			s.print(file, func() { s.out.Line("Saved %v.", path) })
			return nil
		}),
	}
	command.Flags().StringVarP(&output, "output", "o", "", "a new file to write, or - for standard output (default the file's name)")
	return command
}

// saveDownload replaces no file, and leaves no half of one.
func saveDownload(ctx context.Context, content client.Route, path string) error {
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if errors.Is(err, fs.ErrExist) {
		return fmt.Errorf("%s exists already; choose another name with --output", path)
	} else if err != nil {
		return err
	}
	if err := errors.Join(client.Download(ctx, content, file), file.Close()); err != nil {
		return errors.Join(err, os.Remove(path))
	}
	return nil
}
