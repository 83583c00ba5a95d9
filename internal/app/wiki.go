package app

import (
	"github.com/deskmate/deskmate/internal/platform/journal"
	"github.com/deskmate/deskmate/internal/workspace/inbox"
	"github.com/deskmate/deskmate/internal/workspace/search"
)

var wikiSubscribers = []journal.Subscriber{search.IndexWiki, inbox.FromWiki}
