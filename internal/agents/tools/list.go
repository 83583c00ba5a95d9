package tools

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/deskmate/deskmate/internal/access"
	"github.com/deskmate/deskmate/internal/agents/notes"
	"github.com/deskmate/deskmate/internal/agents/run"
	"github.com/deskmate/deskmate/internal/platform/db"
	"github.com/deskmate/deskmate/internal/workspace/board"
	"github.com/deskmate/deskmate/internal/workspace/chat"
	"github.com/deskmate/deskmate/internal/workspace/people"
	"github.com/deskmate/deskmate/internal/workspace/wiki"
)

type listArguments struct {
	What       string `json:"what" enum:"projects,channels,members,pages,notes,follow_ups"`
	Folder     string `json:"folder,omitempty" doc:"For pages"`
	Everywhere bool   `json:"everywhere,omitempty" doc:"As in search"`
	Cursor     string `json:"cursor,omitempty"`
}

// An entry is a line of a list, with what showing it to the model would count as reading.
type entry struct {
	// view is nil for an entry that is never shown.
	view  any
	scope string
	// path is given for a page, and runID for what a run wrote.
	path, runID string
}

type lister func(context.Context, *run.Call, listArguments) (db.List[entry], error)

var listers = map[string]lister{
	"projects": listProjects, "channels": listChannels, "members": listMembers, "pages": listPages, "notes": listNotes, "follow_ups": listFollowUps,
}

func list(ctx context.Context, call *run.Call, arguments listArguments) (run.Outcome, error) {
	entries, err := listers[arguments.What](ctx, call, arguments)
	if err != nil {
		return run.Outcome{}, err
	}
	views, err := show(ctx, call, entries.Items, arguments.Everywhere)
	result := page[any]{Items: views, NextCursor: entries.NextCursor}
	if last := len(entries.Items) - 1; err == nil && entries.NextCursor != nil && entries.Items[last].path == "" && call.Actor.Sees(entries.Items[last].scope) {
		// A cursor names the last entry, even if that was left out.
		err = call.Read(ctx, entries.Items[last].scope)
	}
	return run.Outcome{Result: compact(result), Summary: "Listed " + strings.ReplaceAll(arguments.What, "_", "-")}, err
}

// show returns the views that the model is to get, and notes them as read.
func show(ctx context.Context, call *run.Call, entries []entry, everywhere bool) (views []any, err error) {
	views, keep := []any{}, worthShowing(ctx, call, everywhere, &err)
	for _, e := range entries {
		if e.view == nil || !call.Actor.Sees(e.scope) || !keep(e.scope) {
			continue
		}
		if err == nil && e.runID != "" {
			_, err = call.Inherit(ctx, e.runID)
		}
		if err == nil {
			views, err = append(views, e.view), readAt(ctx, call, e.path, e.scope)
		}
	}
	return views, err
}

func entriesOf[T any](things db.List[T], err error, convert func(T) entry) (db.List[entry], error) {
	return db.List[entry]{Items: db.Map(things.Items, convert), NextCursor: things.NextCursor}, err
}

func listProjects(ctx context.Context, call *run.Call, arguments listArguments) (db.List[entry], error) {
	projects, err := board.ListProjects(ctx, call.Tx, call.Actor, db.Paging{Limit: db.MaxPageSize, Cursor: arguments.Cursor})
	return entriesOf(projects, err, func(project board.Project) entry {
		columns := db.Map(project.Columns, func(column board.CountedColumn) string { return fmt.Sprintf("%s: %d", column.Name, column.CardCount) })
		return entry{view: map[string]any{"key": project.Key, "name": project.Name, "columns": columns}, scope: access.ProjectScope(project.ID)}
	})
}

func listChannels(ctx context.Context, call *run.Call, arguments listArguments) (db.List[entry], error) {
	channels, err := chat.ListChannels(ctx, call.Tx, call.Actor, db.Paging{Limit: db.MaxPageSize, Cursor: arguments.Cursor})
	return entriesOf(channels, err, func(channel chat.Channel) entry {
		if channel.Kind == chat.Direct {
			return entry{scope: channel.Scope()}
		}
		return entry{view: map[string]string{"id": channel.ID, "name": channel.Label(), "topic": channel.Topic}, scope: channel.Scope()}
	})
}

func listMembers(ctx context.Context, call *run.Call, arguments listArguments) (db.List[entry], error) {
	members, err := people.Members(ctx, call.Tx, call.Actor)
	members = slices.DeleteFunc(members, func(member people.Member) bool { return member.Deactivated })
	paged := db.PageOfSorted(db.Paging{Limit: db.MaxPageSize, Cursor: arguments.Cursor}, members, func(member people.Member) string { return member.Handle })
	return entriesOf(paged, err, func(member people.Member) entry {
		kind := map[bool]string{true: "AI agent", false: "person"}[member.IsAgent]
		return entry{view: []any{"@" + member.Handle, member.Name, member.Title, kind, member.Role}, scope: access.TeamScope}
	})
}

func listPages(ctx context.Context, call *run.Call, arguments listArguments) (db.List[entry], error) {
	// In this order a cursor is a number, and holds no title that was left out.
	filter := wiki.PageFilter{Folder: arguments.Folder, Order: "recent"}
	pages, err := wiki.ListPages(ctx, call.Tx, call.Actor, filter, db.Paging{Cursor: arguments.Cursor})
	return entriesOf(pages, err, func(page wiki.PageSummary) entry {
		return entry{view: pageLineOf(call, page), scope: page.Scope(), path: page.Path()}
	})
}

func listNotes(ctx context.Context, call *run.Call, _ listArguments) (db.List[entry], error) {
	kept, err := notes.List(ctx, call.Tx, call.Actor, call.AgentID)
	return db.Whole(noteEntries(call, kept...)), err
}

func listFollowUps(ctx context.Context, call *run.Call, _ listArguments) (db.List[entry], error) {
	pending, err := run.ListFollowUps(ctx, call.Tx, call.Actor, call.AgentID)
	return entriesOf(db.Whole(pending), err, func(f run.FollowUp) entry {
		return entry{view: map[string]any{"id": f.ID, "at": f.DueAt, "note": f.Note}, scope: f.Scope(), runID: f.RunID}
	})
}
