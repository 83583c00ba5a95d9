// Package wiki holds pages: markdown in folders, with versions and comments.
//
// A journal entry keeps the scope that it was written under, while a page's
// audience can shrink. So the entries made here hold ids and no text.
package wiki

import (
	"context"
	"slices"
	"strings"
	"time"

	"github.com/deskmate/deskmate/internal/access"
	"github.com/deskmate/deskmate/internal/platform/db"
	"github.com/deskmate/deskmate/internal/platform/fault"
	"github.com/deskmate/deskmate/internal/workspace/files"
)

// A PageSummary is a page without its text.
type PageSummary struct {
	ID         string      `json:"id"`
	Title      string      `json:"title"`
	Folder     string      `json:"folder" doc:"A path such as Engineering/Runbooks; empty at the top"`
	IsFile     bool        `json:"is_file" doc:"It is an uploaded file, with no text of its own"`
	Owner      Contributor `json:"owner"`
	Published  bool        `json:"published" doc:"A draft is its owner's alone"`
	Visibility string      `json:"visibility" enum:"workspace,project,members"`
	ProjectID  *string     `json:"project_id"`
	HoldsPHI   bool        `json:"holds_phi" doc:"It holds protected health information, which is kept from agents"`
	Trashed    bool        `json:"trashed"`
	Version    int64       `json:"version" doc:"Counts the saves of its text"`
	CreatedAt  time.Time   `json:"created_at"`
	UpdatedAt  time.Time   `json:"updated_at"`

	agentID, trashedByID *string
	// memberIDs has spaces between the ids.
	memberIDs string
	announced string
	titleKey  string
	seq       int64
	// Versions before sharedFrom were drafts, and are for the page's maker alone.
	madeByID   string
	sharedFrom int64
}

// A Page is a page with its text, as one reader sees it.
type Page struct {
	PageSummary
	Body         string       `json:"body" doc:"Markdown"`
	EditedBy     Contributor  `json:"edited_by" doc:"The author of this version"`
	EditedAt     time.Time    `json:"edited_at"`
	Files        []files.File `json:"files"`
	MemberIDs    []string     `json:"member_ids" doc:"Those it is shared with by name, whatever its visibility"`
	FirstVersion int64        `json:"first_version" doc:"Where its history starts for the caller; earlier versions were drafts"`
	CanEdit      bool         `json:"can_edit"`
	CanManage    bool         `json:"can_manage" doc:"Whether the caller may publish, share, hand over and trash it"`
	CanComment   bool         `json:"can_comment"`

	mentions string
}

// A Contributor is named in full, since a guest cannot look members up.
type Contributor struct {
	ID      string `json:"id"`
	Name    string `json:"name"`
	Handle  string `json:"handle"`
	IsAgent bool   `json:"is_agent"`
}

// GetPage returns a page that the actor may see.
func GetPage(ctx context.Context, q db.Querier, actor access.Actor, id string) (Page, error) {
	summary, err := FindPage(ctx, q, actor, id)
	if err != nil {
		return Page{}, err
	}
	page, err := summary.whole(ctx, q)
	return page.shownTo(actor), err
}

func (p PageSummary) whole(ctx context.Context, q db.Querier) (Page, error) {
	latest, err := findVersion(ctx, q, p.ID, p.Version)
	if err != nil {
		return Page{}, err
	}
	attached, err := files.Of(ctx, q, p.ID)
	return Page{PageSummary: p, Files: attached[p.ID], Body: latest.Body, EditedBy: latest.Author, EditedAt: latest.CreatedAt, mentions: latest.text.mentions}, err
}

// Path opens the page in the web app, below the workspace.
func (p PageSummary) Path() string { return "pages/" + p.ID }

func (p Page) shownTo(actor access.Actor) Page {
	p.MemberIDs = slices.DeleteFunc(strings.Fields(p.memberIDs), func(id string) bool { return !actor.SeesMember(id) })
	p.FirstVersion = p.firstVersionFor(actor)
	p.CanEdit, p.CanManage, p.CanComment = p.requireEditor(actor) == nil, p.requireManager(actor) == nil, p.requireCommenter(actor) == nil
	return p
}

// FindPage returns a page that the actor may see, without its text.
func FindPage(ctx context.Context, q db.Querier, actor access.Actor, id string) (PageSummary, error) {
	pages, err := readPages(ctx, q, selectPages(actor).Add("AND p.id = ?", id))
	if err != nil {
		return PageSummary{}, err
	}
	if len(pages) == 0 || !actor.Sees(pages[0].Scope()) {
		return PageSummary{}, fault.NotFound("That page")
	}
	return pages[0], nil
}

// selectPages leaves it to the caller to check scopes.
func selectPages(actor access.Actor) *db.Builder {
	query := new(db.Builder).Add(`SELECT p.id, p.title, p.folder, p.is_file, m.id, m.name, m.handle, m.is_agent, p.published, p.visibility,
		p.project_id, p.holds_phi, p.version, p.created_at, p.updated_at, p.agent_id, p.trashed_by_id, p.member_ids, p.announced,
		p.title_key, p.updated_seq, p.made_by_id, p.shared_from FROM pages p JOIN members m ON m.id = p.owner_id`)
	return query.Add("WHERE p.workspace_id = ?", actor.WorkspaceID)
}

func readPages(ctx context.Context, q db.Querier, query *db.Builder) (pages []PageSummary, err error) {
	var p PageSummary
	var createdAt, updatedAt int64
	targets := []any{
		&p.ID, &p.Title, &p.Folder, &p.IsFile, &p.Owner.ID, &p.Owner.Name, &p.Owner.Handle, &p.Owner.IsAgent, &p.Published, &p.Visibility,
		&p.ProjectID, &p.HoldsPHI, &p.Version, &createdAt, &updatedAt, &p.agentID, &p.trashedByID, &p.memberIDs, &p.announced,
		&p.titleKey, &p.seq, &p.madeByID, &p.sharedFrom,
	}
	err = query.Each(ctx, q, targets, func() {
		p.Trashed, p.CreatedAt, p.UpdatedAt = p.trashedByID != nil, db.Time(createdAt), db.Time(updatedAt)
		pages = append(pages, p)
	})
	return pages, err
}

func contributor(member access.Standing) Contributor {
	return Contributor{ID: member.ID, Name: member.Name, Handle: member.Handle, IsAgent: member.IsAgent}
}
