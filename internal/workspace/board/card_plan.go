package board

import (
	"context"
	"slices"
	"strings"

	"github.com/deskmate/deskmate/internal/access"
	"github.com/deskmate/deskmate/internal/platform/db"
	"github.com/deskmate/deskmate/internal/platform/fault"
	"github.com/deskmate/deskmate/internal/platform/input"
	"github.com/deskmate/deskmate/internal/platform/journal"
	"github.com/deskmate/deskmate/internal/workspace/board/store"
)

const (
	maxLabel    = 40
	maxLabels   = 20
	maxEstimate = 1000
)

// PlanChanges holds the fields that say when and in what order a card is done.
// Lists change by adding and removing, so two people's edits never undo each other.
type PlanChanges struct {
	AddLabels      []string        `json:"add_labels,omitempty" maxItems:"20"`
	RemoveLabels   []string        `json:"remove_labels,omitempty" maxItems:"20"`
	DueOn          input.Clearable `json:"due_on,omitzero" doc:"A day such as 2027-03-14"`
	Estimate       *int64          `json:"estimate,omitempty" doc:"In points; 0 for none"`
	SprintID       input.Clearable `json:"sprint_id,omitzero"`
	Parent         input.Clearable `json:"parent,omitzero" doc:"The reference of a card in the same project"`
	AddBlockers    []string        `json:"add_blockers,omitempty" maxItems:"20" doc:"Cards in the same project that must be finished first"`
	RemoveBlockers []string        `json:"remove_blockers,omitempty" maxItems:"20"`
}

// ListLabels returns the labels that a project's cards have had.
func ListLabels(ctx context.Context, q db.Querier, actor access.Actor, projectKey string, paging db.Paging) (db.List[string], error) {
	project, err := findProject(ctx, q, actor, projectKey)
	if err != nil {
		return db.List[string]{}, err
	}
	labels, err := store.New(q).Labels(ctx, project.ID)
	return db.PageOfSorted(paging, labels, strings.ToLower), err
}

func (c *Card) plan(ctx context.Context, tx *journal.Tx, actor access.Actor, changes PlanChanges) error {
	var form input.Form
	c.Estimate = input.Or(changes.Estimate, c.Estimate)
	form.Require(c.Estimate >= 0 && c.Estimate <= maxEstimate, "estimate", "An estimate is from 0 to %d points.", maxEstimate)
	if changes.DueOn.Given {
		if c.DueOn = db.Null(changes.DueOn.Value); c.DueOn != nil {
			form.Day("due_on", *c.DueOn)
		}
	}
	if form.Err() != nil {
		return form.Err()
	}
	if changes.SprintID.Given {
		if c.SprintID = db.Null(changes.SprintID.Value); c.SprintID != nil {
			if _, err := store.New(tx).Sprint(ctx, store.SprintParams{ProjectID: c.ProjectID, ID: *c.SprintID}); db.NoRows(err) {
				return fault.Invalid("sprint_id", "%s has no such sprint.", c.ProjectKey)
			} else if err != nil {
				return err
			}
		}
	}
	if err := c.relabel(ctx, tx, changes.AddLabels, changes.RemoveLabels); err != nil {
		return err
	}
	circles := newCircleCheck(c)
	if changes.Parent.Given {
		if err := c.setParent(ctx, tx, actor, circles, changes.Parent.Value); err != nil {
			return err
		}
	}
	return c.setBlockers(ctx, tx, actor, circles, changes.AddBlockers, changes.RemoveBlockers)
}

// relabel spells each label as the project first did, so "Bug" and "bug" are one.
func (c *Card) relabel(ctx context.Context, tx *journal.Tx, added, removed []string) error {
	if len(added)+len(removed) == 0 {
		return nil
	}
	labels := slices.DeleteFunc(slices.Clone(c.Labels), func(label string) bool {
		return slices.ContainsFunc(removed, func(gone string) bool { return strings.EqualFold(label, gone) })
	})
	for _, label := range added {
		var form input.Form
		if label = form.Line("label", label, maxLabel); form.Err() != nil {
			return form.Err()
		}
		known, err := store.New(tx).KeepLabel(ctx, store.KeepLabelParams{ProjectID: c.ProjectID, Folded: strings.ToLower(label), Name: label})
		if err != nil {
			return err
		}
		labels = append(labels, known)
	}
	slices.Sort(labels)
	if c.Labels = slices.Compact(labels); len(c.Labels) > maxLabels {
		return fault.Invalid("add_labels", "A card has at most %d labels.", maxLabels)
	}
	return nil
}
