package cli

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/deskmate/deskmate/internal/api"
	"github.com/deskmate/deskmate/internal/cli/client"
	"github.com/deskmate/deskmate/internal/platform/input"
	"github.com/deskmate/deskmate/internal/workspace/people"
)

const maxHostInTokenName = 64

// loginFlags say how a person proves who they are.
type loginFlags struct {
	email                     string
	passwordStdin, tokenStdin bool
}

func loginCommand(s *session) *cobra.Command {
	var proof loginFlags
	command := &cobra.Command{
		Use:   "login",
		Short: "Log in to a server",
		Long:  "Log in to a server. This makes an API token named after this computer, and stores it for later commands.",
		Example: `  deskmate login --url https://deskmate.example.com
  deskmate login --email ann@example.com --password-stdin < password.txt
  deskmate login --token-stdin < token.txt`,
		RunE: func(command *cobra.Command, _ []string) error { return s.logIn(command.Context(), proof) },
	}
	flags := command.Flags()
	flags.StringVar(&proof.email, "email", "", "your e-mail address")
	flags.BoolVar(&proof.passwordStdin, "password-stdin", false, "read the password from standard input")
	flags.BoolVar(&proof.tokenStdin, "token-stdin", false, "read an API token from standard input, in place of a password")
	command.MarkFlagsMutuallyExclusive("token-stdin", "password-stdin")
	command.MarkFlagsMutuallyExclusive("token-stdin", "email")
	return command
}

func (s *session) logIn(ctx context.Context, proof loginFlags) (err error) {
	previous, _ := loadLogin() // One that cannot be read is about to be replaced.
	if s.api, err = s.target(previous); err != nil {
		return err
	}
	if proof.tokenStdin {
		s.api.Token, err = readSecret(ctx, "API token")
	} else if s.api.Token, err = s.signIn(ctx, proof); err == nil {
		// The session was only a way to the API token, and expires by itself.
		defer func() { _ = revoke(ctx, s.api) }()
	}
	if err != nil {
		return err
	}
	login, err := s.newLogin(ctx)
	if err != nil {
		return err
	}
	if err := login.save(); err != nil {
		_ = login.revoke(ctx) // Nobody holds the token, so it is only clutter.
		return fmt.Errorf("cannot store the login: %w", err)
	}
	if err := previous.revoke(ctx); err != nil {
		s.notes.Line("The login before this one is replaced, but %v", err)
	}
	login.Token = ""
	s.print(login, func() {
		s.out.Line("Logged in to %v as %v, with the API token \"%v\".", login.URL, login.Email, login.TokenName)
	})
	if os.Getenv("DESKMATE_TOKEN") != "" {
		s.notes.Line("DESKMATE_TOKEN is set, and is used in place of this login until you unset it.")
	}
	return nil
}

func (s *session) signIn(ctx context.Context, proof loginFlags) (token string, err error) {
	if !stdinIsTerminal() && (proof.email == "" || !proof.passwordStdin) {
		return "", mistake("there is no terminal to ask on; give --email with --password-stdin, or --token-stdin")
	}
	// A wrong address should show before anyone types a password for it.
	instance, err := client.Get[api.Instance](ctx, s.api.At("instance"))
	if err != nil {
		return "", err
	}
	if instance.NeedsSetup {
		return "", fmt.Errorf("%s is not set up yet; open the link that 'deskmate serve' printed", s.api.URL)
	}
	if stdinIsTerminal() {
		s.notes.Line("Logging in to %v", s.api.URL)
	}
	credentials := people.Credentials{Email: proof.email}
	if credentials.Email == "" {
		if credentials.Email, err = ask(ctx, "E-mail", shown); err != nil {
			return "", err
		}
	}
	if credentials.Password, err = readSecret(ctx, "Password"); err != nil {
		return "", err
	}
	signedIn, err := client.Post[people.Session](ctx, s.api.At("sessions"), credentials)
	return signedIn.Token, err
}

// newLogin makes a token of its own even when given one, so that logging out
// never revokes a token that is in use elsewhere.
func (s *session) newLogin(ctx context.Context) (storedLogin, error) {
	account, err := client.Get[people.Account](ctx, s.api.At("account"))
	if err != nil {
		return storedLogin{}, err
	}
	workspace, slugs := s.api.Workspace, slugsOf(account)
	if workspace != "" && !slices.Contains(slugs, workspace) {
		return storedLogin{}, fmt.Errorf("you are not in the workspace %q; you are in: %s", workspace, strings.Join(slugs, ", "))
	}
	if len(slugs) == 1 {
		workspace = slugs[0]
	}
	host, _ := os.Hostname() // The name only helps to tell tokens apart.
	name := "CLI on " + input.Shorten(cmp.Or(host, "a computer"), maxHostInTokenName)
	token, err := client.Post[people.APIToken](ctx, s.api.At("account", "tokens"), api.NewAPIToken{Name: name})
	return storedLogin{URL: s.api.URL, Workspace: workspace, Email: account.Email, TokenName: token.Name, Token: token.Token}, err
}
