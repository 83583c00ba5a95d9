// Package timesheet holds the time that people spend on cards, and its weekly
// approval. Agents' time never enters it.
package timesheet

import (
	"cmp"
	"context"

	"github.com/deskmate/deskmate/internal/access"
	"github.com/deskmate/deskmate/internal/platform/db"
	"github.com/deskmate/deskmate/internal/platform/fault"
	"github.com/deskmate/deskmate/internal/platform/input"
	"github.com/deskmate/deskmate/internal/platform/journal"
	"github.com/deskmate/deskmate/internal/workspace/board"
	"github.com/deskmate/deskmate/internal/workspace/timesheet/store"
)

const (
	minutesInDay = 24 * 60
	maxNote      = 500
)

// A NewTimeEntry is time that the caller spent.
type NewTimeEntry struct {
	Day     string `json:"day" doc:"Such as 2027-03-14"`
	Minutes int64  `json:"minutes"`
	Note    string `json:"note,omitempty"`
}

// A TimeEntry is time that a person spent on a card.
type TimeEntry struct {
	ID string `json:"id"`
	NewTimeEntry
	CardRef   string `json:"card_ref" doc:"Empty, like the title and the note, if you cannot see the card"`
	CardTitle string `json:"card_title"`
}

// CardTime is all the time that people have spent on a card.
type CardTime struct {
	PeopleMinutes int64 `json:"people_minutes"`
}

// TimeOnCard returns a card's total to anyone who sees it.
func TimeOnCard(ctx context.Context, q db.Querier, actor access.Actor, ref string) (CardTime, error) {
	card, err := board.GetCard(ctx, q, actor, ref)
	if err != nil {
		return CardTime{}, err
	}
	minutes, err := store.New(q).MinutesOnCard(ctx, card.ID)
	return CardTime{PeopleMinutes: minutes}, err
}

// Track adds to the actor's time on a card, in a week that is still open.
func Track(ctx context.Context, tx *journal.Tx, actor access.Actor, ref string, wanted NewTimeEntry) (TimeEntry, error) {
	card, err := board.GetCard(ctx, tx, actor, ref)
	var form input.Form
	form.Day("day", wanted.Day)
	wanted.Note = form.OptionalLine("note", wanted.Note, maxNote)
	form.Require(wanted.Minutes > 0 && wanted.Minutes <= minutesInDay, "minutes", "The time must be from a minute to 24 hours.")
	if err := cmp.Or(err, actor.Require(access.TrackTime), form.Err()); err != nil {
		return TimeEntry{}, err
	}
	spent, err := store.New(tx).MinutesOnDay(ctx, store.MinutesOnDayParams{MemberID: actor.Self.ID, Day: wanted.Day})
	if err != nil || spent+wanted.Minutes > minutesInDay {
		return TimeEntry{}, cmp.Or(err, fault.Invalid("minutes", "That would make more than 24 hours on %s.", wanted.Day))
	}
	row := store.TimeEntry{ID: db.NewID(), CardID: card.ID, MemberID: actor.Self.ID, Day: wanted.Day, Minutes: wanted.Minutes, Note: wanted.Note}
	if err := store.New(tx).InsertEntry(ctx, store.InsertEntryParams(row)); err != nil {
		return TimeEntry{}, err
	}
	return TimeEntry{ID: row.ID, NewTimeEntry: wanted, CardRef: card.Ref, CardTitle: card.Title}, changed(ctx, tx, actor, row)
}

// DeleteEntry deletes one of the actor's entries, in a week that is still open.
func DeleteEntry(ctx context.Context, tx *journal.Tx, actor access.Actor, id string) (TimeEntry, error) {
	row, err := store.New(tx).DeleteEntry(ctx, store.DeleteEntryParams{ID: id, MemberID: actor.Self.ID})
	if err != nil {
		return TimeEntry{}, db.Missing(err, "That entry")
	}
	return TimeEntry{ID: row.ID, NewTimeEntry: NewTimeEntry{Day: row.Day, Minutes: row.Minutes}}, changed(ctx, tx, actor, row)
}

// changed records a change to an entry, or undoes it if the week is closed.
func changed(ctx context.Context, tx *journal.Tx, actor access.Actor, entry store.TimeEntry) error {
	sheet, err := Get(ctx, tx, actor, entry.MemberID, entry.Day)
	if err != nil || !sheet.editable() {
		return cmp.Or(err, fault.Conflict("day", "The timesheet for the week of %s has been %s, so it cannot change.", sheet.Week, sheet.State))
	}
	return announce(ctx, tx, actor, entry.MemberID)
}
