package cli

import "github.com/spf13/cobra"

func chatCommands(*session) []*cobra.Command { return nil }
