package app

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"github.com/deskmate/deskmate/internal/platform/bus"
	"github.com/deskmate/deskmate/internal/platform/db"
	"github.com/deskmate/deskmate/internal/platform/journal"
	"github.com/deskmate/deskmate/internal/workspace/people"
)

// NewResetLink is the way back in for an administrator who has lost their password.
// It opens the database itself, and is safe while a server is running.
func NewResetLink(ctx context.Context, config Config, email string) (string, error) {
	config.fillDefaults()
	database, err := openExisting(ctx, config)
	if err != nil {
		return "", err
	}
	link, err := journal.Result(ctx, journal.New(database, bus.New(), config.Clock), journal.Instance,
		func(ctx context.Context, tx *journal.Tx) (people.ResetLink, error) {
			return people.ResetLinkFor(ctx, tx, email)
		})
	return link.At(cmp.Or(config.PublicURL, "http://"+config.Listen)).URL, errors.Join(err, database.Close())
}

func openExisting(ctx context.Context, config Config) (*db.DB, error) {
	if config.DatabaseURL != "" {
		return db.OpenPostgres(ctx, config.DatabaseURL)
	}
	path := filepath.Join(config.DataDir, databaseFile)
	if _, err := os.Stat(path); err != nil {
		return nil, fmt.Errorf("name the server's data folder with --data: %w", err)
	}
	return db.OpenSQLite(ctx, path)
}
