package tools

import (
	"context"

	"github.com/deskmate/deskmate/internal/agents/run"
	"github.com/deskmate/deskmate/internal/platform/input"
	"github.com/deskmate/deskmate/internal/workspace/board"
	"github.com/deskmate/deskmate/internal/workspace/people"
)

// A cardLine is a card in the few words that a model needs.
type cardLine struct {
	Ref      string   `json:"ref"`
	Title    string   `json:"title"`
	Column   string   `json:"column"`
	Assignee string   `json:"assignee,omitempty"`
	Priority string   `json:"priority,omitempty"`
	Labels   []string `json:"labels,omitempty"`
	DueOn    *string  `json:"due_on,omitempty"`
	Parent   *string  `json:"parent,omitempty"`
	Blockers []string `json:"blockers,omitempty"`
	Archived bool     `json:"archived,omitempty"`
}

func lineOf(ctx context.Context, names *handles, card board.CardSummary) cardLine {
	line := cardLine{
		Ref: card.Ref, Title: card.Title, Column: card.Column.Name, Assignee: names.of(ctx, card.AssigneeID),
		Labels: card.Labels, DueOn: card.DueOn, Parent: card.Parent, Blockers: card.Blockers, Archived: card.Archived,
	}
	if card.Priority != "none" {
		line.Priority = card.Priority
	}
	return line
}

// handles turns members' ids into the handles that models know them by. It keeps
// its first error for the caller to check at the end.
type handles struct {
	call  *run.Call
	known map[string]string
	err   error
}

func newHandles(call *run.Call) *handles { return &handles{call: call, known: map[string]string{}} }

func (h *handles) of(ctx context.Context, id *string) string {
	if id == nil || h.err != nil {
		return ""
	}
	if h.known[*id] == "" {
		var member people.Member
		member, h.err = people.GetMember(ctx, h.call.Tx, h.call.Actor, *id)
		h.known[*id] = "@" + member.Handle
	}
	return h.known[*id]
}

// memberID reads a handle argument: nil is left out, and empty is nobody.
func memberID(ctx context.Context, call *run.Call, handle *string) (input.Clearable, error) {
	if handle == nil || *handle == "" {
		return input.Clearable{Given: handle != nil}, nil
	}
	member, err := people.MemberByHandle(ctx, call.Tx, call.Actor, *handle)
	return input.Set(member.ID), err
}
