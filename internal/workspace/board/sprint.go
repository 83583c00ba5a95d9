package board

import (
	"context"

	"github.com/deskmate/deskmate/internal/access"
	"github.com/deskmate/deskmate/internal/platform/db"
	"github.com/deskmate/deskmate/internal/platform/input"
	"github.com/deskmate/deskmate/internal/platform/journal"
	"github.com/deskmate/deskmate/internal/workspace/board/store"
)

// SprintPlan is a sprint's name and days.
type SprintPlan struct {
	Name     string `json:"name"`
	StartsOn string `json:"starts_on" doc:"A day such as 2027-03-14"`
	EndsOn   string `json:"ends_on" doc:"Its last day"`
}

// A Sprint is a stretch of a project's time. Its progress leaves out cancelled
// and archived cards.
type Sprint struct {
	ID string `json:"id"`
	SprintPlan
	Cards      int64 `json:"cards"`
	CardsDone  int64 `json:"cards_done"`
	Points     int64 `json:"points"`
	PointsDone int64 `json:"points_done"`
}

// ListSprints returns a project's sprints, earliest first.
func ListSprints(ctx context.Context, q db.Querier, actor access.Actor, projectKey string, paging db.Paging) (db.List[Sprint], error) {
	project, err := findProject(ctx, q, actor, projectKey)
	if err != nil {
		return db.List[Sprint]{}, err
	}
	rows, err := store.New(q).Sprints(ctx, project.ID)
	if err != nil {
		return db.List[Sprint]{}, err
	}
	page := db.PageOfSorted(paging, rows, func(row store.Sprint) string { return row.StartsOn + row.ID })
	return db.MapPage(page, func(row store.Sprint) (Sprint, error) { return withProgress(ctx, q, row) })
}

// SaveSprint changes a sprint, or makes one if id is empty. It needs the right to
// manage the project.
func SaveSprint(ctx context.Context, tx *journal.Tx, actor access.Actor, projectKey, id string, plan SprintPlan) (Sprint, error) {
	row, err := findManagedSprint(ctx, tx, actor, projectKey, id)
	if err != nil {
		return Sprint{}, err
	}
	var form input.Form
	row.Name, row.StartsOn, row.EndsOn = form.Line("name", plan.Name, maxName), plan.StartsOn, plan.EndsOn
	form.Require(!form.Day("starts_on", plan.StartsOn).After(form.Day("ends_on", plan.EndsOn)), "ends_on", "A sprint cannot end before it starts.")
	if form.Err() != nil {
		return Sprint{}, form.Err()
	}
	if err := store.New(tx).SaveSprint(ctx, store.SaveSprintParams(row)); err != nil {
		return Sprint{}, err
	}
	sprint, err := withProgress(ctx, tx, row)
	if err != nil {
		return Sprint{}, err
	}
	return sprint, announce(ctx, tx, actor, "sprint.updated", row.ProjectID, row.ID)
}

// DeleteSprint deletes a sprint and leaves its cards without one.
func DeleteSprint(ctx context.Context, tx *journal.Tx, actor access.Actor, projectKey, id string) (Sprint, error) {
	row, err := findManagedSprint(ctx, tx, actor, projectKey, id)
	if err != nil {
		return Sprint{}, err
	}
	numbers, err := store.New(tx).CardsInSprint(ctx, row.ID)
	if err != nil {
		return Sprint{}, err
	}
	for _, number := range numbers {
		if _, err := UpdateCard(ctx, tx, actor, refOf(projectKey, number), CardChanges{PlanChanges: PlanChanges{SprintID: input.Set("")}}); err != nil {
			return Sprint{}, err
		}
	}
	if err := store.New(tx).DeleteSprint(ctx, row.ID); err != nil {
		return Sprint{}, err
	}
	return sprintFrom(row), announce(ctx, tx, actor, "sprint.deleted", row.ProjectID, row.ID)
}

func findManagedSprint(ctx context.Context, q db.Querier, actor access.Actor, projectKey, id string) (store.Sprint, error) {
	project, err := findManaged(ctx, q, actor, projectKey)
	if err != nil || id == "" {
		return store.Sprint{ID: db.NewID(), ProjectID: project.ID}, err
	}
	row, err := store.New(q).Sprint(ctx, store.SprintParams{ProjectID: project.ID, ID: id})
	return row, db.Missing(err, "That sprint")
}

func withProgress(ctx context.Context, q db.Querier, row store.Sprint) (Sprint, error) {
	sprint := sprintFrom(row)
	totals, err := store.New(q).SprintTotals(ctx, row.ID)
	for _, total := range totals {
		sprint.Cards, sprint.Points = sprint.Cards+total.Cards, sprint.Points+total.Points
		if Category(total.Category) == Done {
			sprint.CardsDone, sprint.PointsDone = total.Cards, total.Points
		}
	}
	return sprint, err
}

func sprintFrom(row store.Sprint) Sprint {
	return Sprint{ID: row.ID, SprintPlan: SprintPlan{Name: row.Name, StartsOn: row.StartsOn, EndsOn: row.EndsOn}}
}

// announce tells a project's viewers to fetch something again.
func announce(ctx context.Context, tx *journal.Tx, actor access.Actor, what, projectID, id string) error {
	return tx.Append(ctx, journal.Change{Type: what, SubjectID: id, Scope: access.ProjectScope(projectID), By: actor.Author(), Thing: map[string]string{"id": id}})
}
