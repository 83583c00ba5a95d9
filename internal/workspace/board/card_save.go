package board

import (
	"context"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/deskmate/deskmate/internal/access"
	"github.com/deskmate/deskmate/internal/platform/db"
	"github.com/deskmate/deskmate/internal/platform/journal"
	"github.com/deskmate/deskmate/internal/workspace/board/store"
)

// placeFields are written apart from the others, so that a move sends no text
// and an edit touches no index of order.
var placeFields = []string{"column", "rank", "archived"}

// Diff returns the fields in which two states of a card differ.
func Diff(before, after Card) journal.Diff {
	changed := journal.Diff{}
	changed.Note("ref", before.Ref, after.Ref)
	changed.Note("title", before.Title, after.Title)
	if before.Description != after.Description {
		changed["description"] = journal.Edit{} // Text that was taken out must not reach later viewers.
	}
	changed.Note("column", before.Column.ID, after.Column.ID)
	changed.Note("rank", before.Rank, after.Rank)
	changed.Note("assignee", db.Text(before.AssigneeID), db.Text(after.AssigneeID))
	changed.Note("priority", before.Priority, after.Priority)
	changed.Note("archived", strconv.FormatBool(before.Archived), strconv.FormatBool(after.Archived))
	changed.Note("labels", strings.Join(before.Labels, ", "), strings.Join(after.Labels, ", "))
	changed.Note("due_on", db.Text(before.DueOn), db.Text(after.DueOn))
	changed.Note("estimate", strconv.FormatInt(before.Estimate, 10), strconv.FormatInt(after.Estimate, 10))
	changed.Note("sprint", db.Text(before.SprintID), db.Text(after.SprintID))
	changed.Note("parent", db.Text(before.Parent), db.Text(after.Parent))
	changed.Note("blockers", strings.Join(before.Blockers, ", "), strings.Join(after.Blockers, ", "))
	changed.Note("blocked", strconv.FormatBool(before.Blocked), strconv.FormatBool(after.Blocked))
	return changed
}

func (c *Card) insert(ctx context.Context, tx *journal.Tx) error {
	number, err := store.New(tx).NextCardNumber(ctx, c.ProjectID)
	if err != nil {
		return err
	}
	c.Ref, c.DescriptionVersion = refOf(c.ProjectKey, number), 1
	return store.New(tx).InsertCard(ctx, store.InsertCardParams{
		ID: c.ID, ProjectID: c.ProjectID, Number: number, ColumnID: c.Column.ID, Rank: c.Rank, Title: c.Title, Priority: c.Priority,
		AssigneeID: c.AssigneeID, AssignedByID: c.AssignedByID, CreatedByID: c.CreatedByID, CreatedAt: tx.Now(), Description: c.Description,
		Labels: packed(c.Labels), DueOn: c.DueOn, Estimate: c.Estimate, SprintID: c.SprintID, Parent: c.Parent,
		Blockers: packed(c.Blockers), Blocked: c.Blocked, StartedAt: c.startedAt, DoneAt: c.doneAt,
	})
}

func (c *Card) update(ctx context.Context, tx *journal.Tx, changed journal.Diff) error {
	fields := slices.Collect(maps.Keys(changed))
	isPlace := func(field string) bool { return slices.Contains(placeFields, field) }
	if slices.ContainsFunc(fields, isPlace) {
		err := store.New(tx).PlaceCard(ctx, store.PlaceCardParams{
			ID: c.ID, ColumnID: c.Column.ID, Archived: c.Archived, Rank: c.Rank, UpdatedAt: tx.Now(), StartedAt: c.startedAt, DoneAt: c.doneAt,
		})
		if err != nil {
			return err
		}
	}
	if len(slices.DeleteFunc(fields, isPlace)) == 0 {
		return nil
	}
	return store.New(tx).EditCard(ctx, store.EditCardParams{
		ID: c.ID, Title: c.Title, Priority: c.Priority, AssigneeID: c.AssigneeID, AssignedByID: c.AssignedByID,
		UpdatedAt: tx.Now(), DescriptionVersion: c.DescriptionVersion, Description: c.Description,
		Labels: packed(c.Labels), DueOn: c.DueOn, Estimate: c.Estimate, SprintID: c.SprintID, Parent: c.Parent,
		Blockers: packed(c.Blockers), Blocked: c.Blocked,
	})
}

// record keeps the columns' counts right and appends the change.
func record(ctx context.Context, tx *journal.Tx, what string, event CardEvent, changed journal.Diff) error {
	if exited, entered := event.Before.countedIn(), event.After.countedIn(); exited != entered {
		if err := store.New(tx).CountCard(ctx, store.CountCardParams{Entered: entered, Exited: exited}); err != nil {
			return err
		}
	}
	card := event.After
	change := journal.Change{
		Type: what, SubjectID: card.ID, Scope: access.ProjectScope(card.ProjectID), By: event.Actor.Author(),
		Thing: card.CardSummary, Diff: changed, Detail: event,
	}
	if event.Before.Description != card.Description {
		change.Replaced = event.Before.Description
	}
	return tx.Append(ctx, change)
}

func (c *Card) countedIn() (columnID string) {
	if c.Archived {
		return ""
	}
	return c.Column.ID
}

// packed stores a short list in the card's own row, which spares each page of a
// board a join. Every item has a line break on both sides, so it can be sought.
func packed(items []string) string {
	if len(items) == 0 {
		return ""
	}
	return "\n" + strings.Join(items, "\n") + "\n"
}

func unpacked(text string) []string {
	if text == "" {
		return []string{}
	}
	return strings.Split(text[1:len(text)-1], "\n")
}

// holds is a test, on a packed column, that is exact on both databases, as LIKE is not.
func holds(column string) string { return "replace(" + column + ", ?, '') <> " + column }
