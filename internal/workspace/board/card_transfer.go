package board

import (
	"context"
	"slices"

	"github.com/deskmate/deskmate/internal/access"
	"github.com/deskmate/deskmate/internal/platform/fault"
	"github.com/deskmate/deskmate/internal/platform/journal"
	"github.com/deskmate/deskmate/internal/workspace/board/store"
)

// CardRemoved is the type of the change that tells a project that a card has left.
const CardRemoved = "card.removed"

// A Transfer names the project that a card is to move to.
type Transfer struct {
	Project string `json:"project" doc:"Its key"`
}

// Transferred is the Detail of CardRemoved. All that took its scope from the card
// must take the new one.
type Transferred struct {
	By    access.Actor
	Scope string
}

// TransferCard moves a card, with its discussion, into a column of the same
// category in another project. Its old reference keeps working.
func TransferCard(ctx context.Context, tx *journal.Tx, actor access.Actor, ref string, transfer Transfer) (Card, error) {
	project, err := findProject(ctx, tx, actor, transfer.Project)
	if err != nil {
		return Card{}, err
	}
	// Moving shows the card to other people, so it is never an agent's to do.
	if err := actor.Require(access.ArchiveCards); err != nil {
		return Card{}, err
	}
	return revise(ctx, tx, actor, ref, func(card *Card) error {
		if card.ProjectID == project.ID {
			return nil
		}
		if err := card.leave(ctx, tx, actor, project); err != nil {
			return err
		}
		return card.arrive(ctx, tx, actor, project)
	})
}

func (c *Card) leave(ctx context.Context, tx *journal.Tx, actor access.Actor, to Project) error {
	linked, err := store.New(tx).IsLinkedTo(ctx, store.IsLinkedToParams{ProjectID: c.ProjectID, Ref: c.Ref, Item: packed([]string{c.Ref})})
	if err != nil {
		return err
	}
	if linked || c.Parent != nil || len(c.Blockers) > 0 {
		return fault.Conflict("project", "%s has a parent, sub-cards or blockers, or blocks a card. Remove those links first.", c.Ref)
	}
	if err := store.New(tx).KeepOldRef(ctx, store.KeepOldRefParams{WorkspaceID: tx.WorkspaceID, Ref: c.Ref, CardID: c.ID}); err != nil {
		return err
	}
	return tx.Append(ctx, journal.Change{
		Type: CardRemoved, SubjectID: c.ID, Scope: access.ProjectScope(c.ProjectID), By: actor.Author(),
		Thing: c.CardSummary, Detail: Transferred{By: actor, Scope: access.ProjectScope(to.ID)},
	})
}

func (c *Card) arrive(ctx context.Context, tx *journal.Tx, actor access.Actor, project Project) error {
	number, err := store.New(tx).NextCardNumber(ctx, project.ID)
	if err != nil {
		return err
	}
	if err := store.New(tx).SetCardProject(ctx, store.SetCardProjectParams{ID: c.ID, ProjectID: project.ID, Number: number}); err != nil {
		return err
	}
	column := project.entryColumn()
	if alike := slices.IndexFunc(project.Columns, func(other CountedColumn) bool { return other.Category == c.Column.Category }); alike >= 0 {
		column = project.Columns[alike].Column
	}
	labels := c.Labels
	c.ProjectID, c.ProjectKey, c.Ref, c.SprintID, c.Labels = project.ID, project.Key, refOf(project.Key, number), nil, []string{}
	if err := c.checkAssignee(ctx, tx); err != nil {
		return err
	}
	if err := c.relabel(ctx, tx, labels, nil); err != nil {
		return err
	}
	return c.place(ctx, tx, actor, project, destination{column: &column.ID, archived: c.Archived})
}
