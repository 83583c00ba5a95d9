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
		return Project{}, fault.Invalid("member_id", "Neither a guest nor a deactivated person can be put in a project.")
	}
	changed, err := access.SetProjectMembership(ctx, tx, project.ID, memberID, belongs)
	if err != nil || !changed {
		return project, err
	}
	if project.MemberIDs, err = access.ProjectMemberIDs(ctx, tx, project.ID); err != nil {
		return Project{}, err
	}
	change := project.change(actor, rightsAtStake(member))
	if change.Audit = "took @" + member.Handle + " out of " + project.Key; belongs {
		change.Audit = "put @" + member.Handle + " in " + project.Key
	}
	return project, tx.Append(ctx, change)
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
