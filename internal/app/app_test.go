package app_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	"go.uber.org/goleak"

	"github.com/deskmate/deskmate/internal/app"
	. "github.com/deskmate/deskmate/internal/app/apptest"
	"github.com/deskmate/deskmate/internal/outside/model/modeltest"
)

func TestOnSQLiteASecondServerIsRefusedUntilTheFirstHasStopped(t *testing.T) {
	config := NewConfig(t)
	config.DatabaseURL = ""
	first := Start(t, config)
	_, err := app.Open(t.Context(), config)
	require.ErrorContains(t, err, "already using the data folder")
	first.Stop()
	Client{T: t, URL: Start(t, config).URL}.Get("/healthz")
}

func TestBadSettingsAreNamed(t *testing.T) {
	taken := strings.TrimPrefix(Start(t, NewConfig(t)).URL, "http://")
	for cause, spoil := range map[string]func(*app.Config){
		"DESKMATE_SECRET_KEY": func(c *app.Config) { c.SecretKey = "short" },
		"public URL":          func(c *app.Config) { c.PublicURL = "example.com/deskmate" },
		"postgres://":         func(c *app.Config) { c.DatabaseURL = "mysql://root:hunter2@localhost/db" },
		"cannot listen":       func(c *app.Config) { c.Listen = taken },
	} {
		config := NewConfig(t)
		spoil(&config)
		_, err := app.Open(t.Context(), config)
		require.ErrorContains(t, err, cause)
		require.NotContains(t, err.Error(), "hunter2")
	}
}

func TestShutdownLeavesNothingRunning(t *testing.T) {
	before := goleak.IgnoreCurrent()
	t.Run("a server with a run and a stream", func(t *testing.T) {
		w, held := New(t), modeltest.Say("Late.").Held()
		w.Model.Script(held)
		live := w.Owner.Listen()
		w.Card(Fields{"assignee_id": w.Agent("ada", nil)})
		Await(t, "the model call", held.Reached())
		w.Stop()
		Await(t, "the stream to close", live.Closed)
	})
	goleak.VerifyNone(t, before)
}
