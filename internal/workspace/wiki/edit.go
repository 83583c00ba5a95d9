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
	"github.com/deskmate/deskmate/internal/workspace/files"
	"github.com/deskmate/deskmate/internal/workspace/wiki/store"
)

const maxTitle = 300

// A NewPage holds a page's first values.
type NewPage struct {
	Title   string   `json:"title"`
	Body    Text     `json:"body,omitzero" doc:"Markdown, up to 2 MB"`
	Folder  string   `json:"folder,omitempty" doc:"A path such as Engineering/Runbooks"`
	FileIDs []string `json:"file_ids,omitempty" doc:"Uploads to attach. With one and no body, the page stands for that file"`
	Sharing
}

// PageChanges holds the fields to change. Each field stands alone, so edits to
// different fields never conflict.
type PageChanges struct {
	Title         *string  `json:"title,omitempty"`
	Body          *Text    `json:"body,omitempty" doc:"Markdown, up to 2 MB"`
	Version       int64    `json:"version,omitempty" doc:"The version whose body was edited. If it is no longer the latest, the answer is 409"`
	Folder        *string  `json:"folder,omitempty" doc:"Empty for the top"`
	Trashed       *bool    `json:"trashed,omitempty" doc:"Moves the page to the trash, or back"`
	AddFileIDs    []string `json:"add_file_ids,omitempty" doc:"Uploads to attach"`
	RemoveFileIDs []string `json:"remove_file_ids,omitempty" doc:"Attached files to delete"`
	Sharing

	restoredFrom *int64
}

// A PageEvent is the Detail of a page's making or change. Before is empty for a
// new page.
type PageEvent struct {
	Actor         access.Actor
	Before, After Page
}

// Mentions returns the page's mentions alone, as markdown, before and after. Those
// in a draft count only once it is published.
func (e PageEvent) Mentions() (before, after string) { return e.Before.announced, e.After.announced }

// A reference is all that the journal holds of a page or a comment.
type reference struct {
	ID     string `json:"id"`
	PageID string `json:"page_id,omitempty"`
}

// CreatePage adds a page, which the person whom the actor acts for owns. It is a
// draft unless it is published at once.
func CreatePage(ctx context.Context, tx *journal.Tx, actor access.Actor, wanted NewPage) (Page, error) {
	if wanted.OwnerID != nil {
		return Page{}, fault.Invalid("owner_id", "Make the page first, then hand it over.")
	}
	page := Page{PageSummary: PageSummary{ID: db.NewID(), Owner: contributor(actor.Requester), madeByID: actor.Requester.ID, Visibility: toWorkspace, CreatedAt: db.Time(tx.Now())}}
	page.Files, page.IsFile = []files.File{}, len(wanted.FileIDs) == 1
	if actor.Self.IsAgent {
		page.agentID = &actor.Self.ID
	}
	changes := PageChanges{Title: &wanted.Title, Body: &wanted.Body, Folder: &wanted.Folder, AddFileIDs: wanted.FileIDs, Sharing: wanted.Sharing}
	return apply(ctx, tx, PageEvent{Actor: actor, After: page}, changes)
}

// UpdatePage edits, files, shares, trashes or restores a page. A stale body is a
// conflict that holds the current page.
func UpdatePage(ctx context.Context, tx *journal.Tx, actor access.Actor, id string, changes PageChanges) (Page, error) {
	page, err := GetPage(ctx, tx, actor, id)
	if err != nil {
		return Page{}, err
	}
	return apply(ctx, tx, PageEvent{Actor: actor, Before: page, After: page}, changes)
}

func apply(ctx context.Context, tx *journal.Tx, event PageEvent, changes PageChanges) (Page, error) {
	actor, page := event.Actor, &event.After
	if err := page.setTrashed(actor, changes.Trashed); err != nil {
		return Page{}, err
	}
	if err := page.edit(actor, changes); err != nil {
		return Page{}, err
	}
	if err := page.share(ctx, tx, actor, changes.Sharing); err != nil {
		return Page{}, err
	}
	if page.Version != event.Before.Version && (!page.Published || !event.Before.Published) {
		page.sharedFrom = page.Version
	}
	if page.PageSummary != event.Before.PageSummary || changes.touchesFiles() {
		if err := event.record(ctx, tx, changes); err != nil {
			return Page{}, err
		}
	}
	return page.shownTo(actor), nil
}

func (e *PageEvent) record(ctx context.Context, tx *journal.Tx, changes PageChanges) error {
	if err := e.After.save(ctx, tx, e.Actor, e.Before.Version, changes); err != nil {
		return err
	}
	if err := e.After.updateFiles(ctx, tx, e.Actor, changes); err != nil {
		return err
	}
	return tx.Append(ctx, e.change())
}

func (p *Page) edit(actor access.Actor, changes PageChanges) error {
	if changes.Title == nil && changes.Folder == nil && changes.Body == nil && !changes.touchesFiles() {
		return nil
	}
	var form input.Form
	title := form.Line("title", input.Or(changes.Title, p.Title), maxTitle)
	folder := checkedFolder(&form, "folder", input.Or(changes.Folder, p.Folder))
	text := input.Or(changes.Body, Text{source: p.Body})
	form.Require(len(text.source) <= MaxBody, "body", "The page is %d bytes long; the limit is 2 MB (%d bytes).", len(text.source), MaxBody)
	if err := cmp.Or(p.requireEditor(actor), form.Err()); err != nil {
		return err
	}
	if text.source != p.Body || p.Version == 0 {
		if changes.Version != 0 && changes.Version != p.Version {
			return &fault.Error{
				Kind: fault.KindConflict, Field: "body", Current: *p,
				Message: "Someone changed the page after you read it. Read it again, then put your change into theirs.",
			}
		}
		p.Version, p.Body, p.mentions = p.Version+1, text.source, text.mentions
	}
	p.IsFile = p.IsFile && p.Body == "" && len(changes.RemoveFileIDs) == 0
	p.Title, p.Folder = title, folder
	return nil
}

func (p *Page) save(ctx context.Context, tx *journal.Tx, actor access.Actor, storedVersion int64, changes PageChanges) error {
	p.UpdatedAt = db.Time(tx.Now())
	if p.Published {
		p.announced = p.mentions
	}
	err := store.New(tx).SavePage(ctx, store.SavePageParams{
		ID: p.ID, WorkspaceID: tx.WorkspaceID, Folder: p.Folder, Title: p.Title, TitleKey: strings.ToLower(p.Title) + "  " + p.ID,
		IsFile: p.IsFile, OwnerID: p.Owner.ID, AgentID: p.agentID, Published: p.Published, Visibility: p.Visibility,
		ProjectID: p.ProjectID, MemberIds: p.memberIDs, HoldsPhi: p.HoldsPHI, TrashedByID: p.trashedByID, Scope: p.Scope(),
		Version: p.Version, Announced: p.announced, CreatedAt: p.CreatedAt.UnixMilli(), UpdatedAt: tx.Now(), UpdatedSeq: tx.NextSeq(),
		MadeByID: p.madeByID, SharedFrom: p.sharedFrom,
	})
	if err != nil || p.Version == storedVersion {
		return err
	}
	p.EditedBy, p.EditedAt = contributor(actor.Self), p.UpdatedAt
	return store.New(tx).InsertVersion(ctx, store.InsertVersionParams{
		PageID: p.ID, Version: p.Version, AuthorID: actor.Self.ID, RunID: db.Null(actor.RunID), RestoredFrom: changes.restoredFrom,
		CreatedAt: tx.Now(), Size: int64(len(p.Body)), Excerpt: changes.Body.excerpt, Mentions: p.mentions, Body: p.Body,
	})
}

// change also reaches those who have just lost the page, so that it leaves their screens.
func (e PageEvent) change() journal.Change {
	change := e.After.change("page.updated", e.Actor, e)
	if e.Before.ID == "" {
		change.Type = "page.created"
	} else if e.Before.Scope() != change.Scope {
		change.Scope = access.AnyOf(e.Before.audience(), e.After.audience())
	}
	return change
}

func (p PageSummary) change(what string, actor access.Actor, detail any) journal.Change {
	return journal.Change{Type: what, SubjectID: p.ID, Scope: p.Scope(), By: actor.Author(), Thing: reference{ID: p.ID}, Detail: detail}
}
