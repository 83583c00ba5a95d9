package cli

import "github.com/spf13/cobra"

func fileCommands(*session) []*cobra.Command { return nil }
