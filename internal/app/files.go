package app

import (
	"path/filepath"

	"github.com/deskmate/deskmate/internal/outside/documents"
	"github.com/deskmate/deskmate/internal/platform/blob"
	"github.com/deskmate/deskmate/internal/platform/bus"
	"github.com/deskmate/deskmate/internal/platform/journal"
	"github.com/deskmate/deskmate/internal/workspace/files"
	"github.com/deskmate/deskmate/internal/workspace/search"
)

var fileSubscribers = []journal.Subscriber{search.IndexFiles}

func (a *App) fileStorage(changes *journal.Journal, signals *bus.Bus) *files.Storage {
	extractor := documents.Extractor{CacheFolder: filepath.Join(a.config.DataDir, cacheFolder)}
	extract := a.config.Extract
	if extract == nil {
		extract = extractor.Extract
	}
	return &files.Storage{
		DB: a.storage.db, Journal: changes, Bus: signals, Clock: a.config.Clock, Log: a.config.Log,
		Blobs:   blob.Folder(filepath.Join(a.config.DataDir, filesFolder)),
		Extract: extract, Draw: extractor.Pictures,
	}
}
