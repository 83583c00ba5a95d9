package board

import (
	"cmp"
	"context"
	"strconv"

	"github.com/deskmate/deskmate/internal/access"
	"github.com/deskmate/deskmate/internal/platform/db"
	"github.com/deskmate/deskmate/internal/platform/fault"
	"github.com/deskmate/deskmate/internal/platform/input"
	"github.com/deskmate/deskmate/internal/platform/journal"
	"github.com/deskmate/deskmate/internal/workspace/board/store"
)

const (
	maxTitle = 500
	// MaxText is the limit, in characters, on a description or a comment.
	MaxText = 100_000
)

var priorities = []string{"none", "low", "medium", "high", "urgent"}

// A NewCard holds a card's first values.
type NewCard struct {
	Title       string          `json:"title"`
	Description string          `json:"description,omitempty"`
	Column      string          `json:"column,omitempty" doc:"A column's id, name or category; the first todo column if left out"`
	After       input.Clearable `json:"after,omitzero" doc:"The card to go below; null for the top. Left out, it goes to the bottom"`
	AssigneeID  input.Clearable `json:"assignee_id,omitzero"`
	Priority    string          `json:"priority,omitempty" enum:"none,low,medium,high,urgent"`
}

// CardChanges holds the fields to change. Each field stands alone, so edits to
// different fields never conflict.
type CardChanges struct {
	Title              *string         `json:"title,omitempty"`
	Description        *string         `json:"description,omitempty"`
	DescriptionVersion int64           `json:"description_version,omitempty" doc:"The version that was edited. If it is no longer the latest, the answer is 409"`
	Column             *string         `json:"column,omitempty" doc:"A column's id, name or category"`
	After              input.Clearable `json:"after,omitzero" doc:"The card to go below; null for the top, which is also where a moved card goes"`
	AssigneeID         input.Clearable `json:"assignee_id,omitzero" doc:"Null takes the card from its assignee"`
	Priority           *string         `json:"priority,omitempty" enum:"none,low,medium,high,urgent"`
	Archived           *bool           `json:"archived,omitempty"`
}

// CreateCard adds a card to a project.
func CreateCard(ctx context.Context, tx *journal.Tx, actor access.Actor, projectKey string, wanted NewCard) (Card, error) {
	project, err := findProject(ctx, tx, actor, projectKey)
	if err != nil {
		return Card{}, err
	}
	if err := actor.Require(access.CreateCards); err != nil {
		return Card{}, err
	}
	now := db.Time(tx.Now())
	card := Card{CardSummary: CardSummary{
		ID: db.NewID(), ProjectID: project.ID, ProjectKey: project.Key, CreatedByID: actor.Self.ID, CreatedAt: now, UpdatedAt: now,
	}}
	err = card.edit(ctx, tx, actor, CardChanges{
		Title: &wanted.Title, Description: &wanted.Description, AssigneeID: wanted.AssigneeID, Priority: new(cmp.Or(wanted.Priority, "none")),
	})
	if err != nil {
		return Card{}, err
	}
	if err := card.place(ctx, tx, actor, project, destination{column: db.Null(wanted.Column), after: wanted.After}); err != nil {
		return Card{}, err
	}
	if err := card.insert(ctx, tx); err != nil {
		return Card{}, err
	}
	return card, record(ctx, tx, "card.created", CardEvent{Actor: actor, After: card}, nil)
}

// UpdateCard changes, moves, archives or restores a card. A stale description is
// a conflict that holds the current card.
func UpdateCard(ctx context.Context, tx *journal.Tx, actor access.Actor, ref string, changes CardChanges) (Card, error) {
	before, err := GetCard(ctx, tx, actor, ref)
	if err != nil {
		return Card{}, err
	}
	if err := actor.Require(access.EditCards); err != nil {
		return Card{}, err
	}
	after := before
	if err := after.edit(ctx, tx, actor, changes); err != nil {
		return Card{}, err
	}
	edited := after != before
	to := destination{column: changes.Column, after: changes.After, archived: input.Or(changes.Archived, before.Archived)}
	if to != (destination{archived: before.Archived}) {
		project, err := findProject(ctx, tx, actor, before.ProjectKey)
		if err != nil {
			return Card{}, err
		}
		if err := after.place(ctx, tx, actor, project, to); err != nil {
			return Card{}, err
		}
	}
	if after == before {
		return after, nil
	}
	after.UpdatedAt = db.Time(tx.Now())
	if err := after.update(ctx, tx, before, edited); err != nil {
		return Card{}, err
	}
	return after, record(ctx, tx, "card.updated", CardEvent{Actor: actor, Before: before, After: after}, Diff(before, after))
}

// edit applies the changes that have nothing to do with where the card is.
func (c *Card) edit(ctx context.Context, tx *journal.Tx, actor access.Actor, changes CardChanges) error {
	var form input.Form
	title := form.Line("title", input.Or(changes.Title, c.Title), maxTitle)
	description := form.OptionalText("description", input.Or(changes.Description, c.Description), MaxText)
	priority := input.OneOf(&form, "priority", input.Or(changes.Priority, c.Priority), priorities)
	if form.Err() != nil {
		return form.Err()
	}
	if description != c.Description {
		if changes.DescriptionVersion != 0 && changes.DescriptionVersion != c.DescriptionVersion {
			return &fault.Error{
				Kind: fault.KindConflict, Field: "description", Current: *c,
				Message: "Someone changed the description after you read it. Read it again, then put your change into theirs.",
			}
		}
		c.DescriptionVersion++
	}
	c.Title, c.Description, c.Priority = title, description, priority
	if changes.AssigneeID.Given && changes.AssigneeID.Value != db.Text(c.AssigneeID) {
		return c.assign(ctx, tx, actor, changes.AssigneeID.Value)
	}
	return nil
}

func (c *Card) assign(ctx context.Context, tx *journal.Tx, actor access.Actor, assigneeID string) error {
	if assigneeID == "" {
		c.AssigneeID, c.AssignedByID = nil, nil
		return nil
	}
	assignee, err := access.LoadStanding(ctx, tx, tx.WorkspaceID, assigneeID)
	if fault.Is(err, fault.KindNotFound) || err == nil && !assignee.SeesProject(c.ProjectID) {
		return fault.Invalid("assignee_id", "The assignee is not a member of %s. Add them to the project first.", c.ProjectKey)
	}
	c.AssigneeID, c.AssignedByID = &assigneeID, &actor.Requester.ID
	return err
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
	})
}

// update writes the place and the other fields apart, so that a move sends no
// text and an edit touches no index of order.
func (c *Card) update(ctx context.Context, tx *journal.Tx, before Card, edited bool) error {
	if c.Column != before.Column || c.Archived != before.Archived || c.Rank != before.Rank {
		err := store.New(tx).PlaceCard(ctx, store.PlaceCardParams{
			ID: c.ID, ColumnID: c.Column.ID, Archived: c.Archived, Rank: c.Rank, UpdatedAt: tx.Now(),
		})
		if err != nil {
			return err
		}
	}
	if !edited {
		return nil
	}
	return store.New(tx).EditCard(ctx, store.EditCardParams{
		ID: c.ID, Title: c.Title, Priority: c.Priority, AssigneeID: c.AssigneeID, AssignedByID: c.AssignedByID,
		UpdatedAt: tx.Now(), DescriptionVersion: c.DescriptionVersion, Description: c.Description,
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

// Diff returns the fields in which two states of a card differ.
func Diff(before, after Card) journal.Diff {
	changed := journal.Diff{}
	changed.Note("title", before.Title, after.Title)
	if before.Description != after.Description {
		changed["description"] = journal.Edit{} // Text that was taken out must not reach later viewers.
	}
	changed.Note("column", before.Column.ID, after.Column.ID)
	changed.Note("rank", before.Rank, after.Rank)
	changed.Note("assignee", db.Text(before.AssigneeID), db.Text(after.AssigneeID))
	changed.Note("priority", before.Priority, after.Priority)
	changed.Note("archived", strconv.FormatBool(before.Archived), strconv.FormatBool(after.Archived))
	return changed
}
