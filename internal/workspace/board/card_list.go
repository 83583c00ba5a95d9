package board

import (
	"context"
	"slices"
	"strings"

	"github.com/deskmate/deskmate/internal/access"
	"github.com/deskmate/deskmate/internal/platform/db"
	"github.com/deskmate/deskmate/internal/workspace/board/store"
)

// nobody stands for no assignee or no sprint in a filter.
const nobody = "none"

// A CardFilter narrows a list of cards.
type CardFilter struct {
	AssigneeID string `query:"assignee_id" doc:"none for cards that nobody has"`
	Priority   string `query:"priority" enum:"none,low,medium,high,urgent"`
	Label      string `query:"label" doc:"As the project spells it"`
	SprintID   string `query:"sprint_id" doc:"none for cards in no sprint"`
	Parent     string `query:"parent" doc:"A card's reference, for its sub-cards"`
	DueBy      string `query:"due_by" doc:"A day such as 2027-03-14"`
	Archived   bool   `query:"archived" doc:"List the archived cards instead of the others"`
}

// A CardList is a page of cards.
type CardList struct {
	db.List[CardSummary]
	Total int64 `json:"total" doc:"How many cards match, on all pages"`
}

// ListCards returns a project's cards in board order: by column, then by rank.
// An empty inColumn means all columns.
func ListCards(ctx context.Context, q db.Querier, actor access.Actor, projectKey, inColumn string, filter CardFilter, paging db.Paging) (CardList, error) {
	project, err := findProject(ctx, q, actor, projectKey)
	if err != nil {
		return CardList{}, err
	}
	columns := project.Columns
	if inColumn != "" {
		if columns, err = project.columnsFor(inColumn); err != nil {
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
		if f != (CardFilter{}) {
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
	query := new(db.Builder).Add("SELECT "+selection+" FROM cards c WHERE c.column_id = ?", columnID)
	f.narrow(query)
	return query
}

func (f CardFilter) narrow(query *db.Builder) {
	query.Add("AND c.archived = ?", f.Archived).
		AddIf("AND c.priority = ?", f.Priority).AddIf("AND c.parent = ?", cleanKey(f.Parent)).AddIf("AND c.due_on <= ?", f.DueBy)
	for _, optional := range [][2]string{{"c.assignee_id", f.AssigneeID}, {"c.sprint_id", f.SprintID}} {
		if column, value := optional[0], optional[1]; value == nobody {
			query.Add("AND " + column + " IS NULL")
		} else {
			query.AddIf("AND "+column+" = ?", value)
		}
	}
	if f.Label != "" {
		query.Add("AND "+holds("c.labels"), packed([]string{f.Label}))
	}
}

const summaryFields = `c.id, c.number, c.rank, c.title, c.priority, c.assignee_id, c.assigned_by_id, c.created_by_id, c.created_at,
	c.updated_at, c.description_version, c.labels, c.due_on, c.estimate, c.sprint_id, c.parent, c.blockers, c.blocked`

func summaryTargets(c *store.Card) []any {
	return []any{
		&c.ID, &c.Number, &c.Rank, &c.Title, &c.Priority, &c.AssigneeID, &c.AssignedByID, &c.CreatedByID, &c.CreatedAt,
		&c.UpdatedAt, &c.DescriptionVersion, &c.Labels, &c.DueOn, &c.Estimate, &c.SprintID, &c.Parent, &c.Blockers, &c.Blocked,
	}
}
