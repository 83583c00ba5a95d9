package app

import "github.com/deskmate/deskmate/internal/platform/journal"

var chatSubscribers []journal.Subscriber
