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

const maxColumns = 50

// A Category says what a column means. Rules follow it, never the column's name.
type Category string

// The categories.
const (
	Backlog    Category = "backlog"
	Todo       Category = "todo"
	InProgress Category = "in_progress"
	Review     Category = "review"
	Done       Category = "done"
	Cancelled  Category = "cancelled"
)

var (
	categories   = []Category{Backlog, Todo, InProgress, Review, Done, Cancelled}
	usualColumns = []NewColumn{
		{"Backlog", Backlog}, {"Todo", Todo}, {"In progress", InProgress}, {"Review", Review}, {"Done", Done}, {"Cancelled", Cancelled},
	}
	categorySpelling = strings.NewReplacer(" ", "_", "-", "_")
)

// A Column is a stage of a board.
type Column struct {
	ID       string   `json:"id"`
	Name     string   `json:"name"`
	Category Category `json:"category" enum:"backlog,todo,in_progress,review,done,cancelled"`
}

// A CountedColumn is a column with the number of its cards that are not archived.
type CountedColumn struct {
	Column
	CardCount int64 `json:"card_count"`
}

// A NewColumn names a column. Its category never changes, since that would
// finish or wake all its cards at once.
type NewColumn struct {
	Name     string   `json:"name"`
	Category Category `json:"category" enum:"backlog,todo,in_progress,review,done,cancelled"`
}

// ColumnChanges holds the fields to change.
type ColumnChanges struct {
	Name     *string `json:"name,omitempty"`
	Position *int    `json:"position,omitempty" doc:"0 is the first"`
}

// AddColumn adds a column after the last one of its stage or an earlier stage.
func AddColumn(ctx context.Context, tx *journal.Tx, actor access.Actor, key string, wanted NewColumn) (Project, error) {
	return manage(ctx, tx, actor, key, func(project *Project) error {
		var form input.Form
		wanted.Name = project.checkedColumnName(&form, "", wanted.Name)
		input.OneOf(&form, "category", wanted.Category, categories)
		form.Require(len(project.Columns) < maxColumns, "name", "A board holds at most %d columns.", maxColumns)
		if form.Err() != nil {
			return form.Err()
		}
		position := 0
		for i, column := range project.Columns {
			if slices.Index(categories, column.Category) <= slices.Index(categories, wanted.Category) {
				position = i + 1
			}
		}
		if err := project.appendColumn(ctx, tx, wanted); err != nil {
			return err
		}
		return project.moveColumn(ctx, tx, len(project.Columns)-1, position)
	})
}

// UpdateColumn renames or moves a column.
func UpdateColumn(ctx context.Context, tx *journal.Tx, actor access.Actor, key, column string, changes ColumnChanges) (Project, error) {
	return manage(ctx, tx, actor, key, func(project *Project) error {
		index, err := project.columnIndex(column)
		if err != nil {
			return err
		}
		var form input.Form
		target, position := &project.Columns[index], input.Or(changes.Position, index)
		target.Name = project.checkedColumnName(&form, target.ID, input.Or(changes.Name, target.Name))
		form.Require(position >= 0 && position < len(project.Columns), "position", "The position must be from 0 to %d.", len(project.Columns)-1)
		if form.Err() != nil {
			return form.Err()
		}
		return project.moveColumn(ctx, tx, index, position)
	})
}

// DeleteColumn deletes a column that holds no card, unless it is the last.
func DeleteColumn(ctx context.Context, tx *journal.Tx, actor access.Actor, key, column string) (Project, error) {
	return manage(ctx, tx, actor, key, func(project *Project) error {
		index, err := project.columnIndex(column)
		if err != nil {
			return err
		}
		target := project.Columns[index]
		switch inUse, err := store.New(tx).ColumnHoldsCards(ctx, target.ID); {
		case err != nil:
			return err
		case inUse:
			return fault.Conflict("", "%s still holds cards, which may be archived ones. Move them first.", target.Name)
		case len(project.Columns) == 1:
			return fault.Conflict("", "A board needs at least one column.")
		}
		if err := store.New(tx).DeleteColumn(ctx, target.ID); err != nil {
			return err
		}
		project.Columns = slices.Delete(project.Columns, index, index+1)
		return project.saveColumns(ctx, tx)
	})
}

// Column returns the first column that a word means.
func (p *Project) Column(word string) (Column, error) {
	columns, err := p.columnsFor(word)
	if err != nil {
		return Column{}, err
	}
	return columns[0].Column, nil
}

func (p *Project) columnIndex(word string) (int, error) {
	column, err := p.Column(word)
	return slices.IndexFunc(p.Columns, func(c CountedColumn) bool { return c.Column == column }), err
}

// columnsFor returns the column with an id or name, or else all of a category.
// Letter case does not matter.
func (p *Project) columnsFor(word string) ([]CountedColumn, error) {
	word = strings.TrimSpace(word)
	category := Category(categorySpelling.Replace(strings.ToLower(word)))
	var inCategory []CountedColumn
	for _, column := range p.Columns {
		if strings.EqualFold(column.ID, word) || strings.EqualFold(column.Name, word) {
			return []CountedColumn{column}, nil
		}
		if column.Category == category {
			inCategory = append(inCategory, column)
		}
	}
	if len(inCategory) == 0 {
		names := db.Map(p.Columns, func(c CountedColumn) string { return c.Name })
		return nil, fault.Invalid("column", "%s has no column %.60q. Its columns are %s.", p.Key, word, strings.Join(names, ", "))
	}
	return inCategory, nil
}

// entryColumn is where new cards go: the first todo column, or else the first.
func (p *Project) entryColumn() Column {
	return p.Columns[max(0, slices.IndexFunc(p.Columns, func(c CountedColumn) bool { return c.Category == Todo }))].Column
}

func (p *Project) checkedColumnName(form *input.Form, id, name string) string {
	name = form.Line("name", name, maxName)
	taken := slices.ContainsFunc(p.Columns, func(c CountedColumn) bool { return c.ID != id && strings.EqualFold(c.Name, name) })
	form.Require(!taken, "name", "%s already has a column named %s.", p.Key, name)
	return name
}

func (p *Project) appendColumn(ctx context.Context, tx *journal.Tx, wanted NewColumn) error {
	column := Column{ID: db.NewID(), Name: wanted.Name, Category: wanted.Category}
	p.Columns = append(p.Columns, CountedColumn{Column: column})
	return store.New(tx).InsertColumn(ctx, store.InsertColumnParams{
		ID: column.ID, ProjectID: p.ID, Position: int64(len(p.Columns) - 1), Name: column.Name, Category: string(column.Category),
	})
}

func (p *Project) moveColumn(ctx context.Context, tx *journal.Tx, from, to int) error {
	moved := p.Columns[from]
	p.Columns = slices.Insert(slices.Delete(p.Columns, from, from+1), to, moved)
	return p.saveColumns(ctx, tx)
}

func (p *Project) saveColumns(ctx context.Context, tx *journal.Tx) error {
	for position, column := range p.Columns {
		err := store.New(tx).UpdateColumn(ctx, store.UpdateColumnParams{ID: column.ID, Name: column.Name, Position: int64(position)})
		if err != nil {
			return err
		}
	}
	return nil
}
