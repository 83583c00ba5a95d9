package board

import (
	"cmp"
	"context"

	"github.com/deskmate/deskmate/internal/access"
	"github.com/deskmate/deskmate/internal/platform/db"
	"github.com/deskmate/deskmate/internal/platform/input"
	"github.com/deskmate/deskmate/internal/platform/journal"
	"github.com/deskmate/deskmate/internal/workspace/board/store"
)

const maxViewQuery = 1000

// A NewView names a way of looking at a project.
type NewView struct {
	Name   string `json:"name"`
	Layout string `json:"layout" enum:"board,list"`
	Query  string `json:"query" doc:"Its filters and order, as a query string"`
}

// A View is saved for all who see its project.
type View struct {
	ID string `json:"id"`
	NewView
	CreatedByID string `json:"created_by_id"`
}

// ListViews returns a project's saved views, oldest first.
func ListViews(ctx context.Context, q db.Querier, actor access.Actor, projectKey string, paging db.Paging) (db.List[View], error) {
	project, err := findProject(ctx, q, actor, projectKey)
	if err != nil {
		return db.List[View]{}, err
	}
	rows, err := store.New(q).Views(ctx, project.ID)
	return db.PageOfSorted(paging, db.Map(rows, viewFrom), func(view View) string { return view.ID }), err
}

// SaveView saves a view. It needs the right to edit cards.
func SaveView(ctx context.Context, tx *journal.Tx, actor access.Actor, projectKey string, wanted NewView) (View, error) {
	project, err := findProject(ctx, tx, actor, projectKey)
	var form input.Form
	row := store.SavedView{
		ID: db.NewID(), ProjectID: project.ID, CreatedByID: actor.Self.ID, Name: form.Line("name", wanted.Name, maxName),
		Layout: input.OneOf(&form, "layout", wanted.Layout, []string{"board", "list"}), Query: form.OptionalLine("query", wanted.Query, maxViewQuery),
	}
	if err := cmp.Or(err, actor.Require(access.EditCards), form.Err()); err != nil {
		return View{}, err
	}
	if err := store.New(tx).InsertView(ctx, store.InsertViewParams(row)); err != nil {
		return View{}, err
	}
	return viewFrom(row), announce(ctx, tx, actor, "view.created", project.ID, row.ID)
}

// DeleteView deletes a view. Its maker and those who manage the project may call it.
func DeleteView(ctx context.Context, tx *journal.Tx, actor access.Actor, projectKey, id string) (View, error) {
	project, err := findProject(ctx, tx, actor, projectKey)
	if err != nil {
		return View{}, err
	}
	row, err := store.New(tx).DeleteView(ctx, store.DeleteViewParams{ProjectID: project.ID, ID: id})
	if err == nil && row.CreatedByID != actor.Self.ID {
		err = actor.Require(access.ManageProjects)
	}
	if err != nil {
		return View{}, db.Missing(err, "That view")
	}
	return viewFrom(row), announce(ctx, tx, actor, "view.deleted", project.ID, id)
}

func viewFrom(row store.SavedView) View {
	return View{ID: row.ID, NewView: NewView{Name: row.Name, Layout: row.Layout, Query: row.Query}, CreatedByID: row.CreatedByID}
}
