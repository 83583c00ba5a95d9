package cli

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"github.com/deskmate/deskmate/internal/agents/profile"
	"github.com/deskmate/deskmate/internal/cli/client"
	"github.com/deskmate/deskmate/internal/cli/screen"
	"github.com/deskmate/deskmate/internal/platform/db"
	"github.com/deskmate/deskmate/internal/workspace/board"
)

var statusTones = map[string]screen.Tone{"working": screen.Active, "blocked": screen.Warning, statusPaused: screen.Muted, "error": screen.Bad}

var agentListing = listing[profile.Agent]{
	things: "agents", header: []string{"HANDLE", "STATUS", "ROLE", "MODEL", "NAME"},
	row: func(agent profile.Agent) screen.Row {
		return screen.Row{"@" + agent.Handle, statusOf(agent), agent.Role, modelOf(agent), agent.Name}
	},
}

type agentInProjects struct {
	profile.Agent
	ProjectKeys []string `json:"project_keys"`
}

func agentListCommand(s *session) *cobra.Command {
	var deactivated bool
	command := &cobra.Command{
		Use: "list", Aliases: []string{"ls"}, Short: "List agents", Example: "  deskmate agent list",
		RunE: printAll(s, agentListing, func() client.Route { return s.api.In("agents").With("deactivated", strconv.FormatBool(deactivated)) }),
	}
	command.Flags().BoolVar(&deactivated, "deactivated", false, "list the deactivated agents instead")
	return command
}

func agentShowCommand(s *session) *cobra.Command {
	return &cobra.Command{
		Use: "show AGENT", Short: "Show an agent's settings", Example: "  deskmate agent show ada",
		RunE: s.withAgent(func(ctx context.Context, t team, agent profile.Agent, _ []string) error {
			projects, err := s.projects(ctx)
			if err != nil {
				return err
			}
			projects = slices.DeleteFunc(projects, func(project board.Project) bool { return !slices.Contains(project.MemberIDs, agent.ID) })
			tools, err := client.All[profile.ToolInfo](ctx, s.api.At("tools"))
			if err != nil {
				return err
			}
			whole := agentInProjects{Agent: agent, ProjectKeys: keysOf(projects)}
			s.print(whole, func() { printAgent(s.out, t, whole, tools) })
			return nil
		}),
	}
}

func printAgent(out *screen.Screen, t team, agent agentInProjects, tools []profile.ToolInfo) {
	model := cmp.Or(agent.Model, &profile.ModelInfo{})
	out.Line("@%v  %v\n", agent.Handle, screen.Strong.Text(agent.Name))
	out.Fields(
		screen.Row{"Title", agent.Title},
		screen.Row{"Status", statusOf(agent.Agent)},
		screen.Row{"Problem", screen.Bad.Text(db.Text(agent.Problem))},
		screen.Row{"Role", agent.Role},
		screen.Row{"Projects", cmp.Or(strings.Join(agent.ProjectKeys, ", "), "none")},
		screen.Row{"Model", modelOf(agent.Agent)},
		screen.Row{"Address", model.BaseURL},
		screen.Row{"API key", keyOf(model)},
		screen.Row{"Fallback", fallbackOf(agent.Fallback)},
		screen.Row{"Tools", listedTools(agent.Agent, tools)},
		screen.Row{"Ruled out", ruledOutTools(agent.Agent, tools)},
		screen.Row{"Asks first", strings.Join(agent.AskFirst, ", ")},
		screen.Row{"Limits", fmt.Sprintf("%d model calls in a run, %d runs at once", agent.Limits.MaxSteps, agent.Limits.ConcurrentRuns)},
		screen.Row{"Accountable", t.mention(agent.AccountableID)},
		screen.Row{"Id", agent.ID},
	)
	if agent.Instructions != "" {
		out.Line("\n%v", screen.Strong.Text("Instructions"))
		out.Paragraphs(indent, agent.Instructions)
	}
}

func statusOf(agent profile.Agent) screen.Toned {
	if agent.Deactivated {
		return screen.Muted.Text("deactivated")
	}
	if agent.Problem != nil && agent.Status == "idle" {
		return screen.Warning.Text("not ready")
	}
	return statusTones[agent.Status].Text(agent.Status)
}

func modelOf(agent profile.Agent) string {
	switch {
	case agent.Model == nil:
		return "none"
	case agent.Model.Scripted:
		return scriptedLabel
	default:
		return agent.Model.Name + " (" + agent.Model.Provider + ")"
	}
}

func fallbackOf(fallback profile.Fallback) string {
	if fallback.Provider == "" {
		return fallback.Name
	}
	return fallback.Name + " (" + fallback.Provider + ")"
}

func keyOf(model *profile.ModelInfo) string {
	if model.KeySource == "" || model.KeySource == profile.NoKey {
		return "none"
	}
	whose := "the " + string(model.KeySource) + "'s"
	if model.KeyLast4 == "" {
		return whose
	}
	return whose + ", ending in " + model.KeyLast4
}
