package demo

import (
	"cmp"
	"context"

	"github.com/deskmate/deskmate/internal/access"
	"github.com/deskmate/deskmate/internal/agents/profile"
	"github.com/deskmate/deskmate/internal/platform/journal"
	"github.com/deskmate/deskmate/internal/workspace/board"
)

// A Sample names what was added.
type Sample struct {
	ProjectKey string `json:"project_key"`
	AgentID    string `json:"agent_id"`
	CardRef    string `json:"card_ref" doc:"A card to give the agent"`
}

// The first card is the one to try.
var sampleCards = []board.NewCard{
	{
		Title: "Give this card to Demo and watch it work", Priority: "high",
		Description: "Set the assignee to **Demo**. The card glows while the agent works, and ends in Review with a summary and a record of each step.\n\n" +
			"Demo follows a script and needs no key or network. It is not a language model.",
	},
	{
		Title: "Write the launch announcement", Priority: "medium",
		Description: "Three short paragraphs for the blog.\n\n- What is new: live order tracking\n- Who it is for: shops that ship the same day\n- How to turn it on",
	},
	{
		Title: "Sign-up form forgets the e-mail address after an error", Priority: "urgent",
		Description: "1. Fill in the form with a short password\n2. Submit it\n\nThe address field is empty again. It should keep what was typed.",
	},
	{Title: "Offer yearly billing", Column: "backlog", Description: "Cards in Backlog wake nobody. An agent starts on this one when it moves to Todo."},
	{Title: "Translate the help pages", Column: "backlog", Priority: "low"},
	{Title: "Redraw the pricing page", Column: "in_progress", Priority: "medium"},
	{Title: "Choose a launch date", Column: "done"},
}

// AddSample adds the sample project and the demo agent. It needs the right to
// manage agents.
func AddSample(ctx context.Context, tx *journal.Tx, actor access.Actor, profiles *profile.Profiles) (Sample, error) {
	project, err := board.CreateProject(ctx, tx, actor, board.NewProject{Key: "DEMO", Name: "Sample launch"})
	if err != nil {
		return Sample{}, err
	}
	agent, err := profiles.Create(ctx, tx, actor, profile.NewAgent{
		Name: "Demo", Handle: "demo", Title: "Scripted, not a language model", ProjectKeys: []string{project.Key},
		SettingChanges: profile.SettingChanges{Model: &profile.ModelChoice{Provider: profile.ScriptedProvider, Name: modelName}},
	})
	if err != nil {
		return Sample{}, err
	}
	sample := Sample{ProjectKey: project.Key, AgentID: agent.ID}
	for _, wanted := range sampleCards {
		card, err := board.CreateCard(ctx, tx, actor, project.Key, wanted)
		if err != nil {
			return Sample{}, err
		}
		sample.CardRef = cmp.Or(sample.CardRef, card.Ref)
	}
	return sample, nil
}
