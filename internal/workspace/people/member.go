// Package people holds accounts, sign-in, invitations and a workspace's members,
// among whom agents are counted.
package people

import (
	"context"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/deskmate/deskmate/internal/access"
	"github.com/deskmate/deskmate/internal/platform/db"
	"github.com/deskmate/deskmate/internal/platform/fault"
	"github.com/deskmate/deskmate/internal/platform/input"
	"github.com/deskmate/deskmate/internal/platform/journal"
	"github.com/deskmate/deskmate/internal/workspace/people/store"
)

const maxName = 100

// A handle never ends in punctuation, so that a sentence can end in a mention.
var handlePattern = regexp.MustCompile(`^[a-z0-9]([a-z0-9._-]{0,30}[a-z0-9])?$`)

// A Member is a person or an agent in a workspace.
type Member struct {
	ID           string      `json:"id"`
	Name         string      `json:"name"`
	Handle       string      `json:"handle"`
	Title        string      `json:"title"`
	Role         access.Role `json:"role" enum:"owner,administrator,manager,member,commenter,reader,guest"`
	IsAgent      bool        `json:"is_agent"`
	TimeZone     string      `json:"time_zone"`
	Email        *string     `json:"email" doc:"Shown to the person, and to those who manage people"`
	Deactivated  bool        `json:"deactivated" doc:"True for a person who no longer has access"`
	PhotoVersion int64       `json:"photo_version" doc:"0 if there is no photo"`
}

// MemberChanges holds the fields to change.
type MemberChanges struct {
	Name     *string      `json:"name,omitempty"`
	Handle   *string      `json:"handle,omitempty"`
	Title    *string      `json:"title,omitempty"`
	TimeZone *string      `json:"time_zone,omitempty"`
	Role     *access.Role `json:"role,omitempty" enum:"owner,administrator,manager,member,commenter,reader,guest"`
}

// MadeGuest is the Detail of a change that makes a member a guest.
type MadeGuest struct{ By access.Actor }

// Members returns every member that the actor may know of, in no order.
func Members(ctx context.Context, q db.Querier, actor access.Actor) ([]Member, error) {
	rows, err := store.New(q).Members(ctx, actor.WorkspaceID)
	rows = slices.DeleteFunc(rows, func(row store.MembersRow) bool { return !actor.SeesMember(row.Member.ID) })
	return db.Map(rows, func(row store.MembersRow) Member { return shownTo(actor, store.MemberRow(row)) }), err
}

// GetMember returns one member.
func GetMember(ctx context.Context, q db.Querier, actor access.Actor, id string) (Member, error) {
	row, err := findMember(ctx, q, actor, id)
	return shownTo(actor, row), err
}

// MemberByHandle returns the member with a handle, written with or without its @.
func MemberByHandle(ctx context.Context, q db.Querier, actor access.Actor, handle string) (Member, error) {
	handle = cleanHandle(handle)
	id, err := store.New(q).MemberIDByHandle(ctx, store.MemberIDByHandleParams{WorkspaceID: actor.WorkspaceID, Handle: handle})
	if db.NoRows(err) || err == nil && !actor.SeesMember(id) {
		return Member{}, fault.NotFound("@" + handle)
	}
	if err != nil {
		return Member{}, err
	}
	return GetMember(ctx, q, actor, id)
}

// AddAgent makes the member that an agent is. It needs the right to manage agents.
func AddAgent(ctx context.Context, tx *journal.Tx, actor access.Actor, agent Member) (Member, error) {
	if err := actor.Require(access.ManageAgents); err != nil {
		return Member{}, err
	}
	agent.ID, agent.IsAgent = db.NewID(), true
	return add(ctx, tx, actor.Author(), nil, agent)
}

// UpdateMember changes a member. People may change their own profile; all else
// needs the right to manage people, or agents. The last Owner stays an Owner.
func UpdateMember(ctx context.Context, tx *journal.Tx, actor access.Actor, id string, changes MemberChanges) (Member, error) {
	before, err := findEditable(ctx, tx, actor, id)
	if err != nil {
		return Member{}, err
	}
	after := before
	after.Name = input.Or(changes.Name, before.Name)
	after.Handle = input.Or(changes.Handle, before.Handle)
	after.Title = input.Or(changes.Title, before.Title)
	after.TimeZone = input.Or(changes.TimeZone, before.TimeZone)
	after.Role = input.Or(changes.Role, before.Role)
	if after, err = checked(ctx, tx, after); err != nil {
		return Member{}, err
	}
	if after.Role != before.Role && !after.IsAgent {
		if err := requireRoleChange(ctx, tx, actor, before, after.Role); err != nil {
			return Member{}, err
		}
	}
	var detail any
	if after.Role == access.Guest && before.Role != access.Guest {
		detail = MadeGuest{By: actor}
	}
	return after, save(ctx, tx, actor, before, after, detail)
}

func requireRoleChange(ctx context.Context, tx *journal.Tx, actor access.Actor, person Member, to access.Role) error {
	if err := actor.RequireRoleChange(person.Role, to); err != nil || person.Role != access.Owner || person.Deactivated {
		return err
	}
	owners, err := store.New(tx).CountOwners(ctx, tx.WorkspaceID)
	if err == nil && owners == 1 {
		return fault.Conflict("role", "A workspace needs an Owner. Make someone else an Owner first.")
	}
	return err
}

func add(ctx context.Context, tx *journal.Tx, by journal.Author, accountID *string, member Member) (Member, error) {
	member, err := checked(ctx, tx, member)
	if err != nil {
		return Member{}, err
	}
	err = store.New(tx).InsertMember(ctx, store.InsertMemberParams{
		ID: member.ID, WorkspaceID: tx.WorkspaceID, AccountID: accountID, IsAgent: member.IsAgent, Role: string(member.Role),
		Handle: member.Handle, Name: member.Name, Title: member.Title, TimeZone: member.TimeZone, CreatedAt: tx.Now(),
	})
	if err != nil {
		return Member{}, err
	}
	deed := fmt.Sprintf("joined as %s", member.Role)
	if member.IsAgent {
		deed = fmt.Sprintf("added the agent @%s as %s", member.Handle, member.Role)
	}
	return member, tx.Append(ctx, journal.Change{
		Type: "member.created", SubjectID: member.ID, Scope: access.TeamScope, By: by, Thing: member, Audit: deed, RightsOf: member.ID,
	})
}

func save(ctx context.Context, tx *journal.Tx, actor access.Actor, before, after Member, detail any) error {
	if after == before {
		return nil
	}
	err := store.New(tx).UpdateMember(ctx, store.UpdateMemberParams{
		ID: after.ID, Role: string(after.Role), Handle: after.Handle, Name: after.Name, Title: after.Title,
		TimeZone: after.TimeZone, PhotoVersion: after.PhotoVersion, Deactivated: after.Deactivated,
	})
	if err != nil {
		return err
	}
	after.Email = nil // The whole team gets this event.
	change := journal.Change{
		Type: "member.updated", SubjectID: after.ID, Scope: access.TeamScope, By: actor.Author(), Thing: after,
		Detail: detail, Audit: describe(before, after),
	}
	if after.Role != before.Role || after.Deactivated != before.Deactivated {
		change.RightsOf = after.ID
	}
	return tx.Append(ctx, change)
}

func describe(before, after Member) string {
	switch {
	case after.Deactivated && !before.Deactivated:
		return "deactivated @" + after.Handle
	case before.Deactivated && !after.Deactivated:
		return "reactivated @" + after.Handle
	case after.Role != before.Role:
		return fmt.Sprintf("changed the role of @%s from %s to %s", after.Handle, before.Role, after.Role)
	case after.Handle != before.Handle:
		return fmt.Sprintf("renamed @%s to @%s", before.Handle, after.Handle)
	default:
		return "changed the profile of @" + after.Handle
	}
}

func checked(ctx context.Context, tx *journal.Tx, member Member) (Member, error) {
	var form input.Form
	member.Name = form.Line("name", member.Name, maxName)
	member.Title = form.OptionalLine("title", member.Title, maxName)
	member.TimeZone = form.TimeZone("time_zone", member.TimeZone)
	member.Handle = cleanHandle(member.Handle)
	form.Require(handlePattern.MatchString(member.Handle), "handle",
		"A handle is 1 to 32 letters a to z or digits, and may have . _ or - between them.")
	form.Require(member.Handle != "all", "handle", "The handle @all is kept for mentioning everyone.")
	if member.IsAgent {
		input.OneOf(&form, "role", member.Role, access.AgentRoles)
	}
	input.OneOf(&form, "role", member.Role, access.Roles)
	if form.Err() != nil {
		return Member{}, form.Err()
	}
	holder, err := store.New(tx).MemberIDByHandle(ctx, store.MemberIDByHandleParams{WorkspaceID: tx.WorkspaceID, Handle: member.Handle})
	if db.NoRows(err) || holder == member.ID {
		return member, nil
	}
	if err == nil {
		err = fault.Conflict("handle", "The handle @%s is taken.", member.Handle)
	}
	return Member{}, err
}

func findEditable(ctx context.Context, q db.Querier, actor access.Actor, id string) (Member, error) {
	member, err := GetMember(ctx, q, actor, id)
	switch {
	case err != nil:
		return Member{}, err
	case member.IsAgent:
		return member, actor.Require(access.ManageAgents)
	case member.ID == actor.Self.ID:
		return member, nil
	default:
		return member, actor.RequireRoleChange(member.Role, member.Role)
	}
}

func findMember(ctx context.Context, q db.Querier, actor access.Actor, id string) (store.MemberRow, error) {
	if !actor.SeesMember(id) {
		return store.MemberRow{}, fault.NotFound("That member")
	}
	row, err := store.New(q).Member(ctx, store.MemberParams{WorkspaceID: actor.WorkspaceID, ID: id})
	return row, db.Missing(err, "That member")
}

func shownTo(actor access.Actor, row store.MemberRow) Member {
	m := row.Member
	member := Member{
		ID: m.ID, Name: m.Name, Handle: m.Handle, Title: m.Title, Role: access.Role(m.Role),
		IsAgent: m.IsAgent, TimeZone: m.TimeZone, PhotoVersion: m.PhotoVersion, Deactivated: m.Deactivated,
	}
	if m.ID == actor.Self.ID || actor.Can(access.ManagePeople) {
		member.Email = row.Email
	}
	return member
}

func cleanHandle(handle string) string {
	return strings.ToLower(strings.TrimPrefix(strings.TrimSpace(handle), "@"))
}
