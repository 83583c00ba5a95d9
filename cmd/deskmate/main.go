// Deskmate is a self-hosted workspace in which AI agents are teammates.
package main

import (
	"os"

	"github.com/deskmate/deskmate/internal/cli"
)

func main() { os.Exit(cli.Main()) }
