package cli

import (
	"fmt"
	"log/slog"
	"os"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/deskmate/deskmate/internal/app"
	"github.com/deskmate/deskmate/web"
)

func serveCommand() *cobra.Command {
	var config app.Config
	var logFormat string
	var logLevel slog.Level
	command := &cobra.Command{
		Use:   "serve",
		Short: "Run the server",
		Long:  "Run the server. Each flag can also be set as DESKMATE_<FLAG>, such as DESKMATE_PUBLIC_URL.",
		Example: `  deskmate serve
  deskmate serve --data /var/lib/deskmate --listen :8420 --public-url https://deskmate.example.com
  DESKMATE_DATABASE=postgres://deskmate@db/deskmate deskmate serve`,
		RunE: func(command *cobra.Command, _ []string) (err error) {
			if err := fillFromEnvironment(command.Flags()); err != nil {
				return err
			}
			if config.Log, err = newLogger(logFormat, logLevel); err != nil {
				return err
			}
			config.ReadEnvironment()
			return serve(command, config)
		},
	}
	flags := command.Flags()
	serverFlags(flags, &config)
	flags.StringVar(&logFormat, "log-format", "text", "text or json")
	flags.TextVar(&logLevel, "log-level", slog.LevelInfo, "debug, info, warn or error")
	return command
}

func serverFlags(flags *pflag.FlagSet, config *app.Config) {
	flags.StringVar(&config.DataDir, "data", "data", "folder for the database and the secret key")
	flags.StringVar(&config.Listen, "listen", defaultListen, "host and port to listen on")
	flags.StringVar(&config.DatabaseURL, "database", "", "a postgres:// address to use in place of SQLite")
	flags.StringVar(&config.PublicURL, "public-url", "", "where people reach the server, such as https://deskmate.example.com")
}

func serve(command *cobra.Command, config app.Config) error {
	server, err := app.Open(command.Context(), config)
	if err != nil {
		return err
	}
	setupLink, err := server.SetupLink(command.Context())
	if err != nil {
		return err
	}
	config.Log.Info("serving", "url", server.URL, "version", app.Version())
	if setupLink != "" {
		_, _ = fmt.Fprintf(command.OutOrStdout(), "\nOpen this link to set Deskmate up. It works once:\n\n  %s\n\n", setupLink)
	}
	if web.Bundle == nil {
		config.Log.Warn(web.Missing)
	}
	defer config.Log.Info("stopped")
	return server.Serve(command.Context())
}

// fillFromEnvironment gives each flag that was left out its variable's value.
func fillFromEnvironment(flags *pflag.FlagSet) (err error) {
	flags.VisitAll(func(flag *pflag.Flag) {
		name := "DESKMATE_" + strings.ToUpper(strings.ReplaceAll(flag.Name, "-", "_"))
		if value := os.Getenv(name); value != "" && !flag.Changed && err == nil {
			if err = flag.Value.Set(value); err != nil {
				err = fmt.Errorf("%s: %w", name, err)
			}
		}
	})
	return err
}

func newLogger(format string, level slog.Level) (*slog.Logger, error) {
	options := &slog.HandlerOptions{Level: level}
	switch format {
	case "text":
		return slog.New(slog.NewTextHandler(os.Stderr, options)), nil
	case "json":
		return slog.New(slog.NewJSONHandler(os.Stderr, options)), nil
	default:
		return nil, fmt.Errorf("the log format must be text or json, not %q", format)
	}
}
