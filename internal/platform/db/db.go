// Package db opens SQLite or PostgreSQL behind one interface. Every query in
// Deskmate is written once, in the SQL that the two have in common.
package db

import (
	"context"
	"database/sql"
	"errors"
)

// A Querier runs statements. It is the interface that sqlc's code expects.
type Querier interface {
	ExecContext(ctx context.Context, query string, args ...any) (sql.Result, error)
	PrepareContext(ctx context.Context, query string) (*sql.Stmt, error)
	QueryContext(ctx context.Context, query string, args ...any) (*sql.Rows, error)
	QueryRowContext(ctx context.Context, query string, args ...any) *sql.Row
}

// A DB is an open, migrated database. As a Querier it serves reads; writes go
// through the journal, which calls Transact.
type DB struct {
	Querier
	// PostgresURL is empty on SQLite, where this process is the only one.
	PostgresURL string

	beginStatement string
	// takeWriter returns a connection for one transaction, and its release.
	takeWriter func(context.Context) (Querier, func(), error)
	closers    []func() error
}

// Shared reports whether other processes may use the database too.
func (d *DB) Shared() bool { return d.PostgresURL != "" }

// Transact runs work in a write transaction, and commits unless work fails.
func (d *DB) Transact(ctx context.Context, work func(Querier) error) error {
	conn, release, err := d.takeWriter(ctx)
	if err != nil {
		return err
	}
	defer release()
	if _, err = conn.ExecContext(ctx, d.beginStatement); err == nil {
		err = work(conn)
	}
	if err == nil {
		_, err = conn.ExecContext(ctx, "COMMIT")
	}
	if err != nil {
		// This fails only where the database has already rolled back.
		_, _ = conn.ExecContext(ctx, "ROLLBACK")
	}
	return err
}

// Close closes every connection.
func (d *DB) Close() error {
	var err error
	for _, closer := range d.closers {
		err = errors.Join(err, closer())
	}
	return err
}
