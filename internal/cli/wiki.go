package cli

import "github.com/spf13/cobra"

func wikiCommands(*session) []*cobra.Command { return nil }
