package db

import (
	"context"
	"encoding/json"
	"strconv"
	"strings"
)

// A Builder puts together a query with optional parts, which sqlc cannot serve
// without giving up the indexes.
type Builder struct {
	text strings.Builder
	Args []any
}

// Add appends a fragment in which each ? stands for the next of args.
func (b *Builder) Add(fragment string, args ...any) *Builder {
	for _, arg := range args {
		before, after, _ := strings.Cut(fragment, "?")
		b.Args = append(b.Args, arg)
		b.text.WriteString(before + "$" + strconv.Itoa(len(b.Args)))
		fragment = after
	}
	b.text.WriteString(fragment + " ")
	return b
}

// AddIf is Add for a filter that applies unless its value is empty.
func (b *Builder) AddIf(fragment, value string) *Builder {
	if value == "" {
		return b
	}
	return b.Add(fragment, value)
}

// In appends a test for being one of values. The text of the query does not
// depend on how many there are, so it stays prepared.
func (b *Builder) In(values []string) *Builder {
	list, _ := json.Marshal(append([]string{}, values...)) // Strings always encode.
	return b.Add("IN (SELECT value FROM json_each(?))", string(list))
}

// InNumbers appends a test against from one number to a page of them.
func (b *Builder) InNumbers(numbers []int64) *Builder {
	return b.Add("IN (?"+strings.Repeat(", ?", len(numbers)-1)+")", Map(numbers, func(number int64) any { return number })...)
}

// Limit appends a LIMIT clause. Without the cast, SQLite would plan the
// statement again each time the value is bound.
func (b *Builder) Limit(rows int64) *Builder { return b.Add("LIMIT CAST(? AS BIGINT)", rows) }

func (b *Builder) String() string { return b.text.String() }

// Each runs the query, scanning each row into targets and then calling found.
func (b *Builder) Each(ctx context.Context, q Querier, targets []any, found func()) error {
	rows, err := q.QueryContext(ctx, b.String(), b.Args...)
	if err != nil {
		return err
	}
	defer rows.Close()
	for rows.Next() {
		if err := rows.Scan(targets...); err != nil {
			return err
		}
		found()
	}
	return rows.Err()
}
