package wiki

import (
	"cmp"
	"context"
	"strings"

	"github.com/deskmate/deskmate/internal/access"
	"github.com/deskmate/deskmate/internal/platform/db"
	"github.com/deskmate/deskmate/internal/platform/fault"
	"github.com/deskmate/deskmate/internal/platform/input"
	"github.com/deskmate/deskmate/internal/platform/journal"
	"github.com/deskmate/deskmate/internal/workspace/board"
)

const (
	toWorkspace = "workspace"
	toProject   = "project"
	toMembers   = "members"

	maxNamedMembers = 200
)

// Sharing holds the fields that decide who sees a page. Its owner and those who
// manage pages may change them.
type Sharing struct {
	Published  *bool     `json:"published,omitempty" doc:"A draft is its owner's alone"`
	Visibility *string   `json:"visibility,omitempty" enum:"workspace,project,members" doc:"Who sees it once it is published; workspace at first"`
	ProjectKey *string   `json:"project_key,omitempty" doc:"The project, for that visibility"`
	MemberIDs  *[]string `json:"member_ids,omitempty" doc:"Members and guests who see it too, whatever its visibility"`
	OwnerID    *string   `json:"owner_id,omitempty" doc:"Hands the page over"`
	HoldsPHI   *bool     `json:"holds_phi,omitempty" doc:"Marks it as holding protected health information"`
}

func (p *PageSummary) share(ctx context.Context, tx *journal.Tx, actor access.Actor, wanted Sharing) error {
	if wanted == (Sharing{}) {
		return nil
	}
	if err := cmp.Or(p.requireEditor(actor), p.requireManager(actor)); err != nil {
		return err
	}
	if wanted != (Sharing{Published: wanted.Published, OwnerID: wanted.OwnerID}) {
		if err := requirePerson(actor, "change who sees a page"); err != nil {
			return err
		}
	}
	p.Published, p.HoldsPHI = input.Or(wanted.Published, p.Published), input.Or(wanted.HoldsPHI, p.HoldsPHI)
	if err := p.setVisibility(ctx, tx, actor, input.Or(wanted.Visibility, p.Visibility), db.Text(wanted.ProjectKey)); err != nil {
		return err
	}
	if wanted.MemberIDs != nil {
		if err := p.setMembers(ctx, tx, sortedSet(*wanted.MemberIDs)); err != nil {
			return err
		}
	}
	return p.setOwner(ctx, tx, input.Or(wanted.OwnerID, p.Owner.ID))
}

func (p *PageSummary) setVisibility(ctx context.Context, q db.Querier, actor access.Actor, visibility, projectKey string) error {
	var form input.Form
	p.Visibility = input.OneOf(&form, "visibility", visibility, []string{toWorkspace, toProject, toMembers})
	if visibility != toProject {
		p.ProjectID = nil
		form.Require(projectKey == "", "project_key", "A project counts only when the visibility is project.")
		return form.Err()
	}
	if projectKey == "" {
		form.Require(p.ProjectID != nil, "project_key", "Say which project may see the page.")
		return form.Err()
	}
	project, err := board.GetProject(ctx, q, actor, projectKey)
	if project.ID != db.Text(p.ProjectID) {
		p.ProjectID = &project.ID
	}
	return err
}

func (p *PageSummary) setMembers(ctx context.Context, tx *journal.Tx, ids []string) error {
	if len(ids) > maxNamedMembers {
		return fault.Invalid("member_ids", "A page can be shared with %d members by name. For more, use a project.", maxNamedMembers)
	}
	for _, id := range ids {
		if _, err := findMember(ctx, tx, "member_ids", id); err != nil {
			return err
		}
	}
	p.memberIDs = strings.Join(ids, " ")
	return nil
}

// setOwner comes last, to see that the page is not left with nobody to look after it.
func (p *PageSummary) setOwner(ctx context.Context, tx *journal.Tx, id string) error {
	owner, err := findMember(ctx, tx, "owner_id", id)
	if err != nil {
		return err
	}
	var form input.Form
	if id != p.Owner.ID {
		form.Require(owner.Can(access.WritePages), "owner_id", "%s may not write pages, so cannot own one.", owner.Name)
		if p.Visibility == toMembers { // Handing a page over does not shut its old owner out.
			p.memberIDs = strings.Join(sortedSet(append(strings.Fields(p.memberIDs), p.Owner.ID)), " ")
		}
	}
	p.Owner = contributor(owner)
	published := *p
	published.Published = true
	form.Require(!owner.IsAgent || p.Published && p.Visibility != toMembers && !p.HoldsPHI, "owner_id",
		"An agent can own only a page that is published to the workspace or a project, and holds no health information.")
	form.Require(owner.Sees(published.Scope()), "owner_id", "The owner, %s, could not see the page. Share it with them, or hand it to someone else.", owner.Name)
	return form.Err()
}

func findMember(ctx context.Context, tx *journal.Tx, field, id string) (access.Standing, error) {
	member, err := access.LoadStanding(ctx, tx, tx.WorkspaceID, id)
	if fault.Is(err, fault.KindNotFound) {
		err = fault.Invalid(field, "This workspace has no member %.40q.", id)
	}
	return member, err
}
