package tools

import (
	"context"

	"github.com/deskmate/deskmate/internal/agents/place"
	"github.com/deskmate/deskmate/internal/agents/run"
	"github.com/deskmate/deskmate/internal/platform/db"
	"github.com/deskmate/deskmate/internal/platform/fault"
	"github.com/deskmate/deskmate/internal/platform/input"
	"github.com/deskmate/deskmate/internal/workspace/markdown"
	"github.com/deskmate/deskmate/internal/workspace/wiki"
)

type readPageArguments struct {
	ID     string `json:"id"`
	Offset int    `json:"offset,omitempty"`
}

type writePageArguments struct {
	ID      string  `json:"id,omitempty" doc:"Left out for a new page"`
	Title   *string `json:"title,omitempty"`
	Body    *string `json:"body,omitempty" doc:"Replaces it whole"`
	Folder  *string `json:"folder,omitempty" doc:"Such as Legal/Contracts"`
	Publish bool    `json:"publish,omitempty"`
	Owner   string  `json:"owner,omitempty" doc:"A handle"`
}

type pageLine struct {
	ID     string `json:"id"`
	Title  string `json:"title"`
	Folder string `json:"folder,omitempty"`
	Owner  string `json:"owner"`
	Draft  bool   `json:"draft,omitempty"`
	Link   string `json:"link"`
}

type pageView struct {
	pageLine
	part
	Files    []fileView        `json:"files,omitempty"`
	Comments *conversationView `json:"comments,omitempty"`
}

func pageLineOf(call *run.Call, page wiki.PageSummary) pageLine {
	return pageLine{ID: page.ID, Title: page.Title, Folder: page.Folder, Owner: "@" + page.Owner.Handle, Draft: !page.Published, Link: call.Link(page.Path())}
}

func readPage(ctx context.Context, call *run.Call, arguments readPageArguments) (run.Outcome, error) {
	page, err := wiki.GetPage(ctx, call.Tx, call.Actor, arguments.ID)
	if err != nil {
		return run.Outcome{}, err
	}
	if err := call.ReadPage(ctx, page.ID, page.Scope(), page.Version); err != nil {
		return run.Outcome{}, err
	}
	view := pageView{pageLine: pageLineOf(call, page.PageSummary), part: partOf(page.Body, arguments.Offset, partBytes)}
	if arguments.Offset == 0 {
		comments, err := conversationAt(ctx, call, place.Address{PageID: page.ID})
		if err != nil {
			return run.Outcome{}, err
		}
		view.Files, view.Comments = db.Map(page.Files, fileOf), &comments
	}
	return run.Outcome{Result: compact(view), Summary: "Read " + page.Title}, nil
}

func writePage(ctx context.Context, call *run.Call, arguments writePageArguments) (run.Outcome, error) {
	var body *wiki.Text
	if arguments.Body != nil {
		body = new(wiki.ReadText(markdown.ImagesAsLinks(*arguments.Body)))
	}
	if arguments.ID == "" {
		wanted := wiki.NewPage{Title: db.Text(arguments.Title), Body: input.Or(body, wiki.Text{}), Folder: db.Text(arguments.Folder)}
		page, err := createPage(ctx, call, wanted, arguments.Publish, arguments.Owner)
		return pageWritten(call, "Wrote", "Write a page", nil, page), err
	}
	before, known, err := pageToChange(ctx, call, arguments.ID)
	if err != nil {
		return run.Outcome{}, err
	}
	if body != nil && known == 0 {
		return run.Outcome{}, fault.Conflict("", "Read the page before you replace its text.")
	}
	changes := wiki.PageChanges{Title: arguments.Title, Body: body, Version: known, Folder: arguments.Folder}
	if changes.Sharing, err = sharingOf(ctx, call, arguments.Publish, arguments.Owner); err != nil {
		return run.Outcome{}, err
	}
	after, err := wiki.UpdatePage(ctx, call.Tx, call.Actor, before.ID, changes)
	if err == nil && body != nil {
		err = call.KnowPage(ctx, after.ID, after.Version)
	}
	return pageWritten(call, "Changed", "Change "+before.Title, &before, after), err
}

// pageToChange counts a page as read, unless this run wrote all that is in it. Publishing
// or handing over a draft shows its text as surely as quoting it would.
func pageToChange(ctx context.Context, call *run.Call, id string) (page wiki.Page, versionKnown int64, err error) {
	if page, err = wiki.GetPage(ctx, call.Tx, call.Actor, id); err != nil {
		return page, 0, err
	}
	if versionKnown, err = call.PageKnown(ctx, id); err == nil && versionKnown != page.Version {
		err = call.ReadPage(ctx, id, page.Scope(), 0)
	}
	return page, versionKnown, err
}

func createPage(ctx context.Context, call *run.Call, wanted wiki.NewPage, publish bool, owner string) (wiki.Page, error) {
	sharing, err := sharingOf(ctx, call, publish, owner)
	if err != nil {
		return wiki.Page{}, err
	}
	page, err := wiki.CreatePage(ctx, call.Tx, call.Actor, wanted)
	if err == nil {
		page, err = wiki.UpdatePage(ctx, call.Tx, call.Actor, page.ID, wiki.PageChanges{Sharing: sharing})
	}
	if err != nil {
		return wiki.Page{}, err
	}
	return page, call.KnowPage(ctx, page.ID, page.Version)
}

func sharingOf(ctx context.Context, call *run.Call, publish bool, ownerHandle string) (sharing wiki.Sharing, err error) {
	if publish {
		sharing.Published = &publish
	}
	owner, err := memberID(ctx, call, db.Null(ownerHandle))
	sharing.OwnerID = db.Null(owner.Value)
	return sharing, err
}

func pageWritten(call *run.Call, did, title string, before *wiki.Page, after wiki.Page) run.Outcome {
	var was []field
	if before != nil {
		was = pageFields(*before)
	}
	outcome := done(did+" "+after.Title, after.Path())
	outcome.Result, outcome.Proposal = compact(pageLineOf(call, after.PageSummary)), propose(title, was, pageFields(after))
	// Showing a page to more people is judged by its text, changed or not.
	if before != nil && before.Scope() != after.Scope() && before.Body == after.Body {
		outcome.Proposal.Changes = append(outcome.Proposal.Changes, run.ProposedValue{Field: "Text", Before: after.Body, After: after.Body})
	}
	return outcome
}

func pageFields(page wiki.Page) []field {
	state := map[bool]string{true: "Published", false: "Draft"}[page.Published]
	return []field{{"Title", page.Title}, {"Folder", page.Folder}, {"State", state}, {"Owner", page.Owner.Name}, {"Text", page.Body}}
}
