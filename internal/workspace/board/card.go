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
	Archived           bool      `json:"archived"`
	DescriptionVersion int64     `json:"description_version"`
	CreatedByID        string    `json:"created_by_id"`
	CreatedAt          time.Time `json:"created_at"`
	UpdatedAt          time.Time `json:"updated_at"`
}

// A Card is a task on a board.
type Card struct {
	CardSummary
	Description string `json:"description" doc:"Markdown"`
}

// A CardEvent is the Detail of a change to a card. Before is empty for a new card.
type CardEvent struct {
	Actor         access.Actor
	Before, After Card
}

// GetCard returns the card with a reference such as ORB-4, in any letter case.
func GetCard(ctx context.Context, q db.Querier, actor access.Actor, ref string) (Card, error) {
	key, number := splitRef(ref)
	row, err := store.New(q).Card(ctx, store.CardParams{WorkspaceID: actor.WorkspaceID, Key: key, Number: number})
	if err := requireSeen(actor, ref, row.Card.ProjectID, err); err != nil {
		return Card{}, err
	}
	column := Column{ID: row.Card.ColumnID, Name: row.ColumnName, Category: Category(row.Category)}
	return Card{CardSummary: summaryFrom(key, column, row.Card), Description: row.Card.Description}, nil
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
func locate(ctx context.Context, q db.Querier, actor access.Actor, ref string) (store.CardPlaceRow, error) {
	key, number := splitRef(ref)
	row, err := store.New(q).CardPlace(ctx, store.CardPlaceParams{WorkspaceID: actor.WorkspaceID, Key: key, Number: number})
	return row, requireSeen(actor, ref, row.ProjectID, err)
}

func requireSeen(actor access.Actor, ref, projectID string, lookup error) error {
	if db.NoRows(lookup) || lookup == nil && !actor.SeesProject(projectID) {
		return fault.NotFound("The card " + cleanKey(ref))
	}
	return lookup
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
		DescriptionVersion: row.DescriptionVersion, CreatedByID: row.CreatedByID,
		CreatedAt: db.Time(row.CreatedAt), UpdatedAt: db.Time(row.UpdatedAt),
	}
}
