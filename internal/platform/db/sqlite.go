package db

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"net/url"
	"os"
	"runtime"
	"sync"

	"github.com/pressly/goose/v3"
	_ "modernc.org/sqlite" // Registers the driver.
)

const sqliteSettings = "?_pragma=busy_timeout(10000)&_pragma=journal_mode(WAL)&_pragma=synchronous(FULL)" +
	"&_pragma=foreign_keys(ON)&_pragma=temp_store(MEMORY)"

// Terms are made in Go, so the index keeps neither their text nor their positions.
const sqliteGroundwork = `CREATE VIRTUAL TABLE search_index USING fts5(terms, content='', contentless_delete=1, detail=none, tokenize=ascii)`

// OpenSQLite opens the file at path. The caller makes sure that no other
// process serves it.
func OpenSQLite(ctx context.Context, path string) (*DB, error) {
	// SQLite would make the file readable by all, and gives its log the same mode.
	file, err := os.OpenFile(path, os.O_CREATE, 0o600)
	if err == nil {
		err = file.Close()
	}
	if err != nil {
		return nil, err
	}
	source := "file:" + (&url.URL{Path: path}).EscapedPath() + sqliteSettings
	writers, err := sql.Open("sqlite", source+"&_pragma=cache_size(-32000)&_pragma=wal_autocheckpoint(4000)")
	if err != nil {
		return nil, err
	}
	writers.SetMaxOpenConns(1)
	if err := migrate(ctx, writers, goose.DialectSQLite3, sqliteGroundwork); err != nil {
		return nil, errors.Join(fmt.Errorf("open %s: %w", path, err), writers.Close())
	}
	conn, err := writers.Conn(ctx)
	if err != nil {
		return nil, errors.Join(err, writers.Close())
	}
	readers, err := sql.Open("sqlite", source+"&_pragma=query_only(ON)&_pragma=cache_size(-8000)")
	if err != nil {
		return nil, errors.Join(err, conn.Close(), writers.Close())
	}
	size := max(4, 2*runtime.GOMAXPROCS(0))
	readers.SetMaxOpenConns(size)
	readers.SetMaxIdleConns(size)

	var turn sync.Mutex
	reader, writer := &prepared{on: readers}, &prepared{on: conn}
	return &DB{
		Querier:        portable{Querier: reader},
		beginStatement: "BEGIN IMMEDIATE",
		takeWriter: func(context.Context) (Querier, func(), error) {
			turn.Lock()
			return portable{Querier: writer}, turn.Unlock, nil
		},
		closers: []func() error{readers.Close, writer.close, conn.Close, writers.Close},
	}, nil
}

// prepared keeps each statement prepared, since parsing costs SQLite several
// times what running does. Queries never hold values, so they are few.
type prepared struct {
	on         Querier
	statements sync.Map
}

func (p *prepared) ExecContext(ctx context.Context, query string, args ...any) (sql.Result, error) {
	statement, err := p.statement(ctx, query)
	if err != nil {
		return nil, err
	}
	return statement.ExecContext(ctx, args...)
}

func (p *prepared) QueryContext(ctx context.Context, query string, args ...any) (*sql.Rows, error) {
	statement, err := p.statement(ctx, query)
	if err != nil {
		return nil, err
	}
	return statement.QueryContext(ctx, args...)
}

func (p *prepared) QueryRowContext(ctx context.Context, query string, args ...any) *sql.Row {
	statement, err := p.statement(ctx, query)
	if err != nil {
		return p.on.QueryRowContext(ctx, query, args...) // The only way to a Row that holds the error.
	}
	return statement.QueryRowContext(ctx, args...)
}

func (p *prepared) PrepareContext(ctx context.Context, query string) (*sql.Stmt, error) {
	return p.on.PrepareContext(ctx, query)
}

func (p *prepared) statement(ctx context.Context, query string) (*sql.Stmt, error) {
	if known, ok := p.statements.Load(query); ok {
		return known.(*sql.Stmt), nil
	}
	statement, err := p.on.PrepareContext(ctx, query)
	if err != nil {
		return nil, err
	}
	if known, raced := p.statements.LoadOrStore(query, statement); raced {
		return known.(*sql.Stmt), statement.Close()
	}
	return statement, nil
}

func (p *prepared) close() (err error) {
	for _, statement := range p.statements.Range {
		err = errors.Join(err, statement.(*sql.Stmt).Close())
	}
	return err
}
