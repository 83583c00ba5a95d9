package cli

import (
	"cmp"
	"context"
	"net/http"

	"github.com/spf13/cobra"

	"github.com/deskmate/deskmate/internal/agents/profile"
	"github.com/deskmate/deskmate/internal/api"
	"github.com/deskmate/deskmate/internal/cli/client"
	"github.com/deskmate/deskmate/internal/cli/screen"
	"github.com/deskmate/deskmate/internal/platform/db"
)

var providerListing = listing[profile.ProviderOffer]{
	things: "providers", header: []string{"PROVIDER", "NAME", "ADDRESS"},
	row: func(provider profile.ProviderOffer) screen.Row {
		address := cmp.Or(provider.BaseURL, "set by the server")
		if provider.NeedsAddress {
			address = "yours, such as " + provider.ExampleAddress
		}
		return screen.Row{provider.ID, provider.Name, address}
	},
}

var sharedKeyListing = listing[profile.SharedKey]{
	things: "keys", header: []string{"PROVIDER", "KEY", "ENDS IN"},
	row: func(key profile.SharedKey) screen.Row { return screen.Row{key.Provider, string(key.Source), key.Last4} },
}

func providerCommand(s *session) *cobra.Command {
	command := &cobra.Command{
		Use: "provider", Aliases: []string{"providers"}, Short: "Work with model providers and the workspace's keys",
		Example: "  deskmate provider set-key gemini < key.txt\n  deskmate provider models gemini",
	}
	command.AddCommand(
		&cobra.Command{
			Use: "list", Aliases: []string{"ls"}, Short: "List the providers", Example: "  deskmate provider list",
			RunE: printAll(s, providerListing, func() client.Route { return s.api.At("providers") }),
		},
		&cobra.Command{
			Use: "keys", Short: "List the keys that agents share", Example: "  deskmate provider keys",
			RunE: printAll(s, sharedKeyListing, func() client.Route { return s.api.In("provider-keys") }),
		},
		providerModelsCommand(s), providerSetKeyCommand(s), providerRemoveKeyCommand(s),
	)
	return command
}

func providerModelsCommand(s *session) *cobra.Command {
	var address string
	var keyStdin bool
	command := &cobra.Command{
		Use: "models PROVIDER", Short: "Ask a provider which models it has",
		Example: "  deskmate provider models mistral\n  deskmate provider models custom --base-url http://localhost:11434/v1",
	}
	command.Flags().StringVar(&address, "base-url", "", "the custom provider's address")
	command.Flags().BoolVar(&keyStdin, "api-key-stdin", false, "read an API key from standard input, in place of the shared one")
	command.RunE = s.connected(func(ctx context.Context, args []string) error {
		choice := profile.ModelChoice{Provider: args[0], BaseURL: db.Null(address)}
		if keyStdin {
			key, err := readSecret(ctx, "API key")
			if err != nil {
				return err
			}
			choice.APIKey = &key
		}
		names, err := client.Post[db.List[string]](ctx, s.api.In("model-lists"), profile.Trial{ModelChoice: choice})
		if err != nil {
			return err
		}
		s.print(names, func() {
			for _, name := range names.Items {
				s.out.Line("%v", name)
			}
			if len(names.Items) == 0 {
				s.notes.Line("It lists no models. On Azure, use the name of your deployment.")
			}
		})
		return nil
	})
	return command
}

func providerSetKeyCommand(s *session) *cobra.Command {
	return &cobra.Command{
		Use: "set-key PROVIDER", Short: "Set the workspace's key, from standard input or a prompt", Example: "  deskmate provider set-key openai < key.txt",
		RunE: s.connected(func(ctx context.Context, args []string) error {
			key, err := readSecret(ctx, "API key")
			if err != nil {
				return err
			}
			shared, err := client.Send[profile.SharedKey](ctx, http.MethodPut, s.api.In("provider-keys", args[0]), api.NewKey{APIKey: key})
			if err == nil {
				s.print(shared, func() { s.out.Line("Set the workspace's key for %v.", shared.Provider) })
			}
			return err
		}),
	}
}

func providerRemoveKeyCommand(s *session) *cobra.Command {
	return &cobra.Command{
		Use: "remove-key PROVIDER", Short: "Remove the workspace's key", Example: "  deskmate provider remove-key openai",
		RunE: s.connected(func(ctx context.Context, args []string) error {
			shared, err := client.Send[profile.SharedKey](ctx, http.MethodDelete, s.api.In("provider-keys", args[0]), nil)
			if err == nil {
				s.print(shared, func() { s.out.Line("Removed the workspace's key for %v.", shared.Provider) })
			}
			return err
		}),
	}
}
