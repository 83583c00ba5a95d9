package tools

import (
	"cmp"
	"context"

	"github.com/deskmate/deskmate/internal/agents/place"
	"github.com/deskmate/deskmate/internal/agents/profile"
	"github.com/deskmate/deskmate/internal/agents/run"
	"github.com/deskmate/deskmate/internal/platform/db"
	"github.com/deskmate/deskmate/internal/workspace/board"
	"github.com/deskmate/deskmate/internal/workspace/files"
)

type getCardArguments struct {
	Ref    string `json:"ref" doc:"Such as ORB-4"`
	Before int64  `json:"before,omitempty" doc:"For older comments"`
}

type cardView struct {
	cardLine
	GivenBy     string     `json:"given_by,omitempty"`
	Description string     `json:"description"`
	Project     string     `json:"project"`
	Columns     []string   `json:"board_columns"`
	OlderBefore int64      `json:"older_comments_before,omitempty"`
	Files       []fileView `json:"files,omitempty"`
	Comments    []postView `json:"comments"`
}

func getCard(ctx context.Context, call *run.Call, arguments getCardArguments) (run.Outcome, error) {
	card, err := board.GetCard(ctx, call.Tx, call.Actor, arguments.Ref)
	if err != nil {
		return run.Outcome{}, err
	}
	project, err := board.GetProject(ctx, call.Tx, call.Actor, card.ProjectKey)
	if err != nil {
		return run.Outcome{}, err
	}
	comments, err := card.LatestComments(ctx, call.Tx, arguments.Before, shownPosts+1)
	if err != nil {
		return run.Outcome{}, err
	}
	names := newHandles(call)
	view := cardView{
		cardLine: lineOf(ctx, names, card.CardSummary), GivenBy: names.of(ctx, card.AssignedByID), Description: card.Description,
		Project: project.Key, Columns: db.Map(project.Columns, func(column board.CountedColumn) string { return column.Name }),
	}
	var older bool
	if view.Comments, older = recent(db.Map(comments, place.OfCardComment), call.AgentID); older {
		view.OlderBefore = comments[len(view.Comments)-1].Seq
	}
	attached, err := files.Of(ctx, call.Tx, card.ID)
	if err := cmp.Or(names.err, err); err != nil {
		return run.Outcome{}, err
	}
	view.Files = db.Map(attached[card.ID], fileOf)
	guidance, err := guidanceFor(ctx, call, project)
	return run.Outcome{Result: compact(view) + guidance, Summary: "Read " + card.Ref}, cmp.Or(err, call.LookAt(ctx, card.CardSummary, card.DescriptionVersion))
}

// guidanceFor returns a project's guidance the first time that a run works there.
func guidanceFor(ctx context.Context, call *run.Call, project board.Project) (string, error) {
	if first, err := call.Enter(ctx, project.ID); err != nil || !first {
		return "", err
	}
	guidance, err := profile.GetGuidance(ctx, call.Tx, call.Actor, project.Key)
	if err != nil || guidance.Text == "" {
		return "", err
	}
	return "\n\nThe team's guidance for agents in " + project.Key + ":\n" + guidance.Text, nil
}
