package files

import (
	"context"
	"errors"
	"io"
	"math"
	"runtime/debug"

	"github.com/deskmate/deskmate/internal/outside/documents"
	"github.com/deskmate/deskmate/internal/platform/db"
	"github.com/deskmate/deskmate/internal/platform/input"
	"github.com/deskmate/deskmate/internal/platform/journal"
	"github.com/deskmate/deskmate/internal/workspace/files/store"
)

const (
	// leaseTime outlasts any extraction, so a lease needs no renewing.
	leaseTime = 2 * documents.MaxTime
	// maxAttempts ends the tries at a file that takes its server down each time.
	maxAttempts = 3
	gaveUp      = "Reading the file failed three times, so it is not tried again."
)

// extractPending reads one file at a time, which bounds the memory that this takes.
func (s *Storage) extractPending(ctx context.Context) error {
	for worked := false; ctx.Err() == nil; worked = true {
		leasesEnded := s.Clock.Now().UnixMilli()
		if !s.DB.Shared() {
			leasesEnded = math.MaxInt64 // No other server can hold one.
		}
		next, err := store.New(s.DB).NextPending(ctx, leasesEnded)
		if db.NoRows(err) {
			if worked {
				debug.FreeOSMemory() // Parsers peak far above what a server needs.
			}
			return nil
		}
		if err == nil {
			err = s.attempt(ctx, next)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// attempt counts itself before it begins, since a crash would leave no chance after.
func (s *Storage) attempt(ctx context.Context, file store.NextPendingRow) error {
	if file.Attempts >= maxAttempts {
		return s.finish(ctx, file, FileText{Status: Unreadable, Reason: gaveUp})
	}
	until := s.Clock.Now().Add(leaseTime).UnixMilli()
	if leased, err := s.lease(ctx, file, file.Attempts+1, until); err != nil || !leased {
		return err
	}
	file.Attempts++
	text, err := s.extract(ctx, file)
	if ctx.Err() != nil { // A shutdown is not the file's fault.
		_, err = s.lease(context.WithoutCancel(ctx), file, file.Attempts-1, 0)
		return err
	}
	if err == nil {
		return s.finish(ctx, file, text)
	}
	if _, lookup := store.New(s.DB).Text(ctx, file.ID); db.NoRows(lookup) {
		return nil // It was removed meanwhile.
	}
	return err
}

// lease changes nothing if another node has begun an attempt since file was read.
func (s *Storage) lease(ctx context.Context, file store.NextPendingRow, attempts, until int64) (bool, error) {
	return journal.Result(ctx, s.Journal, file.WorkspaceID, func(ctx context.Context, tx *journal.Tx) (bool, error) {
		changed, err := store.New(tx).Lease(ctx, store.LeaseParams{FileID: file.ID, AttemptsBefore: file.Attempts, Attempts: attempts, LeasedUntil: until})
		return changed > 0, err
	})
}

func (s *Storage) extract(ctx context.Context, file store.NextPendingRow) (FileText, error) {
	content, err := s.Blobs.Open(ctx, blobKey(file.WorkspaceID, file.ID))
	if err != nil {
		return FileText{}, err
	}
	defer content.Close()
	text, err := s.Extract(ctx, documents.Document{Name: file.Name, Content: io.NewSectionReader(content, 0, file.Size)})
	if reason, ok := errors.AsType[documents.Unreadable](err); ok {
		s.Log.Debug("a file is unreadable", "file", file.ID, "error", err)
		return FileText{Status: Unreadable, Reason: string(reason)}, nil
	}
	return FileText{Status: Ready, Text: input.Storable(text.Body), Truncated: text.Truncated, Reason: text.Caveat}, err
}

func (s *Storage) finish(ctx context.Context, file store.NextPendingRow, text FileText) error {
	return s.Journal.Write(context.WithoutCancel(ctx), file.WorkspaceID, func(ctx context.Context, tx *journal.Tx) error {
		changed, err := store.New(tx).SetText(ctx, store.SetTextParams{
			FileID: file.ID, Attempts: file.Attempts, Status: text.Status, Reason: text.Reason, Truncated: text.Truncated, Body: text.Text,
		})
		if err != nil || changed == 0 { // It was removed, or another node has taken over.
			return err
		}
		row, err := store.New(tx).File(ctx, store.FileParams{ID: file.ID, WorkspaceID: file.WorkspaceID})
		if err != nil {
			return err
		}
		return announce(ctx, tx, "file.extracted", row, journal.Author{})
	})
}
