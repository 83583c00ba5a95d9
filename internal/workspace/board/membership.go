package board

import (
	"context"

	"github.com/deskmate/deskmate/internal/access"
	"github.com/deskmate/deskmate/internal/platform/fault"
	"github.com/deskmate/deskmate/internal/platform/journal"
	"github.com/deskmate/deskmate/internal/workspace/board/store"
	"github.com/deskmate/deskmate/internal/workspace/people"
)

// SetMembership puts a member in a project or takes them out. Repeating it does
// nothing.
func SetMembership(ctx context.Context, tx *journal.Tx, actor access.Actor, key, memberID string, belongs bool) (Project, error) {
	project, err := findManaged(ctx, tx, actor, key)
	if err != nil {
		return Project{}, err
	}
	member, err := access.LoadStanding(ctx, tx, tx.WorkspaceID, memberID)
	if err != nil {
		return Project{}, err
	}
	if belongs && !member.Can(access.ViewProjects) {
		return Project{}, fault.Invalid("member_id", "A guest cannot be in a project. Give them another role first.")
	}
	changed, err := access.SetProjectMembership(ctx, tx, project.ID, memberID, belongs)
	if err != nil || !changed {
		return project, err
	}
	if project.MemberIDs, err = access.ProjectMemberIDs(ctx, tx, project.ID); err != nil {
		return Project{}, err
	}
	return project, tx.Append(ctx, project.change(actor, rightsAtStake(member)))
}

// RemoveGuests is the journal subscriber that takes a new guest out of all
// projects, so that a later role does not quietly let them back in.
func RemoveGuests(ctx context.Context, tx *journal.Tx, change journal.Change) error {
	event, ok := change.Detail.(people.MadeGuest)
	if !ok {
		return nil
	}
	projects, err := store.New(tx).Projects(ctx, tx.WorkspaceID)
	for _, project := range projects {
		if _, err := SetMembership(ctx, tx, event.By, project.Key, change.SubjectID, false); err != nil {
			return err
		}
	}
	return err
}

// rightsAtStake names the member unless they see every project anyway.
func rightsAtStake(member access.Standing) string {
	if member.Administers() {
		return ""
	}
	return member.ID
}
