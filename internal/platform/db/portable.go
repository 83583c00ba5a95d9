package db

import (
	"context"
	"database/sql"
	"strings"

	"github.com/deskmate/deskmate/internal/platform/input"
)

// portable makes both databases take the same text. It also detaches each
// statement from its caller's cancellation: statements are short, watching
// costs a goroutine each, and an interrupt costs the connection.
type portable struct {
	Querier
	postgres bool
}

func (p portable) ExecContext(ctx context.Context, query string, args ...any) (sql.Result, error) {
	return p.Querier.ExecContext(context.WithoutCancel(ctx), p.inDialect(query), storable(args)...)
}

func (p portable) QueryContext(ctx context.Context, query string, args ...any) (*sql.Rows, error) {
	return p.Querier.QueryContext(context.WithoutCancel(ctx), p.inDialect(query), storable(args)...)
}

func (p portable) QueryRowContext(ctx context.Context, query string, args ...any) *sql.Row {
	return p.Querier.QueryRowContext(context.WithoutCancel(ctx), p.inDialect(query), storable(args)...)
}

func (p portable) inDialect(query string) string {
	if p.postgres {
		return listsAsArrays(query)
	}
	return query
}

func storable(args []any) []any {
	for i, arg := range args {
		if optional, ok := arg.(*string); ok && optional != nil {
			arg = *optional
		}
		if text, ok := arg.(string); ok {
			// Were NUL dropped, an id with one in it would find the row of the id without.
			if clean := input.Storable(strings.ReplaceAll(text, "\x00", "\uFFFD")); clean != text {
				args[i] = clean
			}
		}
	}
	return args
}
