package cli

import (
	"context"
	"net/http"

	"github.com/spf13/cobra"

	"github.com/deskmate/deskmate/internal/agents/notes"
	"github.com/deskmate/deskmate/internal/agents/profile"
	"github.com/deskmate/deskmate/internal/cli/client"
	"github.com/deskmate/deskmate/internal/cli/screen"
)

var noteListing = listing[notes.Note]{
	things: "notes", header: []string{"NOTE", "ABOUT", "CHANGED", "TEXT"},
	row: func(note notes.Note) screen.Row {
		return screen.Row{note.ID, note.About, localTime(note.UpdatedAt), note.Body}
	},
}

func agentNoteCommand(s *session) *cobra.Command {
	command := &cobra.Command{
		Use: "note", Aliases: []string{"notes"}, Short: "Read and correct what an agent keeps for later runs",
		Example: "  deskmate agent note list ada",
	}
	command.AddCommand(noteListCommand(s), noteEditCommand(s), noteDeleteCommand(s))
	return command
}

func noteListCommand(s *session) *cobra.Command {
	return &cobra.Command{
		Use: "list AGENT", Aliases: []string{"ls"}, Short: "List the notes that you may read", Example: "  deskmate agent note list ada",
		RunE: s.withAgent(func(ctx context.Context, _ team, agent profile.Agent, _ []string) error {
			return noteListing.print(ctx, s, s.api.In("agents", agent.ID, "notes"), 0)
		}),
	}
}

func noteEditCommand(s *session) *cobra.Command {
	return &cobra.Command{
		Use: "edit AGENT NOTE TEXT", Short: "Replace a note's text", Example: `  deskmate agent note edit ada NOTE "Releases go out on Thursdays."`,
		RunE: s.withAgent(func(ctx context.Context, _ team, agent profile.Agent, args []string) error {
			body, err := textOrStdin(ctx, args[2])
			if err != nil {
				return err
			}
			note, err := client.Patch[notes.Note](ctx, s.api.In("agents", agent.ID, "notes", args[1]), notes.NoteChanges{Body: body})
			if err == nil {
				s.print(note, func() { s.out.Line("Changed the note about %v.", note.About) })
			}
			return err
		}),
	}
}

func noteDeleteCommand(s *session) *cobra.Command {
	return &cobra.Command{
		Use: "delete AGENT NOTE", Short: "Delete a note", Example: "  deskmate agent note delete ada NOTE",
		RunE: s.withAgent(func(ctx context.Context, _ team, agent profile.Agent, args []string) error {
			note, err := client.Send[notes.Note](ctx, http.MethodDelete, s.api.In("agents", agent.ID, "notes", args[1]), nil)
			if err == nil {
				s.print(note, func() { s.out.Line("Deleted the note about %v.", note.About) })
			}
			return err
		}),
	}
}
