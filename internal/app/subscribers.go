package app

import (
	"github.com/deskmate/deskmate/internal/agents/profile"
	"github.com/deskmate/deskmate/internal/agents/run"
	"github.com/deskmate/deskmate/internal/agents/wake"
	"github.com/deskmate/deskmate/internal/platform/journal"
	"github.com/deskmate/deskmate/internal/workspace/audit"
	"github.com/deskmate/deskmate/internal/workspace/board"
	"github.com/deskmate/deskmate/internal/workspace/files/cardfiles"
	"github.com/deskmate/deskmate/internal/workspace/inbox"
	"github.com/deskmate/deskmate/internal/workspace/search"
)

// subscribe lists all that acts on a change, inside its transaction.
func subscribe(changes *journal.Journal, engine *run.Engine) {
	changes.Subscribe(
		audit.Keep, board.KeepActivity, board.RemoveGuests, profile.KeepAccountable,
		cardfiles.FollowCard, run.StopForTransferred, run.StopForDeactivated, board.PassOnCards, profile.PassOnAgents,
		run.LimitWrites, run.FollowSources, run.ReleaseStranded, run.ResumeWaiting, run.ResumeDeferred,
		search.IndexBoard, inbox.FromBoard,
	)
	changes.Subscribe(chatSubscribers...)
	changes.Subscribe(wikiSubscribers...)
	changes.Subscribe(fileSubscribers...)
	// Last, so that what an agent is told of a change comes after the change itself.
	changes.Subscribe(wake.Subscriber(engine))
}
