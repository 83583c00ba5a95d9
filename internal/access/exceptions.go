package access

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/deskmate/deskmate/internal/access/store"
	"github.com/deskmate/deskmate/internal/platform/db"
	"github.com/deskmate/deskmate/internal/platform/fault"
	"github.com/deskmate/deskmate/internal/platform/journal"
)

// A Right is one action, and the roles of people that allow it in a workspace.
type Right struct {
	Action Action `json:"action"`
	Phrase string `json:"phrase" doc:"Follows 'may', as in: create cards"`
	Roles  []Role `json:"roles" enum:"owner,administrator,manager,member,commenter,reader,guest"`
	// Editable lists the roles for which a workspace may decide.
	Editable []Role `json:"editable" enum:"manager,member,commenter,reader,guest"`
}

// ListRights returns the workspace's table of roles.
func ListRights(ctx context.Context, q db.Querier, actor Actor) (db.List[Right], error) {
	if !actor.Sees(TeamScope) {
		return db.Whole[Right](nil), nil
	}
	rights := db.Map(rules, func(r rule) Right {
		return Right{Action: r.action, Phrase: r.phrase, Roles: []Role{}, Editable: []Role{}}
	})
	for _, role := range Roles {
		exceptions, err := store.New(q).RoleExceptions(ctx, store.RoleExceptionsParams{WorkspaceID: actor.WorkspaceID, Role: string(role)})
		if err != nil {
			return db.List[Right]{}, err
		}
		holder := Standing{Role: role, exceptions: strings.Fields(exceptions)}
		for i, r := range rules {
			if holder.Can(r.action) {
				rights[i].Roles = append(rights[i].Roles, role)
			}
			if r.editableFor(role) {
				rights[i].Editable = append(rights[i].Editable, role)
			}
		}
	}
	return db.Whole(rights), nil
}

// SetRight decides whether people with a role may take an action. It needs the
// right to manage people. What agents may do is fixed.
func SetRight(ctx context.Context, tx *journal.Tx, actor Actor, role Role, action Action, allowed bool) error {
	if err := actor.Require(ManagePeople); err != nil {
		return err
	}
	index := slices.IndexFunc(rules, func(r rule) bool { return r.action == action })
	if index < 0 || !rules[index].editableFor(role) {
		return fault.Invalid("", "Whether the role %.40q allows %.40q cannot be changed.", role, action)
	}
	err := store.New(tx).SetRoleException(ctx, store.SetRoleExceptionParams{WorkspaceID: tx.WorkspaceID, Role: string(role), Action: string(action), Allowed: allowed})
	if err != nil {
		return err
	}
	verdict := "may no longer"
	if allowed {
		verdict = "may"
	}
	return tx.Append(ctx, journal.Change{
		Type: "role.updated", SubjectID: string(role), Scope: TeamScope, By: actor.Author(), Thing: map[string]Role{"id": role},
		RightsOf: journal.Everyone, Audit: fmt.Sprintf("decided that a %s %s %s", role, verdict, rules[index].phrase),
	})
}

// editableFor keeps back what only Administrators do, since with any of that a
// person could take all the rest. Seeing projects follows from being in them.
func (r rule) editableFor(role Role) bool {
	if role == Guest {
		return r.person == Guest
	}
	return role.atLeast(Guest) && !role.atLeast(Administrator) && r.person != Administrator && r.action != ViewProjects
}
