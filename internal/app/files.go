package app

import "github.com/deskmate/deskmate/internal/platform/journal"

var fileSubscribers []journal.Subscriber
