package run

import (
	"cmp"
	"context"
	"encoding/json"
	"slices"
	"time"

	"github.com/deskmate/deskmate/internal/access"
	"github.com/deskmate/deskmate/internal/agents/place"
	"github.com/deskmate/deskmate/internal/agents/run/store"
	"github.com/deskmate/deskmate/internal/platform/db"
	"github.com/deskmate/deskmate/internal/platform/fault"
	"github.com/deskmate/deskmate/internal/platform/journal"
	"github.com/deskmate/deskmate/internal/workspace/inbox"
)

// What a run can wait for. The first two are also the kinds of wait.
const (
	forApproval = "approval"
	forAnswer   = "answer"
	forFiles    = "files"
)

// The states of a wait.
const (
	waitPending  = "pending"
	waitApproved = "approved"
	waitRejected = "rejected"
	waitSentBack = "sent_back"
	waitAnswered = "answered"
	// waitVoid is for a run that ended first, or a person who can no longer answer.
	waitVoid = "void"
)

// Asking is what an approval and a question have in common.
type Asking struct {
	ID        string    `json:"id"`
	RunID     string    `json:"run_id"`
	AgentID   string    `json:"agent_id"`
	PersonID  string    `json:"person_id" doc:"Who is asked"`
	State     string    `json:"state" enum:"pending,approved,rejected,sent_back,answered,void"`
	CreatedAt time.Time `json:"created_at"`
}

// A wait is a step's need of a person, with its run.
type wait struct {
	store.RunWait
	run *record
}

func (w wait) asking() Asking {
	return Asking{ID: w.ID, RunID: w.RunID, AgentID: w.run.AgentID, PersonID: w.PersonID, State: w.State, CreatedAt: db.Time(w.CreatedAt)}
}

// deciders is the scope of those who see the wait and may end it. It shows what the run has read.
func (w wait) deciders() string {
	people := access.MemberScope(w.PersonID)
	if w.Kind == forApproval {
		people = access.AnyOf(people, access.AdminScope)
	}
	return access.Narrow(people, w.run.content())
}

func pendingWaits(ctx context.Context, q db.Querier, actor access.Actor, kind string, paging db.Paging) (db.List[wait], error) {
	after, err := paging.Number(0)
	if err != nil {
		return db.List[wait]{}, err
	}
	rows, err := store.New(q).PendingWaits(ctx, store.PendingWaitsParams{WorkspaceID: actor.WorkspaceID, Kind: kind, Seq: after})
	waits := db.Map(rows, func(row store.PendingWaitsRow) wait { return wait{row.RunWait, &record{Run: row.Run}} })
	waits = slices.DeleteFunc(waits, func(w wait) bool { return !actor.Sees(w.deciders()) })
	return db.Page(paging, waits[:min(len(waits), int(paging.Rows()))], func(w wait) int64 { return w.Seq }), err
}

// findPending returns a wait that the actor may end. The first decision wins.
func findPending(ctx context.Context, tx *journal.Tx, actor access.Actor, kind, id string) (w wait, err error) {
	missing := fault.NotFound(map[string]string{forApproval: "That approval", forAnswer: "That question"}[kind])
	if w.RunWait, err = store.New(tx).Wait(ctx, store.WaitParams{WorkspaceID: tx.WorkspaceID, Kind: kind, ID: id}); db.NoRows(err) {
		return w, missing
	} else if err != nil {
		return w, err
	}
	switch w.run, err = load(ctx, tx, tx.WorkspaceID, w.RunID); {
	case err != nil:
		return w, err
	case !actor.Sees(w.deciders()):
		return w, missing
	case w.State != waitPending:
		return w, fault.Conflict("", "The run is no longer waiting for this.")
	default:
		return w, nil
	}
}

// open records a wait for the run's latest step, and tells its person.
func (w wait) open(ctx context.Context, tx *journal.Tx, details any, kind inbox.Kind, title, text string) error {
	encoded, err := json.Marshal(details)
	if err != nil {
		return err
	}
	w.ID = db.NewID()
	err = store.New(tx).InsertWait(ctx, store.InsertWaitParams{
		ID: w.ID, WorkspaceID: tx.WorkspaceID, Seq: tx.NextSeq(), RunID: w.run.ID, Step: w.run.steps(), Kind: w.Kind,
		PersonID: w.PersonID, PostID: w.PostID, CreatedAt: tx.Now(), Details: string(encoded),
	})
	if err != nil {
		return err
	}
	if err := w.announce(ctx, tx); err != nil {
		return err
	}
	return w.run.tell(ctx, tx, w.ID, inbox.Group{Kind: kind, MemberIDs: []string{w.PersonID}}, title, text)
}

func (w *wait) close(ctx context.Context, tx *journal.Tx, state, reply string) error {
	w.State = state
	if err := store.New(tx).CloseWait(ctx, store.CloseWaitParams{ID: w.ID, State: state, Reply: reply}); err != nil {
		return err
	}
	return cmp.Or(inbox.Remove(ctx, tx, w.ID), w.announce(ctx, tx))
}

func (w wait) announce(ctx context.Context, tx *journal.Tx) error {
	return tx.Append(ctx, journal.Change{Type: "wait.updated", SubjectID: w.ID, Scope: w.deciders(), Thing: map[string]string{"id": w.ID, "kind": w.Kind}})
}

// voidWait ends the wait of a run that is ending.
func (r *record) voidWait(ctx context.Context, tx *journal.Tx) error {
	if r.State != Waiting {
		return nil
	}
	latest, err := store.New(tx).LatestWait(ctx, store.LatestWaitParams{RunID: r.ID, Step: r.steps()})
	if err != nil || latest.State != waitPending {
		return err
	}
	return (&wait{latest, r}).close(ctx, tx, waitVoid, "")
}

// await gives up the run's slot and its place until a person acts.
func (t turn) await(ctx context.Context, what string) error {
	t.WaitingFor = what
	return t.changeHands(ctx, t.tx, t.author(), Waiting, "")
}

func (r *record) resume(ctx context.Context, tx *journal.Tx, by journal.Author) error {
	r.WaitingFor, r.AwaitedFileID = "", nil
	return r.changeHands(ctx, tx, by, Queued, "")
}

// tell puts some of the run's words in an inbox, from which they go if its reader loses a source.
func (r *record) tell(ctx context.Context, tx *journal.Tx, subjectID string, to inbox.Group, title, text string) error {
	path := "runs/" + r.ID
	if at := place.At(r.Place()); at != nil {
		path = at.Path()
	}
	return inbox.Notify(ctx, tx, inbox.News{
		ActorID: r.AgentID, SubjectID: subjectID, ParentID: r.ID, Scope: r.content(), Path: path, Title: title, Text: text,
	}, to)
}
