package tools

import (
	"context"

	"github.com/deskmate/deskmate/internal/agents/run"
	"github.com/deskmate/deskmate/internal/workspace/board"
)

type commentArguments struct {
	Ref  string `json:"ref" doc:"Such as ORB-4"`
	Body string `json:"body" doc:"Markdown"`
}

func commentOnCard(ctx context.Context, call *run.Call, arguments commentArguments) (run.Outcome, error) {
	card, err := cardToWrite(ctx, call, arguments.Ref)
	if err != nil {
		return run.Outcome{}, err
	}
	if _, err := board.AddComment(ctx, call.Tx, call.Actor, card.Ref, board.NewComment{Body: arguments.Body}); err != nil {
		return run.Outcome{}, err
	}
	return done("Commented on " + card.Ref), call.LookAt(ctx, card.CardSummary, 0)
}
