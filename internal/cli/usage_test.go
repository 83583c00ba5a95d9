package cli

import (
	"strings"
	"testing"

	"github.com/spf13/cobra"
	"github.com/stretchr/testify/require"
	"github.com/tidwall/gjson"
)

func TestUsageMistakes(t *testing.T) {
	t.Parallel()
	for line, cause := range map[string]string{
		"crad":                          `did you mean "card"?`,
		"card lsit":                     `did you mean "list"?`,
		"completion cmd":                `unknown command "cmd"`,
		"serve now":                     `unexpected argument "now"`,
		"card move ORB-1":               "COLUMN is missing",
		"card create two words":         "put quotes around",
		"card create a --priority huge": "choose one of none, low, medium, high, urgent",
		"card update ORB-1":             "at least one of the flags",
		"card list --limit -1":          "--limit",
		"card list --url localhost":     "URL must be one such as",
		"run list --bogus":              "unknown flag: --bogus",
	} {
		printed := start(t, nil, strings.Fields(line)...).exits(exitUsage)
		require.Contains(t, printed, cause)
		require.Contains(t, printed, "--help")
	}
}

func TestEveryCommandHasAnExample(t *testing.T) {
	t.Parallel()
	walk(rootCommand(console{}), func(command *cobra.Command) {
		if !strings.Contains(command.CommandPath(), "completion") {
			require.Contains(t, command.Example, command.CommandPath())
		}
	})
}

func TestVersion(t *testing.T) {
	t.Parallel()
	require.Contains(t, start(t, nil, "version").exits(0), "deskmate ")
	require.True(t, gjson.Get(start(t, nil, "version", "--json").exits(0), "version").Exists())
}
