// Package dbtest gives each test a database of its own: SQLite, or PostgreSQL
// when DESKMATE_TEST_POSTGRES holds the address of a server.
package dbtest

import (
	"context"
	"net/url"
	"os"
	"path/filepath"
	"regexp"
	"testing"

	"github.com/jackc/pgx/v5"
	"github.com/stretchr/testify/require"

	"github.com/deskmate/deskmate/internal/platform/db"
)

const serverVariable = "DESKMATE_TEST_POSTGRES"

var namePattern = regexp.MustCompile(`deskmate_test_\w+`)

// Open returns an empty, migrated database.
func Open(t testing.TB) *db.DB {
	t.Helper()
	var database *db.DB
	var err error
	if address := PostgresURL(t); address != "" {
		database, err = db.OpenPostgres(t.Context(), address)
	} else {
		database, err = db.OpenSQLite(t.Context(), filepath.Join(t.TempDir(), "test.db"))
	}
	require.NoError(t, err)
	t.Cleanup(func() { require.NoError(t, database.Close()) })
	return database
}

// PostgresURL returns the address of a new, empty PostgreSQL database, or ""
// when the suite is running on SQLite.
func PostgresURL(t testing.TB) string {
	t.Helper()
	server := os.Getenv(serverVariable)
	if server == "" {
		return ""
	}
	address, err := url.Parse(server)
	require.NoError(t, err)
	name := "deskmate_test_" + db.NewID()
	administer(t, server, "CREATE DATABASE "+name)
	t.Cleanup(func() { administer(t, server, "DROP DATABASE "+name+" WITH (FORCE)") })
	address.Path = "/" + name
	return address.String()
}

// CutOff drops a PostgreSQL database's connections and refuses new ones until
// restore is called.
func CutOff(t testing.TB, databaseURL string) (restore func()) {
	t.Helper()
	server, name := os.Getenv(serverVariable), namePattern.FindString(databaseURL)
	administer(t, server, "ALTER DATABASE "+name+" ALLOW_CONNECTIONS false")
	administer(t, server, "SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity WHERE datname = '"+name+"'")
	return func() { administer(t, server, "ALTER DATABASE "+name+" ALLOW_CONNECTIONS true") }
}

func administer(t testing.TB, server, statement string) {
	t.Helper()
	ctx := context.WithoutCancel(t.Context())
	conn, err := pgx.Connect(ctx, server)
	require.NoError(t, err)
	_, err = conn.Exec(ctx, statement)
	require.NoError(t, err)
	require.NoError(t, conn.Close(ctx))
}
