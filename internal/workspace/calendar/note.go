package calendar

import (
	"cmp"
	"context"

	"github.com/deskmate/deskmate/internal/access"
	"github.com/deskmate/deskmate/internal/platform/db"
	"github.com/deskmate/deskmate/internal/platform/fault"
	"github.com/deskmate/deskmate/internal/platform/input"
	"github.com/deskmate/deskmate/internal/platform/journal"
	"github.com/deskmate/deskmate/internal/workspace/calendar/store"
)

const maxNote = 100_000

// A DailyNote is a person's private note for one day.
type DailyNote struct {
	Version int64  `json:"version" doc:"0 until it is written. Send the one that you edited"`
	Body    string `json:"body"`
}

// GetNote returns the actor's note for a day, which may be empty.
func GetNote(ctx context.Context, q db.Querier, actor access.Actor, day string) (DailyNote, error) {
	var form input.Form
	form.Day("day", day)
	row, err := store.New(q).Note(ctx, store.NoteParams{MemberID: actor.Self.ID, Day: day})
	if db.NoRows(err) {
		err = nil
	}
	return DailyNote(row), cmp.Or(form.Err(), err)
}

// SaveNote replaces the actor's note. A stale one is a conflict that holds the current note.
func SaveNote(ctx context.Context, tx *journal.Tx, actor access.Actor, day string, edited DailyNote) (DailyNote, error) {
	current, err := GetNote(ctx, tx, actor, day)
	var form input.Form
	saved := DailyNote{Version: current.Version + 1, Body: form.OptionalText("body", edited.Body, maxNote)}
	if err := cmp.Or(err, form.Err()); err != nil || saved.Body == current.Body {
		return current, err
	}
	if edited.Version != current.Version {
		return DailyNote{}, &fault.Error{Kind: fault.KindConflict, Field: "body", Current: current, Message: "This note has been changed elsewhere since you opened it."}
	}
	if err := store.New(tx).SaveNote(ctx, store.SaveNoteParams{MemberID: actor.Self.ID, Day: day, Version: saved.Version, Body: saved.Body}); err != nil {
		return DailyNote{}, err
	}
	return saved, announce(ctx, tx, actor)
}
