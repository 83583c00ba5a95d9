package app

import (
	"github.com/deskmate/deskmate/internal/platform/journal"
	"github.com/deskmate/deskmate/internal/workspace/inbox"
	"github.com/deskmate/deskmate/internal/workspace/search"
	"github.com/deskmate/deskmate/internal/workspace/wiki"
)

var wikiSubscribers = []journal.Subscriber{wiki.PassOnPages, search.IndexWiki, inbox.FromWiki}
