package journal

import (
	"encoding/json"
	"fmt"
	"strings"
	"sync"

	"github.com/deskmate/deskmate/internal/platform/db"
	"github.com/deskmate/deskmate/internal/platform/journal/store"
)

// Everyone stands for all the members of a workspace.
const Everyone = "*"

// A Change is one thing that a write did.
type Change struct {
	// Type is a noun and what happened to it, such as "card.updated".
	Type      string
	SubjectID string
	// Scope says who may see the change. The access package gives it its meaning.
	Scope string
	By    Author
	// Thing is the subject after the change, as the API shows it.
	Thing any
	Diff  Diff
	// Replaced is long text as it was before. It is stored, and never sent to viewers.
	Replaced string
	// Audit, if set, goes into the audit log after the author's name.
	Audit string
	// RightsOf names a member whose rights the change alters, or is Everyone.
	RightsOf string
	// Erasable marks a change that holds text which can be deleted.
	Erasable bool
	// Detail is for subscribers, and is not stored.
	Detail any
	// Seq is set by Append.
	Seq int64
}

// An Author made a change. The zero Author is Deskmate itself.
type Author struct{ MemberID, RequesterID, RunID string }

// A Diff holds the fields that changed, by name.
type Diff map[string]Edit

// An Edit is a field's value before and after.
type Edit struct {
	From string `json:"from"`
	To   string `json:"to"`
}

// Note adds a field to the diff if its value changed.
func (d Diff) Note(field, from, to string) {
	if from != to {
		d[field] = Edit{From: from, To: to}
	}
}

// An Entry is a Change as it is stored.
type Entry struct {
	store.Journal

	encode sync.Once
	event  []byte
}

func newEntry(workspaceID string, now int64, change Change) (*Entry, error) {
	thing, err := json.Marshal(change.Thing)
	if err != nil {
		return nil, fmt.Errorf("encode %s: %w", change.Type, err)
	}
	var diff []byte
	if len(change.Diff) > 0 {
		diff, _ = json.Marshal(change.Diff) // Strings always encode.
	}
	return &Entry{Journal: store.Journal{
		WorkspaceID: workspaceID, Seq: change.Seq, CreatedAt: now, Type: change.Type, SubjectID: change.SubjectID,
		Scope: change.Scope, ActorID: change.By.MemberID, RequesterID: change.By.RequesterID, RunID: change.By.RunID,
		RightsOf: change.RightsOf, Erasable: change.Erasable, Diff: string(diff), Thing: string(thing), Replaced: change.Replaced,
	}}, nil
}

// Erased reports whether the entry's text has been deleted.
func (e *Entry) Erased() bool { return e.Thing == "" }

// Event returns the entry as JSON, with the thing under its noun. It is encoded
// once, however many readers there are.
func (e *Entry) Event() []byte {
	e.encode.Do(func() {
		noun, _, _ := strings.Cut(e.Type, ".")
		actor, _ := json.Marshal(db.Null(e.ActorID)) // Strings always encode.
		e.event = fmt.Appendf(nil, `{"type":%q,"seq":%d,"actor_id":%s,%q:%s`, e.Type, e.Seq, actor, noun, e.Thing)
		if e.Diff != "" {
			e.event = fmt.Appendf(e.event, `,"changes":%s`, e.Diff)
		}
		e.event = append(e.event, '}')
	})
	return e.event
}
