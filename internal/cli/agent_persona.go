package cli

import (
	"context"
	"strings"

	"github.com/spf13/cobra"

	"github.com/deskmate/deskmate/internal/agents/profile"
	"github.com/deskmate/deskmate/internal/cli/client"
	"github.com/deskmate/deskmate/internal/cli/screen"
	"github.com/deskmate/deskmate/internal/platform/db"
)

var personaListing = listing[profile.Persona]{
	things: "personas", header: []string{"PERSONA", "ROLE", "INSTRUCTIONS"},
	row: func(persona profile.Persona) screen.Row {
		opening, _, _ := strings.Cut(persona.Instructions, "\n")
		return screen.Row{persona.ID, persona.Role, opening}
	},
}

func agentPersonasCommand(s *session) *cobra.Command {
	return &cobra.Command{
		Use: "personas", Short: "List the personas that an agent can start from", Example: "  deskmate agent personas",
		RunE: printAll(s, personaListing, func() client.Route { return s.api.At("personas") }),
	}
}

func findPersona(ctx context.Context, api client.Client, id string) (profile.Persona, error) {
	personas, err := client.All[profile.Persona](ctx, api.At("personas"))
	if err != nil {
		return profile.Persona{}, err
	}
	for _, persona := range personas {
		if strings.EqualFold(persona.ID, id) {
			return persona, nil
		}
	}
	return profile.Persona{}, mistake("there is no persona %q; choose one of %s", id, strings.Join(personaIDs(personas), ", "))
}

func personaIDs(personas []profile.Persona) []string {
	return db.Map(personas, func(persona profile.Persona) string { return persona.ID })
}
