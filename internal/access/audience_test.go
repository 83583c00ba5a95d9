package access_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/deskmate/deskmate/internal/access"
	. "github.com/deskmate/deskmate/internal/app/apptest"
)

func TestAnAudienceSeesWhatEachOfItsPeopleSees(t *testing.T) {
	w := New(t)
	people := []Client{
		w.Owner, w.Person("adam", "administrator"), w.Person("sam", "member", "ORB"), w.Person("rita", "reader"),
		w.Person("gus", "guest"), w.Person("gone", "member", "ORB"),
	}
	keys := []string{
		access.TeamScope, access.AdminScope, access.PeopleScope, "unknown", access.ProjectScope(w.Owner.Get("projects/ORB").Text("id")),
		access.ChannelScope(ChannelID(w.Channel("hiring", true, people[3].ID, people[4].ID, people[5].ID))), access.MemberScope(w.Agent("ada", nil)),
	}
	w.Owner.Post("members/"+people[5].ID+"/deactivate", Fields{})
	database, workspaceID := w.Database(t), ""
	require.NoError(t, database.QueryRowContext(t.Context(), "SELECT id FROM workspaces").Scan(&workspaceID))
	var standings []access.Standing
	for _, person := range people {
		standing, err := access.LoadStanding(t.Context(), database, workspaceID, person.ID)
		require.NoError(t, err)
		if keys = append(keys, access.MemberScope(person.ID)); standing.Active() {
			standings = append(standings, standing)
		}
	}

	terms := rapid.Map(rapid.SliceOfN(rapid.SampledFrom(keys), 1, 3), func(keys []string) string { return access.AnyOf(keys...) })
	scopes := rapid.Map(rapid.SliceOfN(terms, 0, 3), func(terms []string) string { return strings.Join(terms, " ") })
	rapid.Check(t, func(check *rapid.T) {
		readers, source := scopes.Draw(check, "readers"), scopes.Draw(check, "source")
		audience, err := access.AudienceOf(t.Context(), database, workspaceID, readers)
		require.NoError(check, err)
		sees, err := audience.Sees(t.Context(), source)
		require.NoError(check, err)
		require.Equal(check, !slices.ContainsFunc(standings, func(s access.Standing) bool { return s.Sees(readers) && !s.Sees(source) }), sees)
	})
}
