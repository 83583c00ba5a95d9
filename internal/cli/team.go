package cli

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/deskmate/deskmate/internal/agents/profile"
	"github.com/deskmate/deskmate/internal/agents/run"
	"github.com/deskmate/deskmate/internal/api"
	"github.com/deskmate/deskmate/internal/cli/client"
	"github.com/deskmate/deskmate/internal/workspace/people"
)

const (
	scriptedLabel = "scripted, not a language model"
	// myself is short for the caller's own handle.
	myself = "me"
)

// A team turns the handles that people type into the ids that the API takes, and back.
type team struct {
	api     client.Client
	members []people.Member
	agents  []profile.Agent
}

// withTeam is connected, for a command that names members.
func (s *session) withTeam(body func(ctx context.Context, t team, args []string) error) commandBody {
	return s.connected(func(ctx context.Context, args []string) error {
		t, err := loadTeam(ctx, s.api)
		if err != nil {
			return err
		}
		return body(ctx, t, args)
	})
}

func loadTeam(ctx context.Context, api client.Client) (t team, err error) {
	t.api = api
	if t.members, err = client.All[people.Member](ctx, api.In("members")); err != nil {
		return t, err
	}
	t.agents, err = client.All[profile.Agent](ctx, api.In("agents"))
	if err != nil || !slices.ContainsFunc(t.members, func(member people.Member) bool { return member.IsAgent && member.Deactivated }) {
		return t, err
	}
	deactivated, err := client.All[profile.Agent](ctx, api.In("agents").With("deactivated", "true"))
	t.agents = append(t.agents, deactivated...)
	return t, err
}

// memberID returns the id for a handle, an id or "me", and "" for "".
func (t team) memberID(ctx context.Context, name string) (string, error) {
	if member, found := t.find(name); found || name == "" {
		return member.ID, nil
	}
	if handleIn(name) == myself {
		me, err := client.Get[api.Me](ctx, t.api.In("me"))
		return me.ID, err
	}
	return "", fmt.Errorf("there is no @%s in this workspace", handleIn(name))
}

// agent returns the agent with a handle or an id.
func (t team) agent(name string) (profile.Agent, error) {
	member, found := t.find(name)
	for _, agent := range t.agents {
		if agent.ID == member.ID {
			return agent, nil
		}
	}
	if found {
		return profile.Agent{}, fmt.Errorf("@%s is a person, not an agent", member.Handle)
	}
	return profile.Agent{}, fmt.Errorf("there is no agent @%s; 'deskmate agent list' shows them all", handleIn(name))
}

// label names a member, and says so if it is a scripted agent. It is "" for "".
func (t team) label(id string) string {
	if agent, err := t.agent(id); err == nil {
		return labelOf(agent)
	}
	return t.mention(id)
}

// runner goes by the run, since its agent may have another model by now.
func (t team) runner(r run.RunBrief) string { return markScripted(t.mention(r.AgentID), r.Scripted) }

func (t team) mention(id string) string {
	if member, found := t.find(id); found {
		return "@" + member.Handle
	}
	return id
}

// find tries ids first, so that a handle that copies an id cannot pass for it.
func (t team) find(name string) (people.Member, bool) {
	index := slices.IndexFunc(t.members, func(member people.Member) bool { return member.ID == name })
	if index < 0 {
		index = slices.IndexFunc(t.members, func(member people.Member) bool { return member.Handle == handleIn(name) })
	}
	if index < 0 {
		return people.Member{}, false
	}
	return t.members[index], true
}

func labelOf(agent profile.Agent) string { return markScripted("@"+agent.Handle, isScripted(agent)) }

func isScripted(agent profile.Agent) bool { return agent.Model != nil && agent.Model.Scripted }

func markScripted(name string, scripted bool) string {
	if scripted {
		return name + " (" + scriptedLabel + ")"
	}
	return name
}

func handleIn(name string) string { return strings.ToLower(strings.TrimPrefix(name, "@")) }
