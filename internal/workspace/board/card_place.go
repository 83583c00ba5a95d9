package board

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"github.com/deskmate/deskmate/internal/access"
	"github.com/deskmate/deskmate/internal/platform/db"
	"github.com/deskmate/deskmate/internal/platform/fault"
	"github.com/deskmate/deskmate/internal/platform/input"
	"github.com/deskmate/deskmate/internal/platform/journal"
	"github.com/deskmate/deskmate/internal/workspace/board/rank"
	"github.com/deskmate/deskmate/internal/workspace/board/store"
)

// A destination is where a card is asked to go.
type destination struct {
	column   *string
	after    input.Clearable
	archived bool
}

// place gives the card its column and rank. Every route into a column comes
// through here, so this is the one check on finishing a card. A column's
// archived cards are ranked apart from the others.
func (c *Card) place(ctx context.Context, tx *journal.Tx, actor access.Actor, project Project, to destination) error {
	column, anchor, err := c.resolve(ctx, tx, actor, project, to)
	if err != nil {
		return err
	}
	if column == c.Column && to.archived == c.Archived && !to.after.Given {
		return nil
	}
	if to.archived != c.Archived {
		err = actor.Require(access.ArchiveCards)
	}
	if err == nil && column.Category == Done {
		err = actor.Require(access.FinishCards)
	}
	if err != nil {
		return err
	}
	toBottom := c.Rank == "" && !to.after.Given
	c.Column, c.Archived = column, to.archived
	c.noteProgress(tx.Now())
	above, below, err := c.neighbours(ctx, tx, anchor.Rank, toBottom)
	if err != nil {
		return err
	}
	if c.Rank = rank.Between(above, below); !rank.Crowded(c.Rank) {
		return nil
	}
	return c.makeRoom(ctx, tx, actor)
}

// noteProgress keeps the times that reports are made from.
func (c *Card) noteProgress(now int64) {
	if c.Column.Category == InProgress || c.Column.Category == Review {
		c.startedAt = cmp.Or(c.startedAt, &now)
	}
	if c.doneAt = cmp.Or(c.doneAt, &now); c.Column.Category != Done {
		c.doneAt = nil
	}
}

// resolve returns the column that a destination means, and the card to go below.
func (c *Card) resolve(ctx context.Context, q db.Querier, actor access.Actor, project Project, to destination) (column Column, anchor store.CardPlaceRow, err error) {
	if column = c.Column; column.ID == "" {
		column = project.entryColumn()
	}
	if to.column != nil {
		column, err = project.Column(*to.column)
	}
	if err != nil || to.after.Value == "" {
		return column, anchor, err
	}
	anchor, err = locate(ctx, q, actor, to.after.Value)
	switch {
	case fault.Is(err, fault.KindNotFound) || err == nil && (anchor.ProjectID != project.ID || anchor.Archived != to.archived):
		err = fault.Invalid("after", "There is no card %.40s on this board to go below.", to.after.Value)
	case err != nil:
	case anchor.ID == c.ID:
		err = fault.Invalid("after", "A card cannot go below itself.")
	case to.column == nil:
		column, err = project.Column(anchor.ColumnID)
	case anchor.ColumnID != column.ID:
		err = fault.Conflict("after", "%.40s is not in %s. Someone may have just moved it.", to.after.Value, column.Name)
	}
	return column, anchor, err
}

// neighbours returns the ranks around the gap below anchorRank, or at the bottom.
// An empty rank stands for an end of the column.
func (c *Card) neighbours(ctx context.Context, q db.Querier, anchorRank string, toBottom bool) (above, below string, err error) {
	if toBottom {
		above, err = store.New(q).LastRank(ctx, store.LastRankParams{ColumnID: c.Column.ID, Archived: c.Archived})
	} else {
		above = anchorRank
		below, err = store.New(q).RankAfter(ctx, store.RankAfterParams{ColumnID: c.Column.ID, Archived: c.Archived, Rank: above})
	}
	if db.NoRows(err) {
		err = nil
	}
	return above, below, err
}

// makeRoom gives short ranks to the card and to the crowd that it has landed in.
func (c *Card) makeRoom(ctx context.Context, tx *journal.Tx, actor access.Actor) error {
	from, to := rank.Neighbourhood(c.Rank)
	crowd, err := store.New(tx).CardsRankedWithin(ctx, store.CardsRankedWithinParams{
		ColumnID: c.Column.ID, Archived: c.Archived, Above: from, Below: to,
	})
	if err != nil {
		return err
	}
	crowd = slices.DeleteFunc(crowd, func(row store.CardsRankedWithinRow) bool { return row.ID == c.ID })
	position, _ := slices.BinarySearchFunc(crowd, c.Rank, func(row store.CardsRankedWithinRow, wanted string) int {
		return strings.Compare(row.Rank, wanted)
	})
	ranks := rank.Spread(from, len(crowd)+1)
	c.Rank = ranks[position]
	for i, fresh := range slices.Delete(ranks, position, position+1) {
		if err := store.New(tx).SetRank(ctx, store.SetRankParams{ID: crowd[i].ID, Rank: fresh}); err != nil {
			return err
		}
	}
	return tx.Append(ctx, journal.Change{
		Type: "column.reranked", SubjectID: c.Column.ID, Scope: access.ProjectScope(c.ProjectID), By: actor.Author(), Thing: c.Column,
	})
}
