package board

import (
	"cmp"
	"context"

	"github.com/deskmate/deskmate/internal/access"
	"github.com/deskmate/deskmate/internal/platform/db"
	"github.com/deskmate/deskmate/internal/platform/fault"
	"github.com/deskmate/deskmate/internal/platform/input"
	"github.com/deskmate/deskmate/internal/platform/journal"
	"github.com/deskmate/deskmate/internal/workspace/reaction"
)

const (
	maxTitle = 500
	// MaxText is the limit, in characters, on a description or a comment.
	MaxText = 100_000
	// maxBulk keeps one write short.
	maxBulk = 200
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
	PlanChanges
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
	PlanChanges
}

// A BulkEdit makes the same changes to several cards.
type BulkEdit struct {
	Refs    []string    `json:"refs"`
	Changes CardChanges `json:"changes"`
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
	card := Card{Reactions: []reaction.Reaction{}, CardSummary: CardSummary{
		ID: db.NewID(), ProjectID: project.ID, ProjectKey: project.Key, Labels: []string{}, Blockers: []string{},
		CreatedByID: actor.Self.ID, CreatedAt: now, UpdatedAt: now,
	}}
	err = card.edit(ctx, tx, actor, CardChanges{
		Title: &wanted.Title, Description: &wanted.Description, AssigneeID: wanted.AssigneeID,
		Priority: new(cmp.Or(wanted.Priority, "none")), PlanChanges: wanted.PlanChanges,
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

// UpdateCards changes all the cards or none.
func UpdateCards(ctx context.Context, tx *journal.Tx, actor access.Actor, edit BulkEdit) (db.List[CardSummary], error) {
	if len(edit.Refs) == 0 || len(edit.Refs) > maxBulk {
		return db.List[CardSummary]{}, fault.Invalid("refs", "Name from 1 to %d cards.", maxBulk)
	}
	// These take long enough for one card that many would hold up the workspace's writes.
	if changes := edit.Changes; changes.Description != nil || len(changes.AddBlockers) > 0 || changes.Parent != (input.Clearable{}) {
		return db.List[CardSummary]{}, fault.Invalid("changes", "A description, a parent and new blockers are set on one card at a time.")
	}
	return db.MapPage(db.Whole(edit.Refs), func(ref string) (CardSummary, error) {
		card, err := UpdateCard(ctx, tx, actor, ref, edit.Changes)
		if refusal, ok := fault.As(err); ok {
			err = &fault.Error{Kind: refusal.Kind, Field: refusal.Field, Message: "Nothing was changed. " + input.Shorten(ref, 40) + ": " + refusal.Message}
		}
		return card.CardSummary, err
	})
}

// UpdateCard changes, moves, archives or restores a card. A stale description is
// a conflict that holds the current card.
func UpdateCard(ctx context.Context, tx *journal.Tx, actor access.Actor, ref string, changes CardChanges) (Card, error) {
	return revise(ctx, tx, actor, ref, func(card *Card) error {
		if err := card.edit(ctx, tx, actor, changes); err != nil {
			return err
		}
		to := destination{column: changes.Column, after: changes.After, archived: input.Or(changes.Archived, card.Archived)}
		if to == (destination{archived: card.Archived}) {
			return nil
		}
		project, err := findProject(ctx, tx, actor, card.ProjectKey)
		if err != nil {
			return err
		}
		return card.place(ctx, tx, actor, project, to)
	})
}

// revise lets change alter a card that the actor may edit, then saves and records
// whatever differs.
func revise(ctx context.Context, tx *journal.Tx, actor access.Actor, ref string, change func(*Card) error) (Card, error) {
	before, err := GetCard(ctx, tx, actor, ref)
	after := before
	if err == nil {
		err = actor.Require(access.EditCards)
	}
	if err == nil {
		err = change(&after)
	}
	if err != nil {
		return Card{}, err
	}
	changed := Diff(before, after)
	if len(changed) == 0 {
		return after, nil
	}
	after.UpdatedAt = db.Time(tx.Now())
	if err := after.update(ctx, tx, changed); err != nil {
		return Card{}, err
	}
	if err := record(ctx, tx, "card.updated", CardEvent{Actor: actor, Before: before, After: after}, changed); err != nil || before.settled() == after.settled() {
		return after, err
	}
	return after, reviewBlocked(ctx, tx, actor, after.CardSummary)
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
		c.AssigneeID, c.AssignedByID = nil, nil
		if changes.AssigneeID.Value != "" {
			c.AssigneeID, c.AssignedByID = &changes.AssigneeID.Value, &actor.Requester.ID
		}
		if err := c.checkAssignee(ctx, tx); err != nil {
			return err
		}
	}
	return c.plan(ctx, tx, actor, changes.PlanChanges)
}

func (c *Card) checkAssignee(ctx context.Context, tx *journal.Tx) error {
	if c.AssigneeID == nil {
		return nil
	}
	assignee, err := access.LoadStanding(ctx, tx, tx.WorkspaceID, *c.AssigneeID)
	if fault.Is(err, fault.KindNotFound) || err == nil && !assignee.SeesProject(c.ProjectID) {
		return fault.Invalid("assignee_id", "The assignee is not a member of %s. Add them to the project first.", c.ProjectKey)
	}
	return err
}
