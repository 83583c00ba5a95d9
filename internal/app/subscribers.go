package app

import (
	"context"

	"github.com/deskmate/deskmate/internal/agents/profile"
	"github.com/deskmate/deskmate/internal/agents/run"
	"github.com/deskmate/deskmate/internal/agents/wake"
	"github.com/deskmate/deskmate/internal/platform/journal"
	"github.com/deskmate/deskmate/internal/workspace/audit"
	"github.com/deskmate/deskmate/internal/workspace/board"
	"github.com/deskmate/deskmate/internal/workspace/files"
	"github.com/deskmate/deskmate/internal/workspace/inbox"
	"github.com/deskmate/deskmate/internal/workspace/search"
)

// subscribe lists all that acts on a change, inside its transaction.
func subscribe(changes *journal.Journal, engine *run.Engine) {
	changes.Subscribe(
		audit.Keep, board.KeepActivity, board.RemoveGuests, profile.KeepAccountable,
		rescopeAttachments, run.StopForTransferred, run.StopForDeactivated, board.PassOnCards, profile.PassOnAgents,
		wake.Subscriber(engine), run.ResumeWaiting,
		search.IndexBoard, inbox.FromBoard,
	)
	changes.Subscribe(chatSubscribers...)
	changes.Subscribe(wikiSubscribers...)
	changes.Subscribe(fileSubscribers...)
}

// rescopeAttachments lets a card's files follow it to another project.
func rescopeAttachments(ctx context.Context, tx *journal.Tx, change journal.Change) error {
	if event, ok := change.Detail.(board.Transferred); ok {
		return files.Rescope(ctx, tx, change.SubjectID, event.Scope)
	}
	return nil
}
