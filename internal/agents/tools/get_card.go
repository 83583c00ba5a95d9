package tools

import (
	"context"
	"slices"
	"time"

	"github.com/deskmate/deskmate/internal/agents/run"
	"github.com/deskmate/deskmate/internal/platform/db"
	"github.com/deskmate/deskmate/internal/workspace/board"
)

// A discussion is shown from its end, up to these bounds; the newest comment is
// always whole.
const (
	shownComments = 30
	shownBytes    = 40_000
)

type getCardArguments struct {
	Ref    string `json:"ref" doc:"Such as ORB-4"`
	Before int64  `json:"before,omitempty" doc:"To read older comments: the older_comments_before of an earlier result"`
}

type cardView struct {
	cardLine
	GivenBy     string        `json:"given_by,omitempty"`
	Description string        `json:"description"`
	Project     string        `json:"project"`
	Columns     []string      `json:"board_columns"`
	OlderBefore int64         `json:"older_comments_before,omitempty"`
	Comments    []commentView `json:"comments"`
}

type commentView struct {
	By      string `json:"by"`
	At      string `json:"at"`
	IsReply bool   `json:"reply,omitempty"`
	Body    string `json:"body"`
}

// ShowCard writes a card for a run's prompt, exactly as get_card would.
func ShowCard(ctx context.Context, call *run.Call, ref string) (string, error) {
	outcome, err := getCard(ctx, call, getCardArguments{Ref: ref})
	return outcome.Result, err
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
	comments, err := card.LatestComments(ctx, call.Tx, arguments.Before, shownComments+1)
	if err != nil {
		return run.Outcome{}, err
	}
	names := newHandles(call)
	view := cardView{
		cardLine: lineOf(ctx, names, card.CardSummary), GivenBy: names.of(ctx, card.AssignedByID), Description: card.Description,
		Project: project.Key, Columns: db.Map(project.Columns, func(column board.CountedColumn) string { return column.Name }),
	}
	view.Comments, view.OlderBefore = discussion(comments)
	if names.err != nil {
		return run.Outcome{}, names.err
	}
	return run.Outcome{Result: compact(view), Summary: "Read " + card.Ref}, call.LookAt(ctx, card.CardSummary, card.DescriptionVersion)
}

// discussion returns the comments that fit, oldest first, and where older ones end.
func discussion(newestFirst []board.Comment) (shown []commentView, olderBefore int64) {
	shown, size := []commentView{}, 0
	for i, comment := range newestFirst {
		if size += len(comment.Body); i == shownComments || i > 0 && size > shownBytes {
			olderBefore = newestFirst[i-1].Seq
			break
		}
		view := commentView{By: "Deskmate", At: comment.CreatedAt.Format(time.DateTime), IsReply: comment.ParentID != nil, Body: comment.Body}
		if comment.Author != nil {
			view.By = "@" + comment.Author.Handle
		}
		shown = append(shown, view)
	}
	slices.Reverse(shown)
	return shown, olderBefore
}
