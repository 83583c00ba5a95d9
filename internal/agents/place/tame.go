package place

import (
	"context"
	"slices"
	"strings"

	"github.com/deskmate/deskmate/internal/platform/db"
	"github.com/deskmate/deskmate/internal/platform/journal"
	"github.com/deskmate/deskmate/internal/workspace/markdown"
	"github.com/deskmate/deskmate/internal/workspace/people"
)

// maxMentions is how many members one of an agent's posts may call on.
const maxMentions = 5

// Tame makes what a model wrote fit to post: it loads no outside image, and calls on
// neither a whole channel nor a crowd. The members named first keep their mentions.
func Tame(ctx context.Context, tx *journal.Tx, body string) (string, error) {
	body = markdown.ImagesAsLinks(body)
	mentions, err := people.NewlyMentioned(ctx, tx, tx.WorkspaceID, "", body)
	handles, folded := db.Map(mentions, func(mention people.Mention) string { return mention.Handle }), strings.ToLower(body)
	slices.SortFunc(handles, func(a, b string) int { return strings.Index(folded, "@"+a) - strings.Index(folded, "@"+b) })
	return markdown.Unmention(body, append(handles[min(len(handles), maxMentions):], "all")), err
}
