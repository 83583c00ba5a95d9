package profile

import (
	"slices"
	"strings"

	"github.com/deskmate/deskmate/internal/access"
	"github.com/deskmate/deskmate/internal/platform/db"
	"github.com/deskmate/deskmate/internal/platform/input"
)

// everyTool also covers the tools that a later version adds.
const everyTool = "*"

// ToolInfo describes a tool to those who choose an agent's.
type ToolInfo struct {
	Name    string        `json:"name"`
	Purpose string        `json:"purpose"`
	Writes  bool          `json:"writes" doc:"Only such a tool can be set to ask first"`
	Needs   access.Action `json:"needs" doc:"The right that an agent's role must have for it to be offered; empty for none"`
	Roles   []access.Role `json:"roles" enum:"manager,member,commenter,reader" doc:"The roles of the agents that it is offered to"`
}

// MayUse reports whether a tool is on the agent's list.
func (s Settings) MayUse(tool string) bool {
	return s.Tools == everyTool || slices.Contains(strings.Fields(s.Tools), tool)
}

// AsksBefore reports whether a tool's changes wait for the requester's approval.
func (s Settings) AsksBefore(tool string) bool {
	return slices.Contains(strings.Fields(s.AskFirst), tool)
}

func (p *Profiles) toolNames(keep func(ToolInfo) bool) []string {
	kept := slices.DeleteFunc(slices.Clone(p.Tools), func(tool ToolInfo) bool { return !keep(tool) })
	return db.Map(kept, func(tool ToolInfo) string { return tool.Name })
}

func (p *Profiles) chooseTools(form *input.Form, s *Settings, changes SettingChanges) {
	if changes.Tools != nil {
		all := p.toolNames(func(ToolInfo) bool { return true })
		if s.Tools = chosen(form, "tools", *changes.Tools, all); s.Tools == strings.Join(all, " ") {
			s.Tools = everyTool
		}
	}
	if changes.AskFirst != nil {
		s.AskFirst = chosen(form, "ask_first", *changes.AskFirst, p.toolNames(func(tool ToolInfo) bool { return tool.Writes }))
	}
}

// chosen returns the wanted names in the order of the known ones.
func chosen(form *input.Form, field string, wanted, known []string) string {
	for _, name := range wanted {
		input.OneOf(form, field, name, known)
	}
	return strings.Join(slices.DeleteFunc(slices.Clone(known), func(name string) bool { return !slices.Contains(wanted, name) }), " ")
}
