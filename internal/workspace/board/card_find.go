package board

import (
	"cmp"
	"context"
	"encoding/json"
	"slices"

	"github.com/deskmate/deskmate/internal/access"
	"github.com/deskmate/deskmate/internal/platform/db"
	"github.com/deskmate/deskmate/internal/workspace/board/store"
)

// A CardQuery lists cards across columns and projects.
type CardQuery struct {
	CardFilter
	Project      string     `query:"project" doc:"A key; all that you see if left out"`
	Categories   []Category `query:"category" enum:"backlog,todo,in_progress,review,done,cancelled"`
	AssignedByID string     `query:"assigned_by_id"`
	DueFrom      string     `query:"due_from" doc:"A day such as 2027-03-14"`
	Sort         string     `query:"sort" enum:"priority,due_on,updated,created" default:"priority"`
}

// Each order is a number that rises, so that one kind of cursor serves all.
var orders = map[string]string{
	"priority": "CASE c.priority WHEN 'urgent' THEN 0 WHEN 'high' THEN 1 WHEN 'medium' THEN 2 WHEN 'low' THEN 3 ELSE 4 END",
	"due_on":   "CAST(replace(coalesce(c.due_on, '99999999'), '-', '') AS BIGINT)",
	"updated":  "0 - c.updated_at",
	"created":  "0 - c.created_at",
}

type foundCard struct {
	CardSummary
	cursor findCursor
}

type findCursor struct {
	Order int64
	ID    string
}

// FindCards returns the matching cards that the actor sees, in the order asked for.
func FindCards(ctx context.Context, q db.Querier, actor access.Actor, wanted CardQuery, paging db.Paging) (list CardList, err error) {
	projects, err := store.New(q).Projects(ctx, actor.WorkspaceID)
	if err != nil {
		return list, err
	}
	projects = slices.DeleteFunc(projects, func(p store.Project) bool {
		return !actor.SeesProject(p.ID) || wanted.Project != "" && p.Key != cleanKey(wanted.Project)
	})
	projectIDs := db.Map(projects, func(p store.Project) string { return p.ID })
	counting := wanted.query("count(*)", projectIDs)
	if err := q.QueryRowContext(ctx, counting.String(), counting.Args...).Scan(&list.Total); err != nil {
		return list, err
	}
	order := cmp.Or(orders[wanted.Sort], orders["priority"])
	query := wanted.query(summaryFields+", c.project_id, bc.id, bc.name, bc.category, "+order, projectIDs)
	if paging.Cursor != "" {
		var after findCursor
		if json.Unmarshal([]byte(paging.Cursor), &after) != nil {
			return list, db.ErrBadCursor
		}
		query.Add("AND ("+order+", c.id) > (CAST(? AS BIGINT), CAST(? AS TEXT))", after.Order, after.ID)
	}
	var found []foundCard
	row, column, position := store.Card{Archived: wanted.Archived}, Column{}, int64(0)
	targets := append(summaryTargets(&row), &row.ProjectID, &column.ID, &column.Name, &column.Category, &position)
	err = query.Add("ORDER BY "+order+", c.id").Limit(paging.Rows()).Each(ctx, q, targets, func() {
		key := projects[slices.Index(projectIDs, row.ProjectID)].Key
		found = append(found, foundCard{summaryFrom(key, column, row), findCursor{position, row.ID}})
	})
	if err != nil {
		return list, err
	}
	page := db.Page(paging, found, func(card foundCard) string {
		cursor, _ := json.Marshal(card.cursor) // A number and a string always encode.
		return string(cursor)
	})
	list.List, err = db.MapPage(page, func(card foundCard) (CardSummary, error) { return card.CardSummary, nil })
	return list, err
}

func (wanted CardQuery) query(selection string, projectIDs []string) *db.Builder {
	query := new(db.Builder).Add("SELECT " + selection + " FROM cards c JOIN board_columns bc ON bc.id = c.column_id WHERE bc.project_id").In(projectIDs)
	wanted.narrow(query)
	if len(wanted.Categories) > 0 {
		query.Add("AND bc.category").In(db.Map(wanted.Categories, func(category Category) string { return string(category) }))
	}
	return query.AddIf("AND c.assigned_by_id = ?", wanted.AssignedByID).AddIf("AND c.due_on >= ?", wanted.DueFrom)
}
