package app

import (
	"context"
	"errors"
	"log/slog"
	"net/http"
	"sync"
	"time"

	"github.com/deskmate/deskmate/internal/workspace/inbox"
	"github.com/deskmate/deskmate/internal/workspace/search"
)

const (
	shutdownGrace  = 10 * time.Second
	upkeepInterval = time.Hour
	// firstUpkeep is soon enough for a server that is often restarted, and late
	// enough not to slow its start.
	firstUpkeep = time.Minute
)

// Serve serves until ctx ends. It then finishes the requests under way, hands
// back unfinished runs, and closes the data.
func (a *App) Serve(ctx context.Context) error {
	background, stopBackground := context.WithCancel(context.WithoutCancel(ctx))
	var loops sync.WaitGroup
	loops.Go(func() { a.api.Engine.Serve(background) })
	indexer := search.NewIndexer(a.storage.db, a.api.Journal, a.api.Bus)
	loops.Go(func() { indexer.Serve(background, a.config.Log) })
	loops.Go(func() { a.api.Files.Serve(background) })
	loops.Go(func() { a.keepUp(background) })
	if a.mail != nil {
		copies := inbox.Mailer{DB: a.storage.db, Journal: a.api.Journal, Clock: a.config.Clock, Sender: a.mail, Site: a.URL}
		loops.Go(func() { copies.Serve(background, a.config.Log) })
		loops.Go(func() { a.api.ResetMailer.Serve(background, a.config.Log) })
	}
	if a.storage.db.Shared() {
		loops.Go(func() { a.api.Bus.Relay(background, a.storage.db, a.config.Log) })
		loops.Go(func() { a.api.Journal.Follow(background, a.config.Log) })
	}
	err := a.serveHTTP(ctx)
	stopBackground()
	closed := make(chan error, 1)
	go func() {
		loops.Wait()
		closed <- a.storage.close()
	}()
	select {
	case closing := <-closed:
		return errors.Join(err, closing)
	case <-time.After(shutdownGrace):
		return errors.Join(err, errors.New("the database did not answer during shutdown; unfinished runs go on after the next start"))
	}
}

func (a *App) serveHTTP(ctx context.Context) error {
	server := &http.Server{
		Handler: a.api, ReadHeaderTimeout: 10 * time.Second, IdleTimeout: 2 * time.Minute, MaxHeaderBytes: 64 << 10,
		ErrorLog: slog.NewLogLogger(a.config.Log.Handler(), slog.LevelWarn),
	}
	server.RegisterOnShutdown(a.api.CloseStreams)
	failed := make(chan error, 1)
	go func() { failed <- server.Serve(a.listener) }()
	select {
	case err := <-failed:
		return err
	case <-ctx.Done():
	}
	grace, cancel := context.WithTimeout(context.WithoutCancel(ctx), shutdownGrace)
	defer cancel()
	if server.Shutdown(grace) != nil {
		return server.Close()
	}
	return nil
}

// keepUp deletes what has expired. Every node does it, which is harmless.
func (a *App) keepUp(ctx context.Context) {
	for pause := firstUpkeep; ; pause = upkeepInterval {
		select {
		case <-ctx.Done():
			return
		case <-a.config.Clock.After(pause):
		}
		if err := errors.Join(a.api.Journal.Prune(ctx), a.api.Accounts.Prune(ctx), a.api.Prune(ctx), a.api.Files.Prune(ctx)); err != nil && ctx.Err() == nil {
			a.config.Log.Error("cannot delete expired data", "error", err)
		}
	}
}
