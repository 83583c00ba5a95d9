package secret_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/deskmate/deskmate/internal/platform/secret"
)

func TestASecretOpensOnlyWithItsKeyAndLabel(t *testing.T) {
	box, err := secret.NewBox(strings.Repeat("ab", 32))
	require.NoError(t, err)
	other, err := secret.NewBox(strings.Repeat("cd", 32))
	require.NoError(t, err)

	sealed := box.Seal("ada", "sk-secret")
	require.NotEqual(t, sealed, box.Seal("ada", "sk-secret"))
	opened, err := box.Open("ada", sealed)
	require.NoError(t, err)
	require.Equal(t, "sk-secret", opened)

	_, err = box.Open("bob", sealed)
	require.ErrorIs(t, err, secret.ErrWrongKey)
	_, err = other.Open("ada", sealed)
	require.ErrorIs(t, err, secret.ErrWrongKey)
	_, err = secret.NewBox("abcd")
	require.ErrorContains(t, err, "64 hex digits")
}

func TestTheKeyFileIsMadeOnceAndKeptPrivate(t *testing.T) {
	path := filepath.Join(t.TempDir(), "secret.key")
	first, err := secret.KeyFromFile(path)
	require.NoError(t, err)
	second, err := secret.KeyFromFile(path)
	require.NoError(t, err)
	require.Equal(t, first, second)
	require.Regexp(t, `^[0-9a-f]{64}\n$`, first)
	info, err := os.Stat(path)
	require.NoError(t, err)
	require.Zero(t, info.Mode().Perm()&0o077)
}
