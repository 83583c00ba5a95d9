package db

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/deskmate/deskmate/internal/platform/fault"
)

// The sizes of a page.
const (
	DefaultPageSize = 50
	MaxPageSize     = 200
)

// ErrBadCursor refuses a cursor that no list gave out.
var ErrBadCursor = fault.Invalid("cursor", "The cursor is not one that this list returned.")

// Paging asks for one page of a list.
type Paging struct {
	Limit  int    `query:"limit" minimum:"1" maximum:"200" default:"50"`
	Cursor string `query:"cursor" doc:"The next_cursor of the page before"`
}

// Rows is how many rows to fetch: one more than the page holds, which shows
// whether another page follows.
func (p Paging) Rows() int64 {
	if p.Limit <= 0 {
		return DefaultPageSize + 1
	}
	return int64(min(p.Limit, MaxPageSize)) + 1
}

// Number reads a numeric cursor, and gives start for the first page.
func (p Paging) Number(start int64) (int64, error) {
	if p.Cursor == "" {
		return start, nil
	}
	number, err := strconv.ParseInt(p.Cursor, 10, 64)
	if err != nil {
		return 0, ErrBadCursor
	}
	return number, nil
}

// A List is one page of things.
type List[T any] struct {
	Items      []T     `json:"items"`
	NextCursor *string `json:"next_cursor" doc:"Null on the last page"`
}

// Page cuts fetched items down to a page; cursorOf gives an item's cursor.
func Page[T, C any](paging Paging, items []T, cursorOf func(T) C) List[T] {
	size := int(paging.Rows()) - 1
	if len(items) <= size {
		return Whole(items)
	}
	return List[T]{Items: items[:size], NextCursor: new(fmt.Sprint(cursorOf(items[size-1])))}
}

// PageOfSorted pages a short list that was read whole, in the order of its keys.
func PageOfSorted[T any](paging Paging, items []T, keyOf func(T) string) List[T] {
	slices.SortFunc(items, func(a, b T) int { return strings.Compare(keyOf(a), keyOf(b)) })
	return Page(paging, slices.DeleteFunc(items, func(item T) bool { return keyOf(item) <= paging.Cursor }), keyOf)
}

// Whole returns items as a list of one page.
func Whole[T any](items []T) List[T] {
	if items == nil {
		items = []T{}
	}
	return List[T]{Items: items}
}

// Map converts each row.
func Map[R, T any](rows []R, convert func(R) T) []T {
	items := make([]T, len(rows))
	for i, row := range rows {
		items[i] = convert(row)
	}
	return items
}

// MapPage converts each item of a page, and stops at the first error.
func MapPage[R, T any](page List[R], convert func(R) (T, error)) (_ List[T], err error) {
	items := make([]T, len(page.Items))
	for i, item := range page.Items {
		if items[i], err = convert(item); err != nil {
			return List[T]{}, err
		}
	}
	return List[T]{Items: items, NextCursor: page.NextCursor}, nil
}
