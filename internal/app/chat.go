package app

import (
	"github.com/deskmate/deskmate/internal/platform/journal"
	"github.com/deskmate/deskmate/internal/workspace/chat"
	"github.com/deskmate/deskmate/internal/workspace/inbox"
	"github.com/deskmate/deskmate/internal/workspace/search"
)

var chatSubscribers = []journal.Subscriber{chat.RemoveGuests, search.IndexChat, inbox.FromChat}
