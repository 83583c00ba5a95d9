package cli

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/deskmate/deskmate/internal/agents/profile"
	"github.com/deskmate/deskmate/internal/cli/client"
	"github.com/deskmate/deskmate/internal/cli/screen"
	"github.com/deskmate/deskmate/internal/platform/db"
)

// everything, in place of names, stands for all the tools that a flag can take.
const everything = "all"

var toolListing = listing[profile.ToolInfo]{
	things: "tools", header: []string{"TOOL", "WRITES", "LOWEST ROLE", "PURPOSE"},
	row: func(tool profile.ToolInfo) screen.Row {
		return screen.Row{tool.Name, yesOrNo(tool.Writes), tool.Roles[len(tool.Roles)-1], tool.Purpose}
	},
}

func agentToolsCommand(s *session) *cobra.Command {
	return &cobra.Command{
		Use: "tools", Short: "List the tools that an agent can be given", Example: "  deskmate agent tools",
		RunE: printAll(s, toolListing, func() client.Route { return s.api.At("tools") }),
	}
}

// toolChanges reads --tools and --ask-first, and returns nil for one that was left out.
func (f *agentFlags) toolChanges(ctx context.Context, api client.Client) (tools, askFirst *[]string, err error) {
	var known []profile.ToolInfo
	if slices.Contains(slices.Concat(f.tools, f.askFirst), everything) {
		known, err = client.All[profile.ToolInfo](ctx, api.At("tools"))
	}
	writing := slices.DeleteFunc(slices.Clone(known), func(tool profile.ToolInfo) bool { return !tool.Writes })
	return ifGiven(f.command, "tools", toolNames(f.tools, known)), ifGiven(f.command, "ask-first", toolNames(f.askFirst, writing)), err
}

func toolNames(given []string, known []profile.ToolInfo) []string {
	switch strings.Join(given, ",") {
	case everything:
		return db.Map(known, func(tool profile.ToolInfo) string { return tool.Name })
	case "none", "":
		return []string{}
	default:
		return given
	}
}

func listedTools(agent profile.Agent, known []profile.ToolInfo) string {
	if len(agent.Tools) == len(known) {
		return everything
	}
	return cmp.Or(strings.Join(agent.Tools, ", "), "none")
}

// ruledOutTools names those on an agent's list that its role may not use.
func ruledOutTools(agent profile.Agent, known []profile.ToolInfo) string {
	var names []string
	for _, tool := range known {
		if slices.Contains(agent.Tools, tool.Name) && !slices.Contains(tool.Roles, agent.Role) {
			names = append(names, tool.Name)
		}
	}
	if names == nil {
		return ""
	}
	return strings.Join(names, ", ") + " (by its role)"
}
