// Package access holds every rule about who may see and do what. Operations take
// an Actor and ask it, so the API, agents' tools and live events cannot disagree.
package access

import "slices"

// A Role is a member's standing in a workspace.
type Role string

// The roles.
const (
	Owner         Role = "owner"
	Administrator Role = "administrator"
	Manager       Role = "manager"
	Member        Role = "member"
	Commenter     Role = "commenter"
	Reader        Role = "reader"
	Guest         Role = "guest"
)

var (
	// Roles lists the roles from the highest down.
	Roles = []Role{Owner, Administrator, Manager, Member, Commenter, Reader, Guest}
	// AgentRoles lists those that an agent may have.
	AgentRoles = []Role{Manager, Member, Commenter, Reader}
)

// An Action is something that a role allows.
type Action string

// The actions.
const (
	ViewProjects      Action = "view_projects"
	Comment           Action = "comment"
	EditCards         Action = "edit_cards"
	CreateCards       Action = "create_cards"
	FinishCards       Action = "finish_cards"
	ArchiveCards      Action = "archive_cards"
	ModerateComments  Action = "moderate_comments"
	CreateProjects    Action = "create_projects"
	ManageProjects    Action = "manage_projects"
	TrackTime         Action = "track_time"
	ApproveTimesheets Action = "approve_timesheets"
	ViewReports       Action = "view_reports"
	SendMessages      Action = "send_messages"
	CreateChannels    Action = "create_channels"
	ManageChannels    Action = "manage_channels"
	WritePages        Action = "write_pages"
	ManagePages       Action = "manage_pages"
	ManagePeople      Action = "manage_people"
	ManageAgents      Action = "manage_agents"
	ManageKeys        Action = "manage_keys"
)

// never is a role that nobody reaches.
const never Role = ""

// deactivated stands in for the role of a member who may do and see nothing.
const deactivated Role = "deactivated"

// A rule gives the lowest role that allows an action, for people and for agents.
type rule struct {
	action        Action
	person, agent Role
	phrase        string
}

var rules = []rule{
	{ViewProjects, Reader, Reader, "see projects"},
	{Comment, Commenter, Commenter, "comment"},
	{EditCards, Member, Member, "change or move cards"},
	{CreateCards, Member, Manager, "create cards"},
	{FinishCards, Member, never, "put a card in a done column"},
	{ArchiveCards, Member, never, "archive cards, or move them to another project"},
	{ModerateComments, Manager, never, "delete others' comments"},
	{CreateProjects, Manager, never, "create projects"},
	{ManageProjects, Manager, never, "change a project's settings"},
	{TrackTime, Member, never, "track time"},
	{ApproveTimesheets, Manager, never, "approve timesheets"},
	{ViewReports, Reader, never, "see reports"},
	{SendMessages, Guest, Reader, "send messages"},
	{CreateChannels, Member, never, "create channels"},
	{ManageChannels, Manager, never, "manage channels that others made"},
	{WritePages, Member, Member, "write pages"},
	{ManagePages, Manager, never, "manage pages that others own"},
	{ManagePeople, Administrator, never, "manage people"},
	{ManageAgents, Administrator, never, "manage agents"},
	{ManageKeys, Administrator, never, "manage provider keys"},
}

// AgentRolesWith lists the roles that allow an agent an action, or all for no action.
func AgentRolesWith(action Action) []Role {
	return slices.DeleteFunc(slices.Clone(AgentRoles), func(role Role) bool { return action != "" && !role.atLeast(ruleFor(action).agent) })
}

func ruleFor(action Action) rule {
	return rules[slices.IndexFunc(rules, func(r rule) bool { return r.action == action })]
}

func (r Role) atLeast(lowest Role) bool {
	rank := slices.Index(Roles, r)
	return rank >= 0 && rank <= slices.Index(Roles, lowest)
}
