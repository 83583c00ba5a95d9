package people

import (
	"context"
	"slices"

	"github.com/deskmate/deskmate/internal/platform/db"
	"github.com/deskmate/deskmate/internal/workspace/markdown"
)

// A Mention is a member whom a text names.
type Mention struct {
	MemberID string
	Handle   string
	IsAgent  bool
}

// NewlyMentioned returns the members whom a markdown text names and its earlier version did not.
func NewlyMentioned(ctx context.Context, q db.Querier, workspaceID, before, after string) ([]Mention, error) {
	if before == after {
		return nil, nil
	}
	mentions, err := mentionedIn(ctx, q, workspaceID, after)
	if err != nil || len(mentions) == 0 {
		return nil, err
	}
	earlier, err := mentionedIn(ctx, q, workspaceID, before)
	return slices.DeleteFunc(mentions, func(mention Mention) bool { return slices.Contains(earlier, mention) }), err
}

func mentionedIn(ctx context.Context, q db.Querier, workspaceID, text string) ([]Mention, error) {
	handles := markdown.Mentions(text)
	if len(handles) == 0 {
		return nil, nil
	}
	query := new(db.Builder).Add("SELECT id, handle, is_agent FROM members WHERE workspace_id = ? AND handle", workspaceID).In(handles).Add("ORDER BY handle")
	var mentions []Mention
	var row Mention
	err := query.Each(ctx, q, []any{&row.MemberID, &row.Handle, &row.IsAgent}, func() { mentions = append(mentions, row) })
	return mentions, err
}
