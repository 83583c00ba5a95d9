package board

import (
	"context"
	"strconv"
	"strings"
	"time"

	"github.com/deskmate/deskmate/internal/access"
	"github.com/deskmate/deskmate/internal/platform/db"
	"github.com/deskmate/deskmate/internal/platform/fault"
	"github.com/deskmate/deskmate/internal/workspace/board/store"
	"github.com/deskmate/deskmate/internal/workspace/reaction"
)

// A CardSummary is a card as lists and events show it.
type CardSummary struct {
	ID                 string    `json:"id"`
	Ref                string    `json:"ref" example:"ORB-4"`
	ProjectID          string    `json:"-"`
	ProjectKey         string    `json:"project_key"`
	Title              string    `json:"title"`
	Column             Column    `json:"column"`
	Rank               string    `json:"rank" doc:"Orders a column's cards when compared bytewise"`
	Priority           string    `json:"priority" enum:"none,low,medium,high,urgent"`
	AssigneeID         *string   `json:"assignee_id"`
	AssignedByID       *string   `json:"assigned_by_id" doc:"The person who gave the card to its assignee"`
	Labels             []string  `json:"labels"`
	DueOn              *string   `json:"due_on" doc:"A day such as 2027-03-14"`
	Estimate           int64     `json:"estimate" doc:"In points; 0 for none"`
	SprintID           *string   `json:"sprint_id"`
	Parent             *string   `json:"parent" doc:"The reference of the card that this is part of"`
	Blockers           []string  `json:"blockers" doc:"The references of the cards that must be finished first"`
	Blocked            bool      `json:"blocked" doc:"True while a blocker is not done, cancelled or archived"`
	Archived           bool      `json:"archived"`
	DescriptionVersion int64     `json:"description_version"`
	CreatedByID        string    `json:"created_by_id"`
	CreatedAt          time.Time `json:"created_at"`
	UpdatedAt          time.Time `json:"updated_at"`
}

// A Card is a task on a board.
type Card struct {
	CardSummary
	Description string              `json:"description" doc:"Markdown"`
	Reactions   []reaction.Reaction `json:"reactions"`

	// When the card was first worked on, and when it reached the done column that it is in.
	startedAt, doneAt *int64
}

// A CardEvent is the Detail of a change to a card. Before is empty for a new card.
type CardEvent struct {
	Actor         access.Actor
	Before, After Card
}

// GetCard returns the card with a reference such as ORB-4, in any letter case. A
// reference that a card had in another project still finds it.
func GetCard(ctx context.Context, q db.Querier, actor access.Actor, ref string) (Card, error) {
	var card Card
	err := lookUp(ctx, q, actor, ref, func(key string, number int64) (string, error) {
		row, err := store.New(q).Card(ctx, store.CardParams{WorkspaceID: actor.WorkspaceID, Key: key, Number: number})
		column := Column{ID: row.Card.ColumnID, Name: row.ColumnName, Category: Category(row.Category)}
		card = Card{
			CardSummary: summaryFrom(key, column, row.Card), Description: row.Card.Description, Reactions: reactionsFrom(row.Card.Reactions),
			startedAt: row.Card.StartedAt, doneAt: row.Card.DoneAt,
		}
		return card.ProjectID, err
	})
	if err != nil {
		return Card{}, err
	}
	return card, nil
}

// Parked reports whether the card is set aside, so that no agent should work it.
func (c CardSummary) Parked() bool {
	return c.Archived || c.Column.Category == Backlog || c.Column.Category == Cancelled
}

// Path opens the card in the web app, below the workspace.
func (c CardSummary) Path() string { return "cards/" + c.Ref }

// Heading names the card outside its board.
func (c CardSummary) Heading() string { return c.Ref + ": " + c.Title }

// locate is GetCard for callers who need only to know where the card is.
func locate(ctx context.Context, q db.Querier, actor access.Actor, ref string) (row store.CardPlaceRow, err error) {
	err = lookUp(ctx, q, actor, ref, func(key string, number int64) (_ string, err error) {
		row, err = store.New(q).CardPlace(ctx, store.CardPlaceParams{WorkspaceID: actor.WorkspaceID, Key: key, Number: number})
		return row.ProjectID, err
	})
	return row, err
}

// lookUp has read fetch the card that a reference means, and checks that the actor sees it.
func lookUp(ctx context.Context, q db.Querier, actor access.Actor, ref string, read func(key string, number int64) (projectID string, err error)) error {
	projectID, err := read(splitRef(ref))
	if db.NoRows(err) {
		var now store.RefAfterTransferRow
		if now, err = store.New(q).RefAfterTransfer(ctx, store.RefAfterTransferParams{WorkspaceID: actor.WorkspaceID, Ref: cleanKey(ref)}); err == nil {
			projectID, err = read(now.Key, now.Number)
		}
	}
	if db.NoRows(err) || err == nil && !actor.SeesProject(projectID) {
		return fault.NotFound("The card " + cleanKey(ref))
	}
	return err
}

// splitRef gives the number 0, which no card has, for text that is no reference.
func splitRef(ref string) (key string, number int64) {
	key, digits, _ := strings.Cut(cleanKey(ref), "-")
	number, _ = strconv.ParseInt(digits, 10, 64)
	return key, number
}

func refOf(projectKey string, number int64) string {
	return projectKey + "-" + strconv.FormatInt(number, 10)
}

func summaryFrom(projectKey string, column Column, row store.Card) CardSummary {
	return CardSummary{
		ID: row.ID, Ref: refOf(projectKey, row.Number), ProjectID: row.ProjectID, ProjectKey: projectKey,
		Title: row.Title, Column: column, Rank: row.Rank, Priority: row.Priority,
		AssigneeID: row.AssigneeID, AssignedByID: row.AssignedByID, Archived: row.Archived,
		Labels: unpacked(row.Labels), DueOn: row.DueOn, Estimate: row.Estimate, SprintID: row.SprintID,
		Parent: row.Parent, Blockers: unpacked(row.Blockers), Blocked: row.Blocked,
		DescriptionVersion: row.DescriptionVersion, CreatedByID: row.CreatedByID,
		CreatedAt: db.Time(row.CreatedAt), UpdatedAt: db.Time(row.UpdatedAt),
	}
}
