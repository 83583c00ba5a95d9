package tools

import (
	"cmp"
	"context"
	"slices"

	"github.com/deskmate/deskmate/internal/access"
	"github.com/deskmate/deskmate/internal/agents/notes"
	"github.com/deskmate/deskmate/internal/agents/run"
	"github.com/deskmate/deskmate/internal/platform/db"
	"github.com/deskmate/deskmate/internal/workspace/board"
)

type noteArguments struct {
	Text    string `json:"text,omitempty"`
	Project string `json:"project,omitempty" doc:"Left out, it is about the person you act for"`
	Delete  string `json:"delete,omitempty" doc:"An id"`
}

func keepNote(ctx context.Context, call *run.Call, arguments noteArguments) (run.Outcome, error) {
	var was notes.Note
	if arguments.Delete != "" {
		var err error
		if was, err = notes.Delete(ctx, call.Tx, call.Actor, call.AgentID, arguments.Delete); err != nil {
			return run.Outcome{}, err
		}
		// Whoever is asked to approve this is shown the note.
		if _, err := show(ctx, call, noteEntries(call, was), true); err != nil {
			return run.Outcome{}, err
		}
	}
	outcome := done("Kept a note", "agents/"+call.AgentID)
	outcome.Proposal = propose("Change its notes", []field{{"Note", was.Body}}, []field{{"Note", arguments.Text}})
	if was.ID != "" && arguments.Text == "" {
		outcome.Result, outcome.Summary = "Deleted a note.", "Deleted a note"
		return outcome, nil
	}
	private := privateScope(call)
	aboutID, readers := call.RequesterID, private
	if arguments.Project != "" {
		project, err := board.GetProject(ctx, call.Tx, call.Actor, arguments.Project)
		if err := cmp.Or(err, call.Actor.Require(access.EditCards)); err != nil {
			return run.Outcome{}, err
		}
		aboutID, readers = project.ID, access.ProjectScope(project.ID)
	}
	// What one person says to an agent in private must never reach its runs for another.
	if call.IsDirect || call.PlaceKey == nil {
		readers = access.Narrow(readers, private)
	}
	return outcome, notes.Add(ctx, call.Tx, call.Actor, aboutID, access.Narrow(readers, call.Sources), arguments.Text)
}

// notesAtHand returns the notes on the run's requester and project that its whole place can see.
func notesAtHand(ctx context.Context, call *run.Call) ([]any, error) {
	kept, err := notes.List(ctx, call.Tx, call.Actor, call.AgentID)
	if err != nil {
		return nil, err
	}
	kept = slices.DeleteFunc(kept, func(note notes.Note) bool {
		return note.AboutID != call.RequesterID && note.AboutID != db.Text(call.ProjectID)
	})
	return show(ctx, call, noteEntries(call, kept...), false)
}

func noteEntries(call *run.Call, kept ...notes.Note) []entry {
	return db.Map(kept, func(note notes.Note) entry {
		scope := note.Scope()
		if call.IsDirect {
			// Here its being private makes it no source, as the person's own words are none. What its run read still is.
			scope = access.Without(scope, privateScope(call))
		}
		return entry{view: map[string]string{"id": note.ID, "about": note.About, "text": note.Body}, scope: scope, runID: note.RunID}
	})
}

func privateScope(call *run.Call) string { return access.MemberScope(call.AgentID, call.RequesterID) }
