package inbox

import (
	"context"
	"math"
	"strconv"
	"time"

	"github.com/deskmate/deskmate/internal/access"
	"github.com/deskmate/deskmate/internal/platform/db"
	"github.com/deskmate/deskmate/internal/platform/fault"
	"github.com/deskmate/deskmate/internal/platform/journal"
	"github.com/deskmate/deskmate/internal/workspace/chat"
	"github.com/deskmate/deskmate/internal/workspace/inbox/store"
)

// An Item is one piece of news in a person's inbox.
type Item struct {
	ID        string    `json:"id"`
	Kind      Kind      `json:"kind" enum:"mention,assignment,reply,comment,review,failure,decision,approval,question,answer"`
	ActorID   *string   `json:"actor_id"`
	Title     string    `json:"title"`
	Excerpt   string    `json:"excerpt"`
	Path      string    `json:"path" doc:"Opens its subject in the web app, below /w/{slug}/"`
	Read      bool      `json:"read"`
	CreatedAt time.Time `json:"created_at"`
}

// An Inbox is a page of items.
type Inbox struct {
	db.List[Item]
	Unread int64 `json:"unread" doc:"On all pages"`
}

// List returns the actor's items, newest first, less those they can no longer see.
func List(ctx context.Context, q db.Querier, actor access.Actor, unreadOnly bool, paging db.Paging) (Inbox, error) {
	before, err := paging.Number(math.MaxInt64)
	if err != nil {
		return Inbox{}, err
	}
	counts, err := store.New(q).Counts(ctx, actor.Self.ID)
	if err != nil {
		return Inbox{}, err
	}
	labels, err := chat.CurrentLabels(ctx, q, actor)
	if err != nil {
		return Inbox{}, err
	}
	var inbox Inbox
	var scopes []string
	for _, count := range counts {
		if actor.Sees(count.Scope) {
			if scopes = append(scopes, count.Scope); !count.IsRead {
				inbox.Unread += count.Items
			}
		}
	}
	query := new(db.Builder).Add("SELECT seq, kind, actor_id, title, excerpt, path, is_read, created_at FROM inbox_items").
		Add("WHERE member_id = ? AND seq < ? AND scope", actor.Self.ID, before).In(scopes)
	if unreadOnly {
		query.Add("AND NOT is_read")
	}
	var items []Item
	var item Item
	var createdAt int64
	targets := []any{&item.ID, &item.Kind, &item.ActorID, &item.Title, &item.Excerpt, &item.Path, &item.Read, &createdAt}
	err = query.Add("ORDER BY seq DESC").Limit(paging.Rows()).Each(ctx, q, targets, func() {
		item.Title, item.CreatedAt = labels.At(item.Path, item.Title), db.Time(createdAt)
		items = append(items, item)
	})
	inbox.List = db.Page(paging, items, func(item Item) string { return item.ID })
	return inbox, err
}

// SetRead marks one of the actor's items as read or unread.
func SetRead(ctx context.Context, tx *journal.Tx, actor access.Actor, id string, read bool) error {
	scope, err := store.New(tx).SetRead(ctx, store.SetReadParams{MemberID: actor.Self.ID, Seq: seqOf(id), IsRead: read})
	if db.NoRows(err) || err == nil && !actor.Sees(scope) {
		return fault.NotFound("That item")
	}
	if err != nil {
		return err
	}
	return announce(ctx, tx, actor.Self.ID)
}

// ReadUpTo marks an item and all before it as read, which spares any that came
// in after the person last looked.
func ReadUpTo(ctx context.Context, tx *journal.Tx, actor access.Actor, id string) error {
	if err := SetRead(ctx, tx, actor, id, true); err != nil {
		return err
	}
	return store.New(tx).ReadAll(ctx, store.ReadAllParams{MemberID: actor.Self.ID, Seq: seqOf(id)})
}

// seqOf gives 0, which no item has, for text that is no id.
func seqOf(id string) int64 {
	seq, _ := strconv.ParseInt(id, 10, 64)
	return seq
}
