package people

import (
	"context"

	"github.com/deskmate/deskmate/internal/platform/db"
	"github.com/deskmate/deskmate/internal/workspace/markdown"
)

// A Mention is a member whom a text names.
type Mention struct {
	MemberID string
	IsAgent  bool
}

// MentionedIn returns the members of a workspace that a markdown text names.
func MentionedIn(ctx context.Context, q db.Querier, workspaceID, text string) ([]Mention, error) {
	handles := markdown.Mentions(text)
	if len(handles) == 0 {
		return nil, nil
	}
	query := new(db.Builder).Add("SELECT id, is_agent FROM members WHERE workspace_id = ? AND handle", workspaceID).In(handles).Add("ORDER BY handle")
	var mentions []Mention
	var row Mention
	err := query.Each(ctx, q, []any{&row.MemberID, &row.IsAgent}, func() { mentions = append(mentions, row) })
	return mentions, err
}
