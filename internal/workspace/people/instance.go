package people

import (
	"context"
	"strings"

	"github.com/deskmate/deskmate/internal/access"
	"github.com/deskmate/deskmate/internal/platform/db"
	"github.com/deskmate/deskmate/internal/platform/fault"
	"github.com/deskmate/deskmate/internal/platform/input"
	"github.com/deskmate/deskmate/internal/platform/journal"
	"github.com/deskmate/deskmate/internal/workspace/people/store"
)

var errNotInstanceAdmin = fault.Forbidden("Only an instance administrator may do this.")

// A WorkspaceSummary is a workspace as an instance administrator sees it, who
// sees nothing inside it without being a member.
type WorkspaceSummary struct {
	Workspace
	People int64 `json:"people"`
	Agents int64 `json:"agents"`
}

// An AccountSummary is an account as an instance administrator sees it.
type AccountSummary struct {
	ID            string `json:"id"`
	Email         string `json:"email"`
	InstanceAdmin bool   `json:"instance_admin"`
}

// ListWorkspaces returns all workspaces, by slug, to an instance administrator.
func ListWorkspaces(ctx context.Context, q db.Querier, by Account, paging db.Paging) (db.List[WorkspaceSummary], error) {
	if !by.InstanceAdmin {
		return db.List[WorkspaceSummary]{}, errNotInstanceAdmin
	}
	rows, err := store.New(q).AllWorkspaces(ctx)
	all := db.Map(rows, func(row store.AllWorkspacesRow) WorkspaceSummary {
		return WorkspaceSummary{Workspace: Workspace{ID: row.ID, Name: row.Name, Slug: row.Slug}, People: row.People, Agents: row.Agents}
	})
	return db.PageOfSorted(paging, all, func(workspace WorkspaceSummary) string { return workspace.Slug }), err
}

// ListAccounts returns all accounts, by address, to an instance administrator.
func ListAccounts(ctx context.Context, q db.Querier, by Account, paging db.Paging) (db.List[AccountSummary], error) {
	if !by.InstanceAdmin {
		return db.List[AccountSummary]{}, errNotInstanceAdmin
	}
	rows, err := store.New(q).AllAccounts(ctx)
	all := db.Map(rows, func(row store.AllAccountsRow) AccountSummary { return AccountSummary(row) })
	return db.PageOfSorted(paging, all, func(account AccountSummary) string { return account.Email }), err
}

// CreateWorkspace makes the transaction's workspace, with an instance
// administrator as its Owner under the name they have elsewhere.
func CreateWorkspace(ctx context.Context, tx *journal.Tx, by Account, wanted NewWorkspace) (Workspace, error) {
	if !by.InstanceAdmin {
		return Workspace{}, errNotInstanceAdmin
	}
	memberships, err := store.New(tx).MembershipsOf(ctx, by.ID)
	if err != nil {
		return Workspace{}, err
	}
	workspace, err := insertWorkspace(ctx, tx, "", wanted)
	if err != nil {
		return Workspace{}, err
	}
	known := memberships[0] // An account is made together with its first member.
	return workspace, join(ctx, tx, by.ID, Newcomer{Name: known.Name, Handle: known.Handle, TimeZone: known.TimeZone}, access.Owner)
}

// SetInstanceAdmin lets an instance administrator make or unmake another. Nobody
// changes their own standing, so one always remains.
func SetInstanceAdmin(ctx context.Context, tx *journal.Tx, by Account, accountID string, admin bool) (AccountSummary, error) {
	current, err := store.New(tx).AccountByEmail(ctx, by.Email)
	switch {
	case err != nil:
		return AccountSummary{}, err
	case !current.InstanceAdmin:
		return AccountSummary{}, errNotInstanceAdmin
	case accountID == by.ID:
		return AccountSummary{}, fault.Invalid("", "Only another instance administrator can change this for you.")
	}
	row, err := store.New(tx).SetInstanceAdmin(ctx, store.SetInstanceAdminParams{ID: accountID, InstanceAdmin: admin})
	if err != nil {
		return AccountSummary{}, db.Missing(err, "That account")
	}
	deed := "took instance administration from " + row.Email
	if admin {
		deed = "made " + row.Email + " an instance administrator"
	}
	return AccountSummary(row), recordEverywhere(ctx, tx, by.ID, "account.updated", deed)
}

// insertWorkspace names its faults' fields with a prefix.
func insertWorkspace(ctx context.Context, tx *journal.Tx, prefix string, wanted NewWorkspace) (Workspace, error) {
	var form input.Form
	workspace := Workspace{ID: tx.WorkspaceID, Name: form.Line(prefix+"name", wanted.Name, maxName), Slug: strings.ToLower(strings.TrimSpace(wanted.Slug))}
	form.Require(slugPattern.MatchString(workspace.Slug), prefix+"slug", "A workspace's slug is 1 to 40 letters a to z or digits, and may have - between them.")
	if form.Err() != nil {
		return Workspace{}, form.Err()
	}
	made, err := store.New(tx).InsertWorkspace(ctx, store.InsertWorkspaceParams{ID: workspace.ID, Slug: workspace.Slug, Name: workspace.Name, CreatedAt: tx.Now()})
	if err == nil && made == 0 {
		err = fault.Conflict(prefix+"slug", "The slug %s is taken.", workspace.Slug)
	}
	return workspace, err
}
