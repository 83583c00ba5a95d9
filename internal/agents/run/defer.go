package run

import (
	"cmp"
	"context"

	"github.com/deskmate/deskmate/internal/agents/run/store"
	"github.com/deskmate/deskmate/internal/platform/db"
	"github.com/deskmate/deskmate/internal/platform/journal"
	"github.com/deskmate/deskmate/internal/workspace/files"
)

// A reading is how far the text of some files has been read.
type reading struct {
	done, total int64
	// next is a file that has yet to be read, if any.
	next string
}

// ResumeDeferred is the journal subscriber that lets runs go on once the file they
// wait for has been read, or removed.
func ResumeDeferred(ctx context.Context, tx *journal.Tx, change journal.Change) error {
	if change.Type != "file.extracted" && change.Type != "file.removed" {
		return nil
	}
	ids, err := store.New(tx).RunsAwaitingFile(ctx, &change.SubjectID)
	for _, id := range ids {
		r, err := load(ctx, tx, tx.WorkspaceID, id)
		if err != nil {
			return err
		}
		deferred, err := r.deferForFiles(ctx, tx, journal.Author{})
		if err == nil && !deferred {
			r.FilesDone = 0
			err = r.resume(ctx, tx, journal.Author{})
		}
		if err != nil {
			return err
		}
	}
	return err
}

// deferForFiles makes the run wait if a file that it is about to be told of is unread.
func (r *record) deferForFiles(ctx context.Context, tx *journal.Tx, by journal.Author) (deferred bool, err error) {
	if r.ChannelID == nil {
		return false, nil
	}
	triggers, err := store.New(tx).UnheardTriggers(ctx, r.ID)
	if err != nil || len(triggers) == 0 {
		return false, err
	}
	progress, err := readingOf(ctx, tx, db.Map(triggers, func(trigger store.RunTrigger) string { return db.Text(trigger.PostID) })...)
	if r.FilesTotal = max(r.FilesTotal, progress.total); err != nil || progress.next == "" {
		return false, err
	}
	r.FilesDone = progress.done
	return true, r.awaitFile(ctx, tx, by, progress.next)
}

func (r *record) awaitFile(ctx context.Context, tx *journal.Tx, by journal.Author, fileID string) error {
	r.WaitingFor, r.AwaitedFileID = forFiles, &fileID
	return r.changeHands(ctx, tx, by, Deferred, "")
}

func readingOf(ctx context.Context, q db.Querier, postIDs ...string) (progress reading, err error) {
	attached, err := files.Of(ctx, q, postIDs...)
	for _, id := range postIDs {
		for _, file := range attached[id] {
			pending, err := files.IsPending(ctx, q, file.ID)
			if err != nil {
				return progress, err
			}
			if progress.total++; pending {
				progress.next = cmp.Or(progress.next, file.ID)
			} else {
				progress.done++
			}
		}
	}
	return progress, err
}
