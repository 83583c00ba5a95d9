package db

import (
	"context"
	"database/sql"
	"errors"
	"fmt"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/stdlib"
	"github.com/pressly/goose/v3"
	"github.com/pressly/goose/v3/lock"
)

const (
	postgresReaders = 12
	postgresWriters = 6

	// What SQLite has built in: bytewise order, and a list passed as one argument.
	postgresGroundwork = `
		CREATE COLLATION "binary" FROM "C";
		CREATE FUNCTION json_each(list TEXT) RETURNS TABLE (value TEXT) LANGUAGE sql IMMUTABLE
			AS 'SELECT json_array_elements_text(CAST(list AS json))'`
)

// OpenPostgres connects to the database at url.
func OpenPostgres(ctx context.Context, url string) (*DB, error) {
	config, err := pgx.ParseConfig(url)
	if err != nil {
		return nil, fmt.Errorf("the database must be an address such as postgres://user:password@host/name: %w", err)
	}
	// A workspace's row lock orders its writes only if each statement sees what
	// the last holder committed.
	config.RuntimeParams["default_transaction_isolation"] = "read committed"
	// A node that hangs must not hold that lock for ever.
	config.RuntimeParams["idle_in_transaction_session_timeout"] = "20s"

	// Writers have their own pool, so that a crowd of readers cannot starve them.
	readers, writers := postgresPool(config, postgresReaders), postgresPool(config, postgresWriters)
	database := &DB{
		Querier:        portable{readers},
		PostgresURL:    url,
		beginStatement: "BEGIN",
		takeWriter: func(ctx context.Context) (Querier, func(), error) {
			conn, err := writers.Conn(ctx)
			return portable{conn}, func() { _ = conn.Close() }, err
		},
		closers: []func() error{readers.Close, writers.Close},
	}
	locker, err := lock.NewPostgresSessionLocker(lock.WithLockTimeout(1, 600))
	if err == nil {
		err = migrate(ctx, writers, goose.DialectPostgres, postgresGroundwork, goose.WithSessionLocker(locker))
	}
	if err != nil {
		return nil, errors.Join(fmt.Errorf("open PostgreSQL: %w", err), database.Close())
	}
	return database, nil
}

func postgresPool(config *pgx.ConnConfig, size int) *sql.DB {
	pool := stdlib.OpenDB(*config)
	pool.SetMaxOpenConns(size)
	pool.SetMaxIdleConns(size)
	return pool
}
