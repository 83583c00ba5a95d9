package cli

import (
	"github.com/spf13/cobra"

	"github.com/deskmate/deskmate/internal/app"
)

func resetPasswordCommand(c console) *cobra.Command {
	var config app.Config
	command := &cobra.Command{
		Use: "reset-password EMAIL", Short: "Print a link that sets an account's password",
		Long:    "Print a link that sets an account's password. Run it where the server runs, with the server's settings.",
		Example: "  deskmate reset-password olive@example.com --data /var/lib/deskmate",
		RunE: func(command *cobra.Command, args []string) error {
			if err := fillFromEnvironment(command.Flags()); err != nil {
				return err
			}
			link, err := app.NewResetLink(command.Context(), config, args[0])
			if err == nil {
				c.notes.Line("This link works once, for a day:")
				c.out.Line("%v", link)
			}
			return err
		},
	}
	serverFlags(command.Flags(), &config)
	return command
}
