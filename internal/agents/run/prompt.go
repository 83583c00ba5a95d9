package run

import (
	"cmp"
	"context"
	_ "embed"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/deskmate/deskmate/internal/access"
	"github.com/deskmate/deskmate/internal/agents/place"
	"github.com/deskmate/deskmate/internal/agents/profile"
	"github.com/deskmate/deskmate/internal/agents/run/store"
	"github.com/deskmate/deskmate/internal/platform/db"
	"github.com/deskmate/deskmate/internal/workspace/people"
)

// WorkOrder ends the sentence that gives an agent a card to work.
const WorkOrder = "The card is yours to work."

//go:embed system_prompt.md
var houseRules string

// A Briefer writes the workspace's things for a prompt, as the tools would, and notes
// them as read.
type Briefer interface {
	// Place describes where the run was asked. At first that includes what was said
	// there before, but for the posts that ask.
	Place(ctx context.Context, call *Call, first bool, askingIDs []string) (string, error)
	// Files describes what is attached to a post.
	Files(ctx context.Context, call *Call, post place.Post) (string, error)
}

// brief returns what the model has not been told yet: at first the whole
// situation, and later whatever its requester has added.
func (w *worker) brief(ctx context.Context, t turn) (string, error) {
	triggers, err := store.New(t.tx).UnheardTriggers(ctx, t.ID)
	if err != nil || len(triggers) == 0 {
		return "", err
	}
	first, opening := w.system == "", "While you were working, more came in."
	if first {
		if opening, err = w.start(ctx, t); err != nil {
			return "", err
		}
	} else if t.Answer != "" {
		opening += " Your last reply has not been posted. End with one that covers everything, or with nothing to post that one."
	}
	situation, err := w.Briefer.Place(ctx, t.call(), first, db.Map(triggers, func(trigger store.RunTrigger) string { return db.Text(trigger.PostID) }))
	if err != nil {
		return "", err
	}
	parts := slices.DeleteFunc([]string{opening, situation, "What you are asked:"}, func(part string) bool { return part == "" })
	for _, trigger := range triggers {
		sentence, err := w.describe(ctx, t, trigger)
		if err != nil {
			return "", err
		}
		parts = append(parts, sentence)
	}
	return strings.Join(parts, "\n\n"), store.New(t.tx).HearTriggers(ctx, t.ID)
}

// start fixes the system text and the tools, and returns the opening of the first message.
// All that varies between runs is in the latter, so that providers can cache the former.
func (w *worker) start(ctx context.Context, t turn) (string, error) {
	self, err := people.GetMember(ctx, t.tx, t.actor, t.AgentID)
	if err != nil {
		return "", err
	}
	requester, err := people.GetMember(ctx, t.tx, t.actor, t.RequesterID)
	if err != nil {
		return "", err
	}
	policy, err := profile.LoadPolicy(ctx, t.tx, t.WorkspaceID)
	if err != nil {
		return "", err
	}
	w.tools = w.toolsFor(t)
	w.system = fmt.Sprintf("You are %s (@%s), an AI agent. Your title: %s. Your role: %s.\n\n%s",
		self.Name, self.Handle, cmp.Or(self.Title, "none"), self.Role, houseRules)
	if policy.Guidance != "" {
		w.system += "\nThe team's guidance for all agents:\n\n" + policy.Guidance + "\n"
	}
	w.system += "\nYour instructions from the team:\n\n" + cmp.Or(t.settings.Instructions, "None.")
	opening := fmt.Sprintf("It is %s. You act for %s (@%s), whose time zone is %s.",
		db.Time(t.tx.Now()).Format(time.RFC1123), requester.Name, requester.Handle, cmp.Or(requester.TimeZone, "UTC"))
	return opening, store.New(t.tx).InsertPrompt(ctx, store.InsertPromptParams{RunID: t.ID, SystemText: w.system, Tools: strings.Join(w.tools, " ")})
}

func (w *worker) describe(ctx context.Context, t turn, trigger store.RunTrigger) (string, error) {
	author, err := access.LoadStanding(ctx, t.tx, t.WorkspaceID, trigger.AuthorID)
	if err != nil {
		return "", err
	}
	who, ref := "@"+author.Handle, db.Text(t.CardRef)
	if trigger.FromRunID != nil {
		if allowed, err := t.call().Inherit(ctx, *trigger.FromRunID); err != nil || !allowed {
			return who + " passed on something that you may no longer see, so there is nothing to do for that.", err
		}
	}
	switch {
	case trigger.PostID != nil:
		return w.describePost(ctx, t, trigger, who)
	case trigger.Kind == Assigned:
		return fmt.Sprintf("%s gave you %s. %s", who, ref, WorkOrder), nil
	case trigger.Kind == Moved:
		return fmt.Sprintf("%s moved %s into a working column. %s", who, ref, WorkOrder), nil
	case trigger.Kind == Unassigned:
		return fmt.Sprintf("%s took %s from you, so change nothing. Reply with a short hand-over note if that would help, or else with nothing.", who, ref), nil
	case trigger.Kind == Mentioned:
		return fmt.Sprintf("%s mentioned you in the description of %s. Do what it asks of you.", who, ref), nil
	case trigger.Kind == FollowedUp:
		return "Your own follow-up is due. You wrote:\n" + trigger.Text, nil
	default:
		return fmt.Sprintf("%s asks:\n%s", who, trigger.Text), nil
	}
}

// describePost reads the post now, since it may have been edited or deleted while the
// run was queued.
func (w *worker) describePost(ctx context.Context, t turn, trigger store.RunTrigger, who string) (string, error) {
	post, err := place.At(t.Place()).Post(ctx, t.tx, t.actor, *trigger.PostID)
	if err != nil || post.Deleted {
		return who + " wrote to you and then deleted it, so there is nothing to do for that.", err
	}
	attached, err := w.Briefer.Files(ctx, t.call(), post)
	if slices.Contains(overheard, trigger.Kind) && trigger.Number == 1 {
		return fmt.Sprintf("%s wrote this (id %s). If it needs no answer, react or reply with nothing:\n%s%s", who, post.ID, post.Body, attached), err
	}
	return fmt.Sprintf("%s wrote to you (id %s):\n%s%s", who, post.ID, post.Body, attached), err
}
