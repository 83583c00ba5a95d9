package timesheet

import (
	"cmp"
	"context"
	"slices"
	"strconv"
	"time"

	"github.com/deskmate/deskmate/internal/access"
	"github.com/deskmate/deskmate/internal/platform/db"
	"github.com/deskmate/deskmate/internal/platform/fault"
	"github.com/deskmate/deskmate/internal/platform/input"
	"github.com/deskmate/deskmate/internal/platform/journal"
	"github.com/deskmate/deskmate/internal/workspace/inbox"
	"github.com/deskmate/deskmate/internal/workspace/timesheet/store"
)

// The states of a timesheet.
const (
	open      = "open"
	submitted = "submitted"
	approved  = "approved"
	returned  = "returned"
)

// A Timesheet is one person's week, from Monday.
type Timesheet struct {
	MemberID    string      `json:"member_id"`
	Week        string      `json:"week" doc:"Its Monday"`
	State       string      `json:"state" enum:"open,submitted,approved,returned"`
	DecidedByID *string     `json:"decided_by_id"`
	Reason      string      `json:"reason" doc:"Why it was returned"`
	Minutes     int64       `json:"minutes"`
	Entries     []TimeEntry `json:"entries"`
}

// A Decision approves a timesheet, or returns it.
type Decision struct {
	Approve bool   `json:"approve"`
	Reason  string `json:"reason,omitempty" doc:"Needed to return it"`
}

// Get returns the week that holds a day, to its owner and to those who approve timesheets.
func Get(ctx context.Context, q db.Querier, actor access.Actor, memberID, day string) (Timesheet, error) {
	var form input.Form
	monday := input.Monday(form.Day("week", day))
	_, err := access.LoadStanding(ctx, q, actor.WorkspaceID, memberID)
	if memberID != actor.Self.ID && !actor.Can(access.ApproveTimesheets) {
		err = fault.NotFound("That timesheet")
	}
	if err := cmp.Or(err, form.Err()); err != nil {
		return Timesheet{}, err
	}
	sheet := Timesheet{MemberID: memberID, Week: monday.Format(time.DateOnly)}
	state, err := store.New(q).State(ctx, store.StateParams{MemberID: memberID, Week: sheet.Week})
	if err != nil && !db.NoRows(err) {
		return Timesheet{}, err
	}
	sheet.State, sheet.DecidedByID, sheet.Reason = cmp.Or(state.State, open), state.DecidedByID, state.Reason
	rows, err := store.New(q).EntriesBetween(ctx, store.EntriesBetweenParams{
		MemberID: memberID, FirstDay: sheet.Week, NextWeek: monday.AddDate(0, 0, 7).Format(time.DateOnly),
	})
	sheet.Entries = db.Map(rows, func(row store.EntriesBetweenRow) TimeEntry {
		sheet.Minutes += row.TimeEntry.Minutes
		entry := TimeEntry{ID: row.TimeEntry.ID, NewTimeEntry: NewTimeEntry{Day: row.TimeEntry.Day, Minutes: row.TimeEntry.Minutes}}
		if actor.SeesProject(row.ProjectID) {
			entry.CardRef, entry.CardTitle, entry.Note = row.Key+"-"+strconv.FormatInt(row.Number, 10), row.Title, row.TimeEntry.Note
		}
		return entry
	})
	return sheet, err
}

// ListSubmitted returns others' timesheets that wait for a decision, oldest first.
func ListSubmitted(ctx context.Context, q db.Querier, actor access.Actor, paging db.Paging) (db.List[Timesheet], error) {
	rows, err := store.New(q).Submitted(ctx, actor.WorkspaceID)
	if err := cmp.Or(actor.Require(access.ApproveTimesheets), err); err != nil {
		return db.List[Timesheet]{}, err
	}
	rows = slices.DeleteFunc(rows, func(row store.SubmittedRow) bool { return row.MemberID == actor.Self.ID })
	page := db.PageOfSorted(paging, rows, func(row store.SubmittedRow) string { return row.Week + row.MemberID })
	return db.MapPage(page, func(row store.SubmittedRow) (Timesheet, error) { return Get(ctx, q, actor, row.MemberID, row.Week) })
}

// Submit hands in one of the actor's own weeks, which then cannot change.
func Submit(ctx context.Context, tx *journal.Tx, actor access.Actor, memberID, week string) (Timesheet, error) {
	sheet, err := Get(ctx, tx, actor, memberID, week)
	switch {
	case err != nil:
		return Timesheet{}, err
	case memberID != actor.Self.ID:
		return Timesheet{}, fault.Forbidden("Only its owner may submit a timesheet.")
	case sheet.Minutes == 0:
		return Timesheet{}, fault.Conflict("", "There is no time in that week to submit.")
	case !sheet.editable():
		return sheet, nil
	}
	sheet.State, sheet.DecidedByID, sheet.Reason = submitted, nil, ""
	return sheet, sheet.save(ctx, tx, actor)
}

// Decide approves another person's submitted week, or returns it, approved or not,
// to be mended.
func Decide(ctx context.Context, tx *journal.Tx, actor access.Actor, memberID, week string, decision Decision) (Timesheet, error) {
	sheet, err := Get(ctx, tx, actor, memberID, week)
	var form input.Form
	switch {
	case err != nil:
		return Timesheet{}, err
	case memberID == actor.Self.ID:
		return Timesheet{}, fault.Forbidden("Someone else must decide on your timesheet.")
	case sheet.editable():
		return Timesheet{}, fault.Conflict("", "That timesheet has not been submitted.")
	case decision.Approve:
		sheet.State = approved
	default:
		sheet.State, sheet.Reason = returned, form.Line("reason", decision.Reason, maxNote)
	}
	sheet.DecidedByID = &actor.Self.ID
	if err := cmp.Or(form.Err(), sheet.save(ctx, tx, actor)); err != nil {
		return Timesheet{}, err
	}
	return sheet, inbox.Notify(ctx, tx, inbox.News{
		ActorID: actor.Self.ID, SubjectID: memberID + sheet.Week, Scope: access.MemberScope(memberID), Path: "time?week=" + sheet.Week,
		Title: "Your timesheet for the week of " + sheet.Week + " was " + sheet.State, Text: sheet.Reason,
	}, inbox.Group{Kind: inbox.Decision, MemberIDs: []string{memberID}})
}

func (t Timesheet) editable() bool { return t.State == open || t.State == returned }

func (t Timesheet) save(ctx context.Context, tx *journal.Tx, actor access.Actor) error {
	err := store.New(tx).SetState(ctx, store.SetStateParams{
		MemberID: t.MemberID, Week: t.Week, WorkspaceID: tx.WorkspaceID, State: t.State, DecidedByID: t.DecidedByID, Reason: t.Reason,
	})
	if err != nil {
		return err
	}
	return announce(ctx, tx, actor, t.MemberID)
}

// announce says only whose time has changed, so that cards' totals and approvers' lists are read again.
func announce(ctx context.Context, tx *journal.Tx, actor access.Actor, memberID string) error {
	return tx.Append(ctx, journal.Change{
		Type: "timesheet.updated", SubjectID: memberID, Scope: access.TeamScope, By: actor.Author(), Thing: map[string]string{"member_id": memberID},
	})
}
