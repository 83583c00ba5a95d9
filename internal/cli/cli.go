// Package cli holds the deskmate command.
package cli

import (
	"cmp"
	"context"
	"errors"
	"net/http"
	"os"
	"os/signal"
	"slices"
	"syscall"

	"github.com/spf13/cobra"

	"github.com/deskmate/deskmate/internal/app"
	"github.com/deskmate/deskmate/internal/cli/client"
	"github.com/deskmate/deskmate/internal/cli/screen"
)

const (
	exitFailed      = 1
	exitUsage       = 2
	exitInterrupted = 130
)

// A console is where results go, and notes about them. Pipes get only the first.
type console struct{ out, notes *screen.Screen }

// Main runs the command line and returns its exit status.
func Main() int {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	context.AfterFunc(ctx, stop) // A second interrupt ends the process at once.

	c := console{out: screen.New(os.Stdout), notes: screen.New(os.Stderr)}
	command, err := rootCommand(c).ExecuteContextC(ctx)
	return report(command, cmp.Or(err, c.out.Err()))
}

func rootCommand(c console) *cobra.Command {
	root := &cobra.Command{
		Use: "deskmate", Short: "A workspace where AI agents are teammates", Version: app.Version(),
		Example: `  deskmate demo     # watch an agent work a card; needs no account or key
  deskmate serve    # run your own server
  deskmate login
  deskmate card create "Write the launch note" --assignee ada --follow`,
		SilenceUsage: true, SilenceErrors: true,
	}
	root.SetVersionTemplate("deskmate {{.Version}}\n")
	tidyHelp(root)
	s := &session{console: c}
	root.AddCommand(serveCommand(), demoCommand(c), resetPasswordCommand(c), versionCommand(s))
	clients := []*cobra.Command{
		loginCommand(s), logoutCommand(s), projectCommand(s), cardCommand(s), sprintCommand(s), timeCommand(s), calendarCommand(s),
		agentCommand(s), providerCommand(s), runCommand(s), approvalCommand(s), questionCommand(s), searchCommand(s), inboxCommand(s),
	}
	for _, command := range slices.Concat(clients, chatCommands(s), wikiCommands(s), fileCommands(s)) {
		s.addFlags(command)
		root.AddCommand(command)
	}
	root.InitDefaultCompletionCmd()
	walk(root, checkUsage)
	walk(root, s.addCompletions)
	return root
}

func walk(command *cobra.Command, visit func(*cobra.Command)) {
	visit(command)
	for _, child := range command.Commands() {
		walk(child, visit)
	}
}

// report prints an error with the way on, and returns the exit status for it.
func report(command *cobra.Command, err error) int {
	if err == nil {
		return 0
	}
	if errors.Is(err, context.Canceled) {
		return exitInterrupted
	}
	command.PrintErrln("deskmate:", screen.Clean(err.Error()))
	if _, mistaken := errors.AsType[usageError](err); mistaken {
		command.PrintErrf("Usage: %s\nRun '%s --help' for more.\n", command.UseLine(), command.CommandPath())
		return exitUsage
	}
	if _, unreachable := errors.AsType[*client.UnreachableError](err); unreachable {
		command.PrintErrln("Check that it is running, or name another with --url or DESKMATE_URL.")
	}
	if client.Status(err) == http.StatusUnauthorized && command.Name() != "login" {
		command.PrintErrln("The token was refused. Run 'deskmate login', or check DESKMATE_TOKEN.")
	}
	return exitFailed
}
