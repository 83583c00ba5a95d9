package access_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/deskmate/deskmate/internal/access"
)

// People from Owner down to Guest, then agents from Manager down to Reader.
var table = map[access.Action]string{
	//                        O A M m C R G   M m C R
	access.ViewProjects:      "x x x x x x .   x x x x",
	access.Comment:           "x x x x x . .   x x x .",
	access.EditCards:         "x x x x . . .   x x . .",
	access.CreateCards:       "x x x x . . .   x . . .",
	access.FinishCards:       "x x x x . . .   . . . .",
	access.ArchiveCards:      "x x x x . . .   . . . .",
	access.ModerateComments:  "x x x . . . .   . . . .",
	access.CreateProjects:    "x x x . . . .   . . . .",
	access.ManageProjects:    "x x x . . . .   . . . .",
	access.TrackTime:         "x x x x . . .   . . . .",
	access.ApproveTimesheets: "x x x . . . .   . . . .",
	access.ViewReports:       "x x x x x x .   . . . .",
	access.SendMessages:      "x x x x x x x   x x x x",
	access.CreateChannels:    "x x x x . . .   . . . .",
	access.ManageChannels:    "x x x . . . .   . . . .",
	access.WritePages:        "x x x x . . .   x x . .",
	access.ManagePages:       "x x x . . . .   . . . .",
	access.ManagePeople:      "x x . . . . .   . . . .",
	access.ManageAgents:      "x x . . . . .   . . . .",
	access.ManageKeys:        "x x . . . . .   . . . .",
}

func person(role access.Role) access.Actor {
	self := access.Standing{ID: "person", Role: role}
	return access.Actor{Self: self, Requester: self}
}

func TestEachRoleMayDoWhatTheTableSays(t *testing.T) {
	owner := person(access.Owner)
	require.Len(t, table, len(owner.Actions()), "the table has a row for every action")
	for action, row := range table {
		cells := strings.Fields(row)
		for i, role := range access.Roles {
			require.Equal(t, cells[i] == "x", person(role).Require(action) == nil, "a person who is %s: %s", role, action)
			for j, agentRole := range access.AgentRoles {
				run := access.Actor{Self: access.Standing{ID: "agent", Role: agentRole, IsAgent: true}, Requester: person(role).Self}
				both := cells[i] == "x" && cells[len(access.Roles)+j] == "x"
				require.Equal(t, both, run.Require(action) == nil, "an agent that is %s, for %s: %s", agentRole, role, action)
			}
		}
	}
}

func TestARunSeesOnlyWhatBothSee(t *testing.T) {
	projects := rapid.SampledFrom([]string{"a", "b", "c"})
	rapid.Check(t, func(t *rapid.T) {
		agent := access.Standing{ID: "agent", IsAgent: true, Role: rapid.SampledFrom(access.AgentRoles).Draw(t, "agent"), ProjectIDs: rapid.SliceOf(projects).Draw(t, "its projects")}
		asker := access.Standing{ID: "person", Role: rapid.SampledFrom(access.Roles).Draw(t, "person"), ProjectIDs: rapid.SliceOf(projects).Draw(t, "their projects")}
		scope, seen := "", true
		for _, id := range rapid.SliceOf(projects).Draw(t, "sources") {
			scope = access.Narrow(scope, access.ProjectScope(id))
			seesAll := asker.Role == access.Owner || asker.Role == access.Administrator
			seen = seen && slices.Contains(agent.ProjectIDs, id) && (seesAll || asker.Role != access.Guest && slices.Contains(asker.ProjectIDs, id))
		}
		require.Equal(t, seen, access.Actor{Self: agent, Requester: asker}.Sees(scope))
	})
}

func TestAScopeThatIsNotUnderstoodIsMetByNobody(t *testing.T) {
	require.False(t, person(access.Owner).Sees("galaxy:far"))
}

func TestAnOwnerMeetsNoScopeOfOthersChannelsOrMessages(t *testing.T) {
	owner, guest := person(access.Owner), person(access.Guest)
	require.False(t, owner.Sees(access.AnyOf(access.ChannelScope("a"), access.MemberScope("sam", "kim"))))
	require.True(t, guest.Sees(access.AnyOf(access.TeamScope, access.MemberScope("sam", "person"))))
	require.False(t, guest.Sees(access.OverseerScope("person")))
}

func TestWhoMayWakeAnAgent(t *testing.T) {
	require.True(t, person(access.Commenter).MayWake("ada", access.Manager))
	require.True(t, person(access.Reader).MayWake("ada", access.Reader))
	require.False(t, person(access.Reader).MayWake("ada", access.Commenter))
	require.False(t, person(access.Guest).MayWake("ada", access.Reader))
	itself := access.Actor{Self: access.Standing{ID: "ada", IsAgent: true}, Requester: person(access.Owner).Self}
	require.False(t, itself.MayWake("ada", access.Manager))
}
