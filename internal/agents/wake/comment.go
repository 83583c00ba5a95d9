package wake

import (
	"context"

	"github.com/deskmate/deskmate/internal/agents/run"
	"github.com/deskmate/deskmate/internal/platform/journal"
	"github.com/deskmate/deskmate/internal/workspace/board"
	"github.com/deskmate/deskmate/internal/workspace/people"
)

// onComment returns the triggers that a new or edited comment makes.
func onComment(ctx context.Context, tx *journal.Tx, event board.CommentEvent) ([]run.Trigger, error) {
	comment := event.Comment
	about := run.Trigger{By: event.Actor, Card: event.Card, CommentID: comment.ID}
	mentions, err := people.NewlyMentioned(ctx, tx, tx.WorkspaceID, event.PreviousBody, comment.Body)
	// A comment that names someone is for them alone. Edits and agents' comments
	// wake only by name, or two agents would answer each other for ever.
	if err != nil || len(mentions) > 0 || event.PreviousBody != "" || event.Actor.Self.IsAgent {
		return calling(mentions, about), err
	}
	var triggers []run.Trigger
	if comment.ParentID != nil {
		authorIDs, err := event.Card.AuthorsInThread(ctx, tx, *comment.ParentID)
		if err != nil {
			return nil, err
		}
		for _, authorID := range authorIDs {
			triggers = append(triggers, aimed(about, run.Replied, authorID))
		}
	}
	if event.Card.AssigneeID != nil {
		triggers = append(triggers, aimed(about, run.Commented, *event.Card.AssigneeID))
	}
	return triggers, nil
}
