package cli

import (
	"context"
	"fmt"
	"net/http"
	"time"

	"github.com/spf13/cobra"

	"github.com/deskmate/deskmate/internal/cli/client"
)

const revokeTimeout = 10 * time.Second

func logoutCommand(s *session) *cobra.Command {
	return &cobra.Command{
		Use:     "logout",
		Short:   "Revoke and forget the stored login",
		Example: "  deskmate logout",
		RunE:    func(command *cobra.Command, _ []string) error { return s.logOut(command.Context()) },
	}
}

func (s *session) logOut(ctx context.Context) error {
	login, err := loadLogin()
	if err != nil {
		return err
	}
	if login.Token == "" {
		s.print(map[string]bool{"logged_out": false}, func() { s.out.Line("You are not logged in.") })
		return nil
	}
	if asked, err := s.target(login); s.urlFlag != "" && (err != nil || asked.URL != login.URL) {
		return mistake("you are logged in to %s; leave out --url to log out of that", login.URL)
	}
	if err := forgetLogin(); err != nil {
		return err
	}
	if err := login.revoke(ctx); err != nil {
		return fmt.Errorf("the login is gone from this computer, but %w", err)
	}
	s.print(map[string]bool{"logged_out": true}, func() { s.out.Line("Logged out of %v. The token is revoked.", login.URL) })
	return nil
}

func (l storedLogin) revoke(ctx context.Context) error {
	if l.Token == "" {
		return nil
	}
	if err := revoke(ctx, client.Client{URL: l.URL, Token: l.Token}); err != nil {
		return fmt.Errorf("its API token %q still works; revoke it in the web app (%s)", l.TokenName, err.Error())
	}
	return nil
}

// revoke ends the client's own session or API token, unless it has ended already.
func revoke(ctx context.Context, api client.Client) error {
	ctx, cancel := context.WithTimeout(ctx, revokeTimeout)
	defer cancel()
	_, err := client.Send[struct{}](ctx, http.MethodDelete, api.At("sessions", "current"), nil)
	if client.Status(err) == http.StatusUnauthorized {
		return nil
	}
	return err
}
