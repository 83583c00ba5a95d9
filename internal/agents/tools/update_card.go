package tools

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/deskmate/deskmate/internal/access"
	"github.com/deskmate/deskmate/internal/agents/run"
	"github.com/deskmate/deskmate/internal/platform/db"
	"github.com/deskmate/deskmate/internal/platform/input"
	"github.com/deskmate/deskmate/internal/workspace/board"
	"github.com/deskmate/deskmate/internal/workspace/markdown"
)

type updateCardArguments struct {
	Ref          string   `json:"ref"`
	Title        *string  `json:"title,omitempty"`
	Description  *string  `json:"description,omitempty" doc:"Replaces it whole"`
	Column       *string  `json:"column,omitempty" doc:"Such as in_progress or review"`
	Assignee     *string  `json:"assignee,omitempty" doc:"A handle; empty for nobody"`
	Priority     *string  `json:"priority,omitempty" enum:"none,low,medium,high,urgent"`
	DueOn        *string  `json:"due_on,omitempty" doc:"YYYY-MM-DD"`
	AddLabels    []string `json:"add_labels,omitempty"`
	RemoveLabels []string `json:"remove_labels,omitempty"`
}

func updateCard(ctx context.Context, call *run.Call, arguments updateCardArguments) (run.Outcome, error) {
	before, err := cardToWrite(ctx, call, arguments.Ref)
	if err != nil {
		return run.Outcome{}, err
	}
	changes := board.CardChanges{Title: arguments.Title, Column: arguments.Column, Priority: arguments.Priority}
	changes.AddLabels, changes.RemoveLabels = arguments.AddLabels, arguments.RemoveLabels
	changes.DueOn = input.Clearable{Given: arguments.DueOn != nil, Value: db.Text(arguments.DueOn)}
	if arguments.Description != nil {
		changes.Description = new(markdown.ImagesAsLinks(*arguments.Description))
	}
	if changes.AssigneeID, err = memberID(ctx, call, arguments.Assignee); err != nil {
		return run.Outcome{}, err
	}
	// A model is held to the same rule as a person: no saving over an edit made since it read the text.
	if changes.DescriptionVersion, err = call.DescriptionRead(ctx, before.ID); err != nil {
		return run.Outcome{}, err
	}
	after, err := board.UpdateCard(ctx, call.Tx, call.Actor, before.Ref, changes)
	if err != nil {
		return run.Outcome{}, err
	}
	outcome, names := done(describeUpdate(before, after), after.Path()), newHandles(call)
	outcome.Proposal = propose("Change "+before.Heading(), fieldsOf(ctx, names, before), fieldsOf(ctx, names, after))
	if changes.DescriptionVersion == 0 && before.Description != "" && before.Description != after.Description {
		// The model can then put back what it did not mean to lose, and the record keeps it either way.
		outcome.Result += " This replaced a description that you had not read: " + compact(before.Description)
	}
	var versionKnown int64
	if arguments.Description != nil {
		versionKnown = after.DescriptionVersion
	}
	return outcome, cmp.Or(names.err, call.LookAt(ctx, after.CardSummary, versionKnown))
}

func describeUpdate(before, after board.Card) string {
	changed := board.Diff(before, after)
	_, moved := changed["column"]
	delete(changed, "column")
	delete(changed, "rank")
	fields := strings.Join(slices.Sorted(maps.Keys(changed)), ", ")
	switch {
	case moved && fields != "":
		return fmt.Sprintf("Moved %s to %s and changed its %s", after.Ref, after.Column.Name, fields)
	case moved:
		return fmt.Sprintf("Moved %s to %s", after.Ref, after.Column.Name)
	case fields != "":
		return fmt.Sprintf("Changed the %s of %s", fields, after.Ref)
	default:
		return fmt.Sprintf("Left %s as it already was", after.Ref)
	}
}

func cardToWrite(ctx context.Context, call *run.Call, ref string) (board.Card, error) {
	card, err := board.GetCard(ctx, call.Tx, call.Actor, ref)
	if err != nil {
		return board.Card{}, err
	}
	return card, call.Read(ctx, access.ProjectScope(card.ProjectID))
}

func fieldsOf(ctx context.Context, names *handles, card board.Card) []field {
	line := lineOf(ctx, names, card.CardSummary)
	return []field{
		{"Title", line.Title}, {"Column", line.Column}, {"Assignee", line.Assignee}, {"Priority", line.Priority},
		{"Due", db.Text(line.DueOn)}, {"Labels", strings.Join(line.Labels, ", ")}, {"Description", card.Description},
	}
}
