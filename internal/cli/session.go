package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/url"
	"os"
	"strings"

	"github.com/spf13/cobra"

	"github.com/deskmate/deskmate/internal/cli/client"
	"github.com/deskmate/deskmate/internal/platform/db"
	"github.com/deskmate/deskmate/internal/workspace/people"
)

const defaultListen = "127.0.0.1:8420"

type commandBody = func(*cobra.Command, []string) error

// A session is what a client command works with: a server, and a console.
type session struct {
	console
	api client.Client

	urlFlag, workspaceFlag string
	json                   bool
}

func (s *session) addFlags(command *cobra.Command) {
	flags := command.PersistentFlags()
	flags.StringVar(&s.urlFlag, "url", "", "the server (default DESKMATE_URL, the stored login's, or http://"+defaultListen+")")
	flags.StringVarP(&s.workspaceFlag, "workspace", "w", "", "a workspace's slug, if you are in several (default DESKMATE_WORKSPACE)")
	flags.BoolVar(&s.json, "json", false, "print JSON, for scripts")
}

// connected makes a command's body run in a workspace.
func (s *session) connected(body func(ctx context.Context, args []string) error) commandBody {
	return func(command *cobra.Command, args []string) error {
		if err := s.connect(command.Context()); err != nil {
			return err
		}
		return body(command.Context(), args)
	}
}

func (s *session) connect(ctx context.Context) (err error) {
	if s.api, err = s.settings(); err != nil || s.api.Workspace != "" {
		return err
	}
	account, err := client.Get[people.Account](ctx, s.api.At("account"))
	if err != nil {
		return err
	}
	s.api.Workspace, err = onlyOne("workspace", slugsOf(account))
	return err
}

// settings takes each setting from its flag, the environment or the stored login.
func (s *session) settings() (client.Client, error) {
	stored, unreadable := loadLogin()
	api, err := s.target(stored)
	if api.Token = strings.TrimSpace(os.Getenv("DESKMATE_TOKEN")); err != nil || api.Token != "" {
		return api, err
	}
	switch {
	case unreadable != nil:
		return api, unreadable
	case stored.Token == "":
		return api, errors.New("you are not logged in; run 'deskmate login', or set DESKMATE_TOKEN")
	case stored.URL != api.URL:
		return api, fmt.Errorf("you are logged in to %s, not %s; run 'deskmate login --url %[2]s', or set DESKMATE_TOKEN", stored.URL, api.URL)
	}
	api.Token, api.Workspace = stored.Token, cmp.Or(api.Workspace, stored.Workspace)
	return api, nil
}

// target returns the server and the workspace that were asked for, with no token.
func (s *session) target(stored storedLogin) (client.Client, error) {
	address, err := url.Parse(cmp.Or(s.urlFlag, os.Getenv("DESKMATE_URL"), stored.URL, "http://"+defaultListen))
	if err != nil || address.Scheme != "http" && address.Scheme != "https" || address.Host == "" ||
		address.User != nil || address.RawQuery+address.Fragment != "" {
		return client.Client{}, mistake("the server's URL must be one such as https://deskmate.example.com")
	}
	address.Host = strings.ToLower(address.Host)
	return client.Client{URL: strings.TrimRight(address.String(), "/"), Workspace: cmp.Or(s.workspaceFlag, os.Getenv("DESKMATE_WORKSPACE"))}, nil
}

// print gives scripts the thing itself, and people what forPeople prints.
func (s *session) print(thing any, forPeople func()) {
	if s.json {
		s.out.JSON(thing)
	} else {
		forPeople()
	}
}

// onlyOne stands in for a flag that was left out, if there is no choice to make.
func onlyOne(flag string, names []string) (string, error) {
	switch len(names) {
	case 0:
		return "", fmt.Errorf("you are not in any %s yet", flag)
	case 1:
		return names[0], nil
	default:
		return "", mistake("choose a %s with --%[1]s: %s", flag, strings.Join(names, ", "))
	}
}

func slugsOf(account people.Account) []string {
	return db.Map(account.Workspaces, func(workspace people.Workspace) string { return workspace.Slug })
}
