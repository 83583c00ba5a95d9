package tools

import (
	"context"
	"fmt"

	"github.com/deskmate/deskmate/internal/agents/run"
	"github.com/deskmate/deskmate/internal/workspace/board"
)

type createCardArguments struct {
	Project     string  `json:"project" doc:"Its key, such as ORB"`
	Title       string  `json:"title"`
	Description string  `json:"description,omitempty" doc:"Markdown"`
	Column      string  `json:"column,omitempty" doc:"A column's name or category; todo if left out"`
	Assignee    *string `json:"assignee,omitempty" doc:"A handle"`
	Priority    string  `json:"priority,omitempty" enum:"none,low,medium,high,urgent"`
}

func createCard(ctx context.Context, call *run.Call, arguments createCardArguments) (run.Outcome, error) {
	project, err := board.GetProject(ctx, call.Tx, call.Actor, arguments.Project)
	if err != nil {
		return run.Outcome{}, err
	}
	if err := call.RequireWrite(ctx, project.ID); err != nil {
		return run.Outcome{}, err
	}
	assignee, err := memberID(ctx, call, arguments.Assignee)
	if err != nil {
		return run.Outcome{}, err
	}
	card, err := board.CreateCard(ctx, call.Tx, call.Actor, project.Key, board.NewCard{
		Title: arguments.Title, Description: arguments.Description, Column: arguments.Column, AssigneeID: assignee, Priority: arguments.Priority,
	})
	if err != nil {
		return run.Outcome{}, err
	}
	return done(fmt.Sprintf("Created %s in %s", card.Ref, card.Column.Name)), call.LookAt(ctx, card.CardSummary, card.DescriptionVersion)
}
