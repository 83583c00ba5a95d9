package tools

import (
	"cmp"
	"context"
	"fmt"

	"github.com/deskmate/deskmate/internal/access"
	"github.com/deskmate/deskmate/internal/agents/run"
	"github.com/deskmate/deskmate/internal/platform/db"
	"github.com/deskmate/deskmate/internal/workspace/board"
)

type listCardsArguments struct {
	Project  string  `json:"project" doc:"Its key, such as ORB"`
	Column   string  `json:"column,omitempty"`
	Assignee *string `json:"assignee,omitempty" doc:"A handle"`
	Label    string  `json:"label,omitempty"`
	DueBy    string  `json:"due_by,omitempty" doc:"YYYY-MM-DD"`
	Cursor   string  `json:"cursor,omitempty"`
}

// A CardPage is the result of list_cards.
type CardPage struct {
	Total      int64      `json:"total"`
	Cards      []cardLine `json:"cards"`
	NextCursor *string    `json:"next_cursor,omitempty"`
}

func listCards(ctx context.Context, call *run.Call, arguments listCardsArguments) (run.Outcome, error) {
	project, err := board.GetProject(ctx, call.Tx, call.Actor, arguments.Project)
	if err != nil {
		return run.Outcome{}, err
	}
	// Even a refusal below can name its columns.
	if err := call.Read(ctx, access.ProjectScope(project.ID)); err != nil {
		return run.Outcome{}, err
	}
	assignee, err := memberID(ctx, call, arguments.Assignee)
	if err != nil {
		return run.Outcome{}, err
	}
	filter := board.CardFilter{AssigneeID: assignee.Value, Label: arguments.Label, DueBy: arguments.DueBy}
	list, err := board.ListCards(ctx, call.Tx, call.Actor, project.Key, arguments.Column, filter, db.Paging{Cursor: arguments.Cursor})
	if err != nil {
		return run.Outcome{}, err
	}
	names := newHandles(call)
	page := CardPage{
		Total: list.Total, NextCursor: list.NextCursor,
		Cards: db.Map(list.Items, func(card board.CardSummary) cardLine { return lineOf(ctx, names, card) }),
	}
	guidance, err := guidanceFor(ctx, call, project)
	return run.Outcome{Result: compact(page) + guidance, Summary: fmt.Sprintf("Listed cards in %s: %d found", project.Key, list.Total)}, cmp.Or(names.err, err)
}
