// Package wake decides which changes start an agent's run. It acts inside the
// transaction of the change, so a trigger is never lost.
package wake

import (
	"context"

	"github.com/deskmate/deskmate/internal/access"
	"github.com/deskmate/deskmate/internal/agents/run"
	"github.com/deskmate/deskmate/internal/platform/db"
	"github.com/deskmate/deskmate/internal/platform/journal"
	"github.com/deskmate/deskmate/internal/workspace/board"
	"github.com/deskmate/deskmate/internal/workspace/chat"
	"github.com/deskmate/deskmate/internal/workspace/people"
	"github.com/deskmate/deskmate/internal/workspace/wiki"
)

// Subscriber returns the journal subscriber that wakes agents.
func Subscriber(engine *run.Engine) journal.Subscriber {
	return func(ctx context.Context, tx *journal.Tx, change journal.Change) error {
		triggers, err := triggersOf(ctx, tx, change)
		if err == nil {
			triggers, err = forAgents(ctx, tx, triggers)
		}
		for _, trigger := range triggers {
			if err == nil {
				err = engine.Wake(ctx, tx, trigger)
			}
		}
		return err
	}
}

func triggersOf(ctx context.Context, tx *journal.Tx, change journal.Change) ([]run.Trigger, error) {
	switch event := change.Detail.(type) {
	case board.CardEvent:
		return onCard(ctx, tx, event)
	case board.CommentEvent:
		return onCardComment(event).triggers(ctx, tx)
	case chat.MessageEvent:
		return onMessage(event).triggers(ctx, tx)
	case wiki.CommentEvent:
		return onPageComment(event).triggers(ctx, tx)
	default:
		return nil, nil
	}
}

// forAgents keeps one trigger for each agent, the first, and none for their own author.
func forAgents(ctx context.Context, q db.Querier, triggers []run.Trigger) (kept []run.Trigger, err error) {
	seen := map[string]bool{}
	for _, trigger := range triggers {
		if seen[trigger.AgentID] || trigger.AgentID == trigger.By.Self.ID {
			continue
		}
		seen[trigger.AgentID] = true
		member, err := access.LoadStanding(ctx, q, trigger.By.WorkspaceID, trigger.AgentID)
		if err != nil {
			return nil, err
		}
		if member.IsAgent {
			kept = append(kept, trigger)
		}
	}
	return kept, nil
}

// calling returns a copy of a trigger for each of the agents mentioned.
func calling(mentions []people.Mention, trigger run.Trigger) (triggers []run.Trigger) {
	for _, mention := range mentions {
		if mention.IsAgent {
			triggers = append(triggers, aimed(trigger, run.Mentioned, mention.MemberID))
		}
	}
	return triggers
}

func aimed(trigger run.Trigger, kind run.TriggerKind, memberID string) run.Trigger {
	trigger.Kind, trigger.AgentID = kind, memberID
	return trigger
}
