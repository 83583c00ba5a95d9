package client

import (
	"context"
	"math"
	"strconv"

	"github.com/deskmate/deskmate/internal/platform/db"
)

// All reads every page of a list.
func All[T any](ctx context.Context, route Route) ([]T, error) {
	list, err := List[T](ctx, route, 0)
	return list.Items, err
}

// List reads up to limit items, or all for 0. NextCursor is set if more are left.
func List[T any](ctx context.Context, route Route, limit uint) (db.List[T], error) {
	if limit == 0 {
		limit = math.MaxUint
	}
	list := db.Whole[T](nil)
	for uint(len(list.Items)) < limit {
		size := min(limit-uint(len(list.Items)), db.MaxPageSize)
		page, err := Get[db.List[T]](ctx, route.With("limit", strconv.Itoa(int(size))).With("cursor", db.Text(list.NextCursor)))
		if err != nil {
			return db.List[T]{}, err
		}
		list.Items, list.NextCursor = append(list.Items, page.Items...), page.NextCursor
		if page.NextCursor == nil {
			break
		}
	}
	return list, nil
}
