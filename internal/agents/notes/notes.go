// Package notes holds what an agent keeps between runs, about a project or a person.
// A note may repeat anything that its run has read, so it is guarded as that is.
package notes

import (
	"cmp"
	"context"
	"slices"
	"time"

	"github.com/deskmate/deskmate/internal/access"
	"github.com/deskmate/deskmate/internal/agents/notes/store"
	"github.com/deskmate/deskmate/internal/platform/db"
	"github.com/deskmate/deskmate/internal/platform/fault"
	"github.com/deskmate/deskmate/internal/platform/input"
	"github.com/deskmate/deskmate/internal/platform/journal"
)

const (
	maxBody = 500
	// maxNotes is for one subject, and one set of readers, so that it tells nobody of hidden ones.
	maxNotes = 20
)

// A Note is a line or two that an agent has kept.
type Note struct {
	ID        string    `json:"id"`
	AgentID   string    `json:"agent_id"`
	AboutID   string    `json:"about_id"`
	About     string    `json:"about" doc:"A project's key, or a person's @handle"`
	Body      string    `json:"body"`
	RunID     string    `json:"run_id" doc:"The run that wrote it"`
	UpdatedAt time.Time `json:"updated_at"`

	// readers is the scope that it was written for; sources is its run's, which can narrow later.
	readers, sources string
}

// NoteChanges holds a note's new text.
type NoteChanges struct {
	Body string `json:"body"`
}

// Scope says who may read the note.
func (n Note) Scope() string { return access.Narrow(n.readers, n.sources) }

// List returns those of an agent's notes that the actor may read, oldest first.
func List(ctx context.Context, q db.Querier, actor access.Actor, agentID string) ([]Note, error) {
	rows, err := store.New(q).Notes(ctx, store.NotesParams{WorkspaceID: actor.WorkspaceID, AgentID: agentID})
	all := db.Map(rows, func(row store.NotesRow) Note {
		n := row.AgentNote
		return Note{
			ID: n.ID, AgentID: n.AgentID, AboutID: n.AboutID, About: row.About, Body: n.Body, RunID: n.RunID,
			UpdatedAt: db.Time(n.UpdatedAt), readers: n.Scope, sources: row.Sources,
		}
	})
	return slices.DeleteFunc(all, func(note Note) bool { return !actor.Sees(note.Scope()) }), err
}

// Get returns a note that the actor may read.
func Get(ctx context.Context, q db.Querier, actor access.Actor, agentID, id string) (Note, error) {
	all, err := List(ctx, q, actor, agentID)
	if index := slices.IndexFunc(all, func(note Note) bool { return note.ID == id }); index >= 0 {
		return all[index], err
	}
	return Note{}, cmp.Or[error](err, fault.NotFound("That note"))
}

// Add keeps a new note for the agent that acts. readers must hold all that its run has read.
func Add(ctx context.Context, tx *journal.Tx, actor access.Actor, aboutID, readers, body string) error {
	all, err := List(ctx, tx, actor, actor.Self.ID)
	if err != nil {
		return err
	}
	if len(slices.DeleteFunc(all, func(note Note) bool { return note.AboutID != aboutID })) >= maxNotes {
		return fault.Conflict("", "There are %d notes on that already. Delete one first.", maxNotes)
	}
	note := Note{ID: db.NewID(), AgentID: actor.Self.ID, AboutID: aboutID, RunID: actor.RunID, readers: readers}
	_, err = note.save(ctx, tx, actor, body)
	return err
}

// Edit lets a person correct a note.
func Edit(ctx context.Context, tx *journal.Tx, actor access.Actor, agentID, id, body string) (Note, error) {
	note, err := findEditable(ctx, tx, actor, agentID, id)
	if err != nil {
		return Note{}, err
	}
	return note.save(ctx, tx, actor, body)
}

// Delete removes a note.
func Delete(ctx context.Context, tx *journal.Tx, actor access.Actor, agentID, id string) (Note, error) {
	note, err := findEditable(ctx, tx, actor, agentID, id)
	if err != nil {
		return Note{}, err
	}
	if err := store.New(tx).DeleteNote(ctx, id); err != nil {
		return Note{}, err
	}
	return note, note.announce(ctx, tx, actor)
}

// findEditable leaves a project's notes to those who could change its cards, since
// they reach other people's runs.
func findEditable(ctx context.Context, q db.Querier, actor access.Actor, agentID, id string) (Note, error) {
	note, err := Get(ctx, q, actor, agentID, id)
	if err != nil || note.AboutID == actor.Requester.ID {
		return note, err
	}
	return note, actor.Require(access.EditCards)
}

func (n Note) save(ctx context.Context, tx *journal.Tx, actor access.Actor, body string) (Note, error) {
	var form input.Form
	if n.Body, n.UpdatedAt = form.Text("body", body, maxBody), db.Time(tx.Now()); form.Err() != nil {
		return Note{}, form.Err()
	}
	err := store.New(tx).SaveNote(ctx, store.SaveNoteParams{
		ID: n.ID, AgentID: n.AgentID, AboutID: n.AboutID, Scope: n.readers, RunID: n.RunID, UpdatedAt: tx.Now(), Body: n.Body,
	})
	if err != nil {
		return Note{}, err
	}
	return n, n.announce(ctx, tx, actor)
}

func (n Note) announce(ctx context.Context, tx *journal.Tx, actor access.Actor) error {
	return tx.Append(ctx, journal.Change{
		Type: "agent_note.updated", SubjectID: n.ID, Scope: n.Scope(), By: actor.Author(), Thing: map[string]string{"id": n.ID, "agent_id": n.AgentID},
	})
}
