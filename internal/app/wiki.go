package app

import "github.com/deskmate/deskmate/internal/platform/journal"

var wikiSubscribers []journal.Subscriber
