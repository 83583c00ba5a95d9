package cli

import (
	"context"
	"net/http"

	"github.com/spf13/cobra"

	"github.com/deskmate/deskmate/internal/cli/client"
	"github.com/deskmate/deskmate/internal/platform/input"
	"github.com/deskmate/deskmate/internal/workspace/calendar"
)

func calendarNoteCommand(s *session) *cobra.Command {
	command := &cobra.Command{
		Use: "note", Short: "Read or write your private note for a day",
		Example: `  deskmate calendar note --day 2027-03-14
  deskmate calendar note --append "Rang the printer"
  deskmate calendar note --body - --version 3 < note.md`,
	}
	noted := dayFlag(command, "day", "the note's day")
	var text string
	flags := command.Flags()
	flags.StringVar(&text, "body", "", "text to replace the note; - for standard input")
	flags.StringVar(&text, "append", "", "a paragraph to add to the note; - for standard input")
	version := flags.Int64("version", 0, "refuse to save if the note is no longer at this version")
	command.MarkFlagsMutuallyExclusive("body", "append")
	command.RunE = s.connected(func(ctx context.Context, _ []string) error {
		text, err := textOrStdin(ctx, text)
		if err != nil {
			return err
		}
		route := s.api.In("calendar", "notes", noted.String())
		note, err := client.Get[calendar.DailyNote](ctx, route)
		switch {
		case err != nil:
			return err
		case !flags.Changed("body") && !flags.Changed("append"):
			s.print(note, func() { s.printNote(*noted, note) })
			return nil
		case flags.Changed("append") && note.Body != "":
			text = note.Body + "\n\n" + text
		}
		edited := calendar.DailyNote{Version: input.Or(ifGiven(command, "version", *version), note.Version), Body: text}
		if note, err = client.Send[calendar.DailyNote](ctx, http.MethodPut, route, edited); err == nil {
			s.print(note, func() { s.out.Line("Saved the note for %v as version %v.", noted.String(), note.Version) })
		}
		return err
	})
	return command
}

func (s *session) printNote(noted day, note calendar.DailyNote) {
	if note.Body == "" {
		s.notes.Line("No note for %v.", noted.String())
	} else {
		s.out.Paragraphs("", note.Body)
	}
}
