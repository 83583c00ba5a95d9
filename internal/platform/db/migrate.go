package db

import (
	"context"
	"database/sql"
	"embed"
	"fmt"
	"io/fs"

	"github.com/pressly/goose/v3"
)

//go:embed migrations/*.sql
var migrations embed.FS

// migrate brings the schema up to date. Groundwork is the only SQL that
// differs by database; it runs before the files, which both share.
func migrate(ctx context.Context, pool *sql.DB, dialect goose.Dialect, groundwork string, options ...goose.ProviderOption) error {
	files, err := fs.Sub(migrations, "migrations")
	if err != nil {
		return err
	}
	first := goose.NewGoMigration(1, &goose.GoFunc{RunTx: func(ctx context.Context, tx *sql.Tx) error {
		_, err := tx.ExecContext(ctx, groundwork)
		return err
	}}, nil)
	provider, err := goose.NewProvider(dialect, pool, files, append(options, goose.WithGoMigrations(first))...)
	if err != nil {
		return err
	}
	if _, err := provider.Up(ctx); err != nil {
		return err
	}
	stored, known, err := provider.GetVersions(ctx)
	if err == nil && stored > known {
		err = fmt.Errorf("the database was written by a newer Deskmate (schema %d; this one knows %d)", stored, known)
	}
	return err
}
