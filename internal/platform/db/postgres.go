package db

import (
	"cmp"
	"context"
	"database/sql"
	"database/sql/driver"
	"errors"
	"fmt"
	"io"
	"net"
	"regexp"
	"strings"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
	"github.com/jackc/pgx/v5/stdlib"
	"github.com/pressly/goose/v3"
	"github.com/pressly/goose/v3/lock"
)

const (
	postgresReaders = 12
	postgresWriters = 6
	connectTimeout  = 5 * time.Second
	replyTimeout    = 15 * time.Second

	// Bytewise order, which SQLite has built in. Then the search index, whose pending
	// list is short because each search reads it.
	postgresGroundwork = `
		CREATE COLLATION "binary" FROM "C";
		CREATE TABLE search_index (entry BIGSERIAL PRIMARY KEY, terms tsvector NOT NULL);
		CREATE INDEX search_index_terms ON search_index USING gin (terms) WITH (gin_pending_list_limit = 256)`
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
	config.RuntimeParams["idle_in_transaction_session_timeout"] = "10s"
	config.ConnectTimeout = cmp.Or(config.ConnectTimeout, connectTimeout)
	if err := migratePostgres(ctx, config); err != nil {
		return nil, fmt.Errorf("open PostgreSQL: %w", err)
	}

	// Writers have their own pool, so that a crowd of readers cannot starve them.
	readers, writers := postgresPool(*config, postgresReaders), postgresPool(*config, postgresWriters)
	return &DB{
		Querier:        portable{Querier: readers, postgres: true},
		PostgresURL:    url,
		beginStatement: "BEGIN",
		takeWriter: func(ctx context.Context) (Querier, func(), error) {
			conn, err := writers.Conn(ctx)
			return portable{Querier: conn, postgres: true}, func() { _ = conn.Close() }, err
		},
		closers: []func() error{readers.Close, writers.Close},
	}, nil
}

// Unreachable reports whether err says that the database cannot be reached now.
func Unreachable(err error) bool {
	if refusal, ok := errors.AsType[*pgconn.PgError](err); ok && strings.HasPrefix(refusal.Code, "57") {
		return true // It is shutting down, or an operator has stepped in.
	}
	_, unconnected := errors.AsType[*pgconn.ConnectError](err)
	_, broken := errors.AsType[*net.OpError](err)
	return unconnected || broken || pgconn.Timeout(err) || errors.Is(err, driver.ErrBadConn) || errors.Is(err, io.ErrUnexpectedEOF)
}

var jsonList = regexp.MustCompile(`IN \(SELECT value FROM json_each\((\$\d+)\)\)`)

// listsAsArrays rewrites what Builder.In wrote. PostgreSQL plans that as a join, and
// walks the whole table until it has statistics; an array it seeks by index.
func listsAsArrays(query string) string {
	if !strings.Contains(query, "json_each") {
		return query
	}
	return jsonList.ReplaceAllString(query, "= ANY (ARRAY(SELECT json_array_elements_text(CAST(CAST($1 AS TEXT) AS json))))")
}

// migratePostgres has connections of its own, whose statements may take long.
func migratePostgres(ctx context.Context, config *pgx.ConnConfig) error {
	locker, err := lock.NewPostgresSessionLocker(lock.WithLockTimeout(1, 600))
	if err != nil {
		return err
	}
	pool := stdlib.OpenDB(*config)
	return errors.Join(migrate(ctx, pool, goose.DialectPostgres, postgresGroundwork, goose.WithSessionLocker(locker)), pool.Close())
}

func postgresPool(config pgx.ConnConfig, size int) *sql.DB {
	dial := config.DialFunc
	config.DialFunc = func(ctx context.Context, network, address string) (net.Conn, error) {
		conn, err := dial(ctx, network, address)
		return impatient{conn}, err
	}
	pool := stdlib.OpenDB(config)
	pool.SetMaxOpenConns(size)
	pool.SetMaxIdleConns(size)
	return pool
}

// impatient gives up on a reply that does not come. Statements run without their
// caller's deadline, so a silent server would else hold them for ever.
type impatient struct{ net.Conn }

func (c impatient) Write(request []byte) (int, error) {
	if err := c.SetDeadline(time.Now().Add(replyTimeout)); err != nil {
		return 0, err
	}
	return c.Conn.Write(request)
}
