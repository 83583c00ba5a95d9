package board

import (
	"context"
	"encoding/json"
	"maps"
	"slices"
	"time"

	"github.com/deskmate/deskmate/internal/access"
	"github.com/deskmate/deskmate/internal/platform/db"
	"github.com/deskmate/deskmate/internal/platform/journal"
	"github.com/deskmate/deskmate/internal/workspace/board/store"
)

// An Activity is one edit in a card's history, which outlives the journal.
type Activity struct {
	Seq     int64         `json:"seq"`
	CardID  string        `json:"card_id"`
	ActorID string        `json:"actor_id"`
	RunID   *string       `json:"run_id"`
	At      time.Time     `json:"at"`
	Changes []FieldChange `json:"changes"`
}

// A FieldChange holds columns by the names they had then, and members by id.
type FieldChange struct {
	Field string `json:"field" enum:"ref,title,description,column,assignee,priority,archived,labels,due_on,estimate,sprint,parent,blockers"`
	journal.Edit
}

// ListActivity returns a card's history, oldest first.
func ListActivity(ctx context.Context, q db.Querier, actor access.Actor, ref string, paging db.Paging) (db.List[Activity], error) {
	cardID, after, err := TimelinePage(ctx, q, actor, ref, paging)
	if err != nil {
		return db.List[Activity]{}, err
	}
	rows, err := store.New(q).ActivityAfter(ctx, store.ActivityAfterParams{CardID: cardID, Seq: after, MaxRows: paging.Rows()})
	if err != nil {
		return db.List[Activity]{}, err
	}
	page := db.Page(paging, rows, func(row store.CardActivity) int64 { return row.Seq })
	return db.MapPage(page, func(row store.CardActivity) (Activity, error) {
		activity := Activity{Seq: row.Seq, CardID: row.CardID, ActorID: row.ActorID, RunID: row.RunID, At: db.Time(row.CreatedAt)}
		err := json.Unmarshal([]byte(row.Changes), &activity.Changes)
		return activity, err
	})
}

// KeepActivity is the journal subscriber that writes cards' histories.
func KeepActivity(ctx context.Context, tx *journal.Tx, change journal.Change) error {
	event, ok := change.Detail.(CardEvent)
	if !ok {
		return nil
	}
	var changes []FieldChange
	for _, field := range slices.Sorted(maps.Keys(change.Diff)) {
		edit := change.Diff[field]
		switch field {
		case "rank", "blocked": // Reordering is not news, and a blocker has its own history.
			continue
		case "column":
			edit = journal.Edit{From: event.Before.Column.Name, To: event.After.Column.Name}
		}
		changes = append(changes, FieldChange{Field: field, Edit: edit})
	}
	if len(changes) == 0 {
		return nil
	}
	encoded, _ := json.Marshal(changes) // Strings always encode.
	return store.New(tx).InsertActivity(ctx, store.InsertActivityParams{
		CardID: event.After.ID, Seq: change.Seq, ActorID: change.By.MemberID, RunID: db.Null(change.By.RunID),
		CreatedAt: tx.Now(), Changes: string(encoded),
	})
}
