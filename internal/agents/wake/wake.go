// Package wake decides which changes start an agent's run. It acts inside the
// transaction of the change, so a trigger is never lost.
package wake

import (
	"context"
	"fmt"
	"slices"

	"github.com/deskmate/deskmate/internal/access"
	"github.com/deskmate/deskmate/internal/agents/run"
	"github.com/deskmate/deskmate/internal/platform/fault"
	"github.com/deskmate/deskmate/internal/platform/journal"
	"github.com/deskmate/deskmate/internal/workspace/board"
	"github.com/deskmate/deskmate/internal/workspace/markdown"
	"github.com/deskmate/deskmate/internal/workspace/people"
)

// Subscriber returns the journal subscriber that wakes agents.
func Subscriber(engine *run.Engine) journal.Subscriber {
	return func(ctx context.Context, tx *journal.Tx, change journal.Change) (err error) {
		var triggers []run.Trigger
		switch event := change.Detail.(type) {
		case board.CardEvent:
			triggers, err = onCard(ctx, tx, event)
		case board.CommentEvent:
			triggers, err = onComment(ctx, tx, event)
		}
		if err != nil {
			return err
		}
		// A change wakes each agent once, for the first reason found.
		woken := map[string]bool{}
		for _, trigger := range triggers {
			if !woken[trigger.AgentID] {
				woken[trigger.AgentID] = true
				if err := deliver(ctx, tx, engine, trigger); err != nil {
					return err
				}
			}
		}
		return nil
	}
}

// deliver wakes the member that a trigger names, if that is an agent whom its
// author may wake. If the agent cannot run, the card is told why.
func deliver(ctx context.Context, tx *journal.Tx, engine *run.Engine, trigger run.Trigger) error {
	agent, err := access.LoadStanding(ctx, tx, tx.WorkspaceID, trigger.AgentID)
	if err != nil || !agent.IsAgent || !trigger.By.MayWake(agent.ID, agent.Role) {
		return err
	}
	if agent.SeesProject(trigger.Card.ProjectID) {
		err = engine.Wake(ctx, tx, trigger)
	} else {
		err = fault.Forbidden("It is not a member of %s. Someone who manages the project can add it.", trigger.Card.ProjectKey)
	}
	refusal, refused := fault.As(err)
	if !refused {
		return err
	}
	if !slices.Contains([]run.TriggerKind{run.Assigned, run.Moved, run.Mentioned}, trigger.Kind) {
		return nil // Nobody asked for the agent by name, so a notice would be noise.
	}
	return board.PostNotice(ctx, tx, board.Notice{
		CardID: trigger.Card.ID, ProjectID: trigger.Card.ProjectID, ReplyTo: trigger.CommentID,
		Body: fmt.Sprintf("%s cannot start. %s", markdown.Escape(agent.Name), refusal.Message),
	})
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
