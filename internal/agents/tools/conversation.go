package tools

import (
	"context"
	"slices"
	"time"
	"unicode/utf8"

	"github.com/deskmate/deskmate/internal/agents/place"
	"github.com/deskmate/deskmate/internal/agents/run"
	"github.com/deskmate/deskmate/internal/platform/db"
	"github.com/deskmate/deskmate/internal/workspace/files"
)

// A conversation is shown from its end, up to these bounds.
const (
	shownPosts      = 30
	shownCharacters = 40_000
)

type postView struct {
	ID      string     `json:"id"`
	By      string     `json:"by"`
	At      string     `json:"at"`
	IsReply bool       `json:"reply,omitempty"`
	Replies int64      `json:"replies,omitempty"`
	Body    string     `json:"body"`
	Files   []fileView `json:"files,omitempty"`
}

type fileView struct {
	ID   string `json:"id"`
	Name string `json:"name"`
}

func fileOf(file files.File) fileView { return fileView{ID: file.ID, Name: file.Name} }

// recent returns the posts that fit, oldest first, and whether older ones were left out.
// The last exchange is always whole: the agent's latest post, the one that it answered,
// and all since.
func recent(newestFirst []place.Post, agentID string) (shown []postView, older bool) {
	whole := 1
	if own := slices.IndexFunc(newestFirst, func(post place.Post) bool { return agentID != "" && post.AuthorID == agentID }); own >= 0 && own <= 1 {
		whole = own + 2
	}
	shown, size := []postView{}, 0
	for i, post := range newestFirst {
		if size += utf8.RuneCountInString(post.Body); i == shownPosts || i >= whole && size > shownCharacters {
			older = true
			break
		}
		view := postView{
			ID: post.ID, By: "Deskmate", At: post.At.Format(time.DateTime), IsReply: post.ThreadID != "", Replies: post.Replies,
			Body: post.Body, Files: db.Map(post.Files, fileOf),
		}
		if post.Handle != "" {
			view.By = "@" + post.Handle
		}
		shown = append(shown, view)
	}
	slices.Reverse(shown)
	return shown, older
}

type conversationView struct {
	OlderLeftOut bool       `json:"older_left_out,omitempty"`
	Posts        []postView `json:"posts"`
}

// conversationAt returns what was last said at an address that the run has noted as read.
func conversationAt(ctx context.Context, call *run.Call, at place.Address, exceptIDs ...string) (view conversationView, err error) {
	limit := shownPosts + len(exceptIDs) + 1
	posts, err := place.At(at).Latest(ctx, call.Tx, call.Actor, int64(min(limit, db.MaxPageSize)))
	if err != nil {
		return view, err
	}
	full := len(posts) == limit
	if posts, err = readable(ctx, call, at, posts, exceptIDs); err != nil {
		return view, err
	}
	view.Posts, view.OlderLeftOut = recent(posts, call.AgentID)
	view.OlderLeftOut = view.OlderLeftOut || full
	return view, nil
}

// readable drops the posts that are not to be shown. In a direct message, the agent's
// earlier words passed no check, so they bring their runs' sources with them.
func readable(ctx context.Context, call *run.Call, at place.Address, posts []place.Post, exceptIDs []string) (kept []place.Post, err error) {
	for _, post := range posts {
		allowed := !post.Deleted && !slices.Contains(exceptIDs, post.ID)
		if allowed && at.IsDirect && post.RunID != "" && post.AuthorID != "" {
			if allowed, err = call.Inherit(ctx, post.RunID); err != nil {
				return nil, err
			}
		}
		if allowed {
			kept = append(kept, post)
		}
	}
	return kept, nil
}
