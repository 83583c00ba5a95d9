// Package board holds projects and their columns, cards, comments and activity.
// Every look-up starts from what the actor may see, so that a hidden thing and a
// missing one give the same not-found fault.
package board

import (
	"context"
	"regexp"
	"slices"
	"strings"

	"github.com/deskmate/deskmate/internal/access"
	"github.com/deskmate/deskmate/internal/platform/db"
	"github.com/deskmate/deskmate/internal/platform/fault"
	"github.com/deskmate/deskmate/internal/platform/input"
	"github.com/deskmate/deskmate/internal/platform/journal"
	"github.com/deskmate/deskmate/internal/workspace/board/store"
)

const maxName = 100

var keyPattern = regexp.MustCompile(`^[A-Z][A-Z0-9]{0,9}$`)

// A Project is a board and those who work on it.
type Project struct {
	ID        string          `json:"id"`
	Key       string          `json:"key"`
	Name      string          `json:"name"`
	TimeZone  string          `json:"time_zone"`
	MemberIDs []string        `json:"member_ids" doc:"Owners and Administrators see the project without being listed"`
	Columns   []CountedColumn `json:"columns"`
}

// A NewProject names a project.
type NewProject struct {
	Key      string `json:"key" doc:"Starts each card's reference, as ORB does in ORB-4"`
	Name     string `json:"name"`
	TimeZone string `json:"time_zone,omitempty"`
}

// ProjectChanges holds the fields to change.
type ProjectChanges struct {
	Name     *string `json:"name,omitempty"`
	TimeZone *string `json:"time_zone,omitempty"`
}

// ListProjects returns the projects that the actor sees, by key.
func ListProjects(ctx context.Context, q db.Querier, actor access.Actor, paging db.Paging) (db.List[Project], error) {
	rows, err := store.New(q).Projects(ctx, actor.WorkspaceID)
	if err != nil {
		return db.List[Project]{}, err
	}
	rows = slices.DeleteFunc(rows, func(row store.Project) bool { return !actor.SeesProject(row.ID) })
	page := db.PageOfSorted(paging, rows, func(row store.Project) string { return row.Key })
	return db.MapPage(page, func(row store.Project) (Project, error) { return GetProject(ctx, q, actor, row.Key) })
}

// GetProject returns the project with a key, in any letter case.
func GetProject(ctx context.Context, q db.Querier, actor access.Actor, key string) (Project, error) {
	project, err := findProject(ctx, q, actor, key)
	if err == nil {
		project.MemberIDs, err = access.ProjectMemberIDs(ctx, q, project.ID)
	}
	return project, err
}

// CreateProject makes a project with the usual columns, and puts the actor in it.
func CreateProject(ctx context.Context, tx *journal.Tx, actor access.Actor, wanted NewProject) (Project, error) {
	if err := actor.Require(access.CreateProjects); err != nil {
		return Project{}, err
	}
	var form input.Form
	project := Project{
		ID: db.NewID(), Key: cleanKey(wanted.Key), MemberIDs: []string{actor.Self.ID},
		Name: form.Line("name", wanted.Name, maxName), TimeZone: form.TimeZone("time_zone", wanted.TimeZone),
	}
	form.Require(keyPattern.MatchString(project.Key), "key", "A key is a letter A to Z and up to 9 more letters or digits, such as ORB.")
	if form.Err() != nil {
		return Project{}, form.Err()
	}
	made, err := store.New(tx).InsertProject(ctx, store.InsertProjectParams{
		ID: project.ID, WorkspaceID: tx.WorkspaceID, Key: project.Key, Name: project.Name, TimeZone: project.TimeZone, CreatedAt: tx.Now(),
	})
	if err != nil {
		return Project{}, err
	}
	if made == 0 {
		return Project{}, fault.Conflict("key", "The key %s is taken.", project.Key)
	}
	for _, column := range usualColumns {
		if err := project.appendColumn(ctx, tx, column); err != nil {
			return Project{}, err
		}
	}
	if _, err := access.SetProjectMembership(ctx, tx, project.ID, actor.Self.ID, true); err != nil {
		return Project{}, err
	}
	change := project.change(actor, rightsAtStake(actor.Self))
	change.Type = "project.created"
	return project, tx.Append(ctx, change)
}

// UpdateProject changes a project's settings.
func UpdateProject(ctx context.Context, tx *journal.Tx, actor access.Actor, key string, changes ProjectChanges) (Project, error) {
	return manage(ctx, tx, actor, key, func(project *Project) error {
		var form input.Form
		project.Name = form.Line("name", input.Or(changes.Name, project.Name), maxName)
		project.TimeZone = form.TimeZone("time_zone", input.Or(changes.TimeZone, project.TimeZone))
		if form.Err() != nil {
			return form.Err()
		}
		return store.New(tx).UpdateProject(ctx, store.UpdateProjectParams{ID: project.ID, Name: project.Name, TimeZone: project.TimeZone})
	})
}

// manage lets edit change a project that the actor may manage, and records it.
func manage(ctx context.Context, tx *journal.Tx, actor access.Actor, key string, edit func(*Project) error) (Project, error) {
	project, err := findManaged(ctx, tx, actor, key)
	if err == nil {
		err = edit(&project)
	}
	if err != nil {
		return Project{}, err
	}
	return project, tx.Append(ctx, project.change(actor, ""))
}

func findManaged(ctx context.Context, q db.Querier, actor access.Actor, key string) (Project, error) {
	project, err := GetProject(ctx, q, actor, key)
	if err != nil {
		return Project{}, err
	}
	return project, actor.Require(access.ManageProjects)
}

// findProject leaves out the members, which work on cards does not need.
func findProject(ctx context.Context, q db.Querier, actor access.Actor, key string) (Project, error) {
	key = cleanKey(key)
	rows, err := store.New(q).ProjectWithColumns(ctx, store.ProjectWithColumnsParams{WorkspaceID: actor.WorkspaceID, Key: key})
	if err != nil {
		return Project{}, err
	}
	if len(rows) == 0 || !actor.SeesProject(rows[0].ProjectID) {
		return Project{}, fault.NotFound("The project " + key)
	}
	columns := db.Map(rows, func(row store.ProjectWithColumnsRow) CountedColumn {
		return CountedColumn{Column: Column{ID: row.ID, Name: row.Name, Category: Category(row.Category)}, CardCount: row.CardCount}
	})
	return Project{ID: rows[0].ProjectID, Key: key, Name: rows[0].ProjectName, TimeZone: rows[0].TimeZone, Columns: columns}, nil
}

func (p *Project) change(actor access.Actor, rightsOf string) journal.Change {
	return journal.Change{
		Type: "project.updated", SubjectID: p.ID, Scope: access.ProjectScope(p.ID), By: actor.Author(), Thing: p, RightsOf: rightsOf,
	}
}

func cleanKey(key string) string { return strings.ToUpper(strings.TrimSpace(key)) }
