package access

import (
	"context"
	"slices"
	"strings"

	"github.com/deskmate/deskmate/internal/access/store"
	"github.com/deskmate/deskmate/internal/platform/db"
)

// A Standing is one member's role and memberships at the moment it was loaded.
type Standing struct {
	ID string
	// Name and Handle come along because most writes sign something.
	Name, Handle string
	Role         Role
	IsAgent      bool
	ProjectIDs   []string
	ChannelIDs   []string
	// exceptions holds the workspace's own choices for the role, as +action or -action.
	exceptions []string
	readsPHI   bool
}

// LoadStanding returns a member's standing, or a not-found fault.
func LoadStanding(ctx context.Context, q db.Querier, workspaceID, memberID string) (Standing, error) {
	row, err := store.New(q).Standing(ctx, store.StandingParams{WorkspaceID: workspaceID, ID: memberID})
	if err != nil {
		return Standing{}, db.Missing(err, "That member")
	}
	if row.Deactivated {
		return Standing{ID: memberID, Name: row.Name, Handle: row.Handle, Role: deactivated, IsAgent: row.IsAgent}, nil
	}
	return Standing{
		ID: memberID, Name: row.Name, Handle: row.Handle,
		Role: Role(row.Role), IsAgent: row.IsAgent, ProjectIDs: strings.Fields(row.ProjectIds), ChannelIDs: strings.Fields(row.ChannelIds),
		exceptions: strings.Fields(row.Exceptions), readsPHI: row.ReadsPhi,
	}, nil
}

// Can reports whether the member's role allows an action.
func (s Standing) Can(action Action) bool {
	if s.IsAgent {
		return s.Role.atLeast(ruleFor(action).agent)
	}
	for _, exception := range s.exceptions {
		if Action(exception[1:]) == action {
			return exception[0] == '+'
		}
	}
	return s.Role.atLeast(ruleFor(action).person)
}

// SeesProject reports whether the member may see a project of their workspace.
func (s Standing) SeesProject(projectID string) bool {
	return s.Administers() || s.Can(ViewProjects) && slices.Contains(s.ProjectIDs, projectID)
}

// Active reports whether the member has not been deactivated.
func (s Standing) Active() bool { return s.Role != deactivated }

// Administers reports whether the member is an Owner or an Administrator.
func (s Standing) Administers() bool { return !s.IsAgent && s.Role.atLeast(Administrator) }

// MayAnswerForAgents reports whether the member can be an accountable person.
func (s Standing) MayAnswerForAgents() bool { return !s.IsAgent && s.Role.atLeast(Reader) }
