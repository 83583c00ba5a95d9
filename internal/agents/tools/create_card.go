package tools

import (
	"cmp"
	"context"
	"fmt"

	"github.com/deskmate/deskmate/internal/access"
	"github.com/deskmate/deskmate/internal/agents/run"
	"github.com/deskmate/deskmate/internal/workspace/board"
	"github.com/deskmate/deskmate/internal/workspace/markdown"
)

type createCardArguments struct {
	Project     string  `json:"project" doc:"Its key, such as ORB"`
	Title       string  `json:"title"`
	Description string  `json:"description,omitempty"`
	Column      string  `json:"column,omitempty"`
	Assignee    *string `json:"assignee,omitempty" doc:"A handle"`
	Priority    string  `json:"priority,omitempty" enum:"none,low,medium,high,urgent"`
}

func createCard(ctx context.Context, call *run.Call, arguments createCardArguments) (run.Outcome, error) {
	project, err := board.GetProject(ctx, call.Tx, call.Actor, arguments.Project)
	if err != nil {
		return run.Outcome{}, err
	}
	if err := call.Read(ctx, access.ProjectScope(project.ID)); err != nil {
		return run.Outcome{}, err
	}
	assignee, err := memberID(ctx, call, arguments.Assignee)
	if err != nil {
		return run.Outcome{}, err
	}
	card, err := board.CreateCard(ctx, call.Tx, call.Actor, project.Key, board.NewCard{
		Title: arguments.Title, Description: markdown.ImagesAsLinks(arguments.Description), Column: arguments.Column, AssigneeID: assignee, Priority: arguments.Priority,
	})
	if err != nil {
		return run.Outcome{}, err
	}
	guidance, err := guidanceFor(ctx, call, project)
	outcome := done(fmt.Sprintf("Created %s in %s", card.Ref, card.Column.Name), card.Path())
	outcome.Result += guidance
	names := newHandles(call)
	outcome.Proposal = propose("Create a card in "+project.Key, nil, fieldsOf(ctx, names, card))
	return outcome, cmp.Or(err, names.err, call.LookAt(ctx, card.CardSummary, card.DescriptionVersion))
}
