//go:build postgres

package db_test

import (
	"strconv"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/deskmate/deskmate/internal/platform/db"
	"github.com/deskmate/deskmate/internal/platform/db/dbtest"
)

func TestAListIsSoughtByIndexBeforeThereAreStatistics(t *testing.T) {
	database := dbtest.Open(t)
	_, err := database.ExecContext(t.Context(), `
		CREATE TABLE loaded (parent_id TEXT, seq BIGINT, name TEXT, PRIMARY KEY (parent_id, seq)) WITH (autovacuum_enabled = off);
		INSERT INTO loaded SELECT i, i, md5(CAST(i AS TEXT)) FROM generate_series(1, 100000) i`)
	require.NoError(t, err)
	ids := make([]string, 50)
	for i := range ids {
		ids[i] = strconv.Itoa(i)
	}
	var plan, line string
	query := new(db.Builder).Add("EXPLAIN SELECT name FROM loaded WHERE parent_id").In(ids).Add("ORDER BY seq")
	require.NoError(t, query.Each(t.Context(), database, []any{&line}, func() { plan += line + "\n" }))
	require.Contains(t, plan, "loaded_pkey")
	require.NotContains(t, plan, "Seq Scan")
}
