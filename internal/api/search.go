package api

import (
	"context"

	"github.com/deskmate/deskmate/internal/access"
	"github.com/deskmate/deskmate/internal/platform/db"
	"github.com/deskmate/deskmate/internal/workspace/search"
)

type searchQuery struct {
	search.Query
	db.Paging
}

func (s *Server) searchRoutes() {
	read(s, operation("GET /search", "Search"), func(ctx context.Context, actor access.Actor, in *searchQuery) (db.List[search.Hit], error) {
		return search.Find(ctx, s.DB, actor, in.Query, in.Paging)
	})
}
