package board

import (
	"context"
	"slices"
	"strings"

	"github.com/deskmate/deskmate/internal/access"
	"github.com/deskmate/deskmate/internal/platform/db"
	"github.com/deskmate/deskmate/internal/workspace/board/store"
)

// A CardFilter narrows a list of cards.
type CardFilter struct {
	Column     string `query:"column" doc:"A column's id, name or category"`
	AssigneeID string `query:"assignee_id"`
	Archived   bool   `query:"archived" doc:"List the archived cards instead of the others"`
}

// A CardList is a page of cards.
type CardList struct {
	db.List[CardSummary]
	Total int64 `json:"total" doc:"How many cards match, on all pages"`
}

// ListCards returns a project's cards in board order: by column, then by rank.
func ListCards(ctx context.Context, q db.Querier, actor access.Actor, projectKey string, filter CardFilter, paging db.Paging) (CardList, error) {
	project, err := findProject(ctx, q, actor, projectKey)
	if err != nil {
		return CardList{}, err
	}
	columns := project.Columns
	if filter.Column != "" {
		if columns, err = project.columnsFor(filter.Column); err != nil {
			return CardList{}, err
		}
	}
	total, err := filter.count(ctx, q, columns)
	if err != nil {
		return CardList{}, err
	}
	columns, afterRank, err := resume(columns, paging.Cursor)
	if err != nil {
		return CardList{}, err
	}
	cards := make([]CardSummary, 0, min(paging.Rows(), total+1))
	for _, column := range columns {
		room := paging.Rows() - int64(len(cards))
		if room == 0 {
			break
		}
		query := filter.query(summaryFields, column.ID).Add("AND rank > ? ORDER BY rank", afterRank).Limit(room)
		row := store.Card{ProjectID: project.ID, Archived: filter.Archived}
		err := query.Each(ctx, q, summaryTargets(&row), func() {
			cards = append(cards, summaryFrom(project.Key, column.Column, row))
		})
		if err != nil {
			return CardList{}, err
		}
		afterRank = ""
	}
	page := db.Page(paging, cards, func(card CardSummary) string { return card.Column.ID + "." + card.Rank })
	return CardList{List: page, Total: total}, nil
}

// resume returns the columns that are left to read, and where to start in the first.
func resume(columns []CountedColumn, cursor string) (left []CountedColumn, afterRank string, err error) {
	if cursor == "" {
		return columns, "", nil
	}
	columnID, afterRank, _ := strings.Cut(cursor, ".")
	index := slices.IndexFunc(columns, func(c CountedColumn) bool { return c.ID == columnID })
	if index < 0 {
		return nil, "", db.ErrBadCursor
	}
	return columns[index:], afterRank, nil
}

func (f CardFilter) count(ctx context.Context, q db.Querier, columns []CountedColumn) (total int64, err error) {
	for _, column := range columns {
		matches := column.CardCount
		if f != (CardFilter{Column: f.Column}) {
			query := f.query("count(*)", column.ID)
			if err := q.QueryRowContext(ctx, query.String(), query.Args...).Scan(&matches); err != nil {
				return 0, err
			}
		}
		total += matches
	}
	return total, nil
}

func (f CardFilter) query(selection, columnID string) *db.Builder {
	query := new(db.Builder).Add("SELECT "+selection+" FROM cards WHERE column_id = ? AND archived = ?", columnID, f.Archived)
	if f.AssigneeID != "" {
		query.Add("AND assignee_id = ?", f.AssigneeID)
	}
	return query
}

const summaryFields = `id, number, rank, title, priority, assignee_id, assigned_by_id,
	created_by_id, created_at, updated_at, description_version`

func summaryTargets(c *store.Card) []any {
	return []any{
		&c.ID, &c.Number, &c.Rank, &c.Title, &c.Priority, &c.AssigneeID, &c.AssignedByID,
		&c.CreatedByID, &c.CreatedAt, &c.UpdatedAt, &c.DescriptionVersion,
	}
}
