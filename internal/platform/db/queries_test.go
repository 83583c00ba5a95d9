package db_test

import (
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/deskmate/deskmate/internal/platform/db"
	"github.com/deskmate/deskmate/internal/platform/db/dbtest"
)

func TestEveryGeneratedQueryPrepares(t *testing.T) {
	database := dbtest.Open(t)
	queries := generatedQueries(t)
	require.Greater(t, len(queries), 50)
	for _, query := range queries {
		statement, err := database.PrepareContext(t.Context(), query)
		require.NoError(t, err, query)
		require.NoError(t, statement.Close())
	}
}

func TestTheDatabaseRefusesWhatIsNoQuery(t *testing.T) {
	_, err := dbtest.Open(t).PrepareContext(t.Context(), "SELECT nothing FROM nowhere")
	require.Error(t, err, "preparing must check the query, or the test above proves nothing")
}

func TestBothDatabasesTakeTheSameTextAndLists(t *testing.T) {
	database := dbtest.Open(t)
	var text string
	require.NoError(t, database.QueryRowContext(t.Context(), "SELECT CAST($1 AS TEXT)", "a\x00b\xff?").Scan(&text))
	require.Equal(t, "a\uFFFDb\uFFFD?", text)

	for wanted, list := range map[bool][]string{true: {"x", `it's "so"?`}, false: nil} {
		query := new(db.Builder).Add("SELECT CAST(? AS TEXT)", `it's "so"?`).In(list)
		var found bool
		require.NoError(t, database.QueryRowContext(t.Context(), query.String(), query.Args...).Scan(&found))
		require.Equal(t, wanted, found)
	}
}

func TestADatabaseFromANewerVersionIsRefused(t *testing.T) {
	path := filepath.Join(t.TempDir(), "odd ?#% name.db")
	database, err := db.OpenSQLite(t.Context(), path)
	require.NoError(t, err)
	log, err := os.Stat(path + "-wal")
	require.NoError(t, err)
	require.Zero(t, log.Mode().Perm()&0o077, "only its owner may read the data")
	require.NoError(t, database.Transact(t.Context(), func(q db.Querier) error {
		_, err := q.ExecContext(t.Context(), "INSERT INTO goose_db_version (version_id, is_applied) VALUES (99999, 1)")
		return err
	}))
	require.NoError(t, database.Close())
	_, err = db.OpenSQLite(t.Context(), path)
	require.ErrorContains(t, err, "newer Deskmate")
}

func generatedQueries(t *testing.T) (queries []string) {
	require.NoError(t, filepath.WalkDir("../..", func(path string, _ fs.DirEntry, err error) error {
		if err != nil || !strings.HasSuffix(path, ".sql.gen.go") {
			return err
		}
		file, err := parser.ParseFile(token.NewFileSet(), path, nil, 0)
		for node := range ast.Preorder(file) {
			if literal, ok := node.(*ast.BasicLit); ok && strings.HasPrefix(literal.Value, "`-- name:") {
				query, _ := strconv.Unquote(literal.Value)
				queries = append(queries, query)
			}
		}
		return err
	}))
	return queries
}
