// Package app puts the parts of a server together.
package app

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net"
	"net/url"
	"os"

	"github.com/deskmate/deskmate/internal/agents/demo"
	"github.com/deskmate/deskmate/internal/agents/profile"
	"github.com/deskmate/deskmate/internal/agents/run"
	"github.com/deskmate/deskmate/internal/agents/tools"
	"github.com/deskmate/deskmate/internal/api"
	"github.com/deskmate/deskmate/internal/outside/mail"
	"github.com/deskmate/deskmate/internal/outside/model"
	"github.com/deskmate/deskmate/internal/outside/model/connect"
	"github.com/deskmate/deskmate/internal/platform/bus"
	"github.com/deskmate/deskmate/internal/platform/db"
	"github.com/deskmate/deskmate/internal/platform/journal"
	"github.com/deskmate/deskmate/internal/workspace/people"
	"github.com/deskmate/deskmate/web"
)

// An App is a server that is ready to serve.
type App struct {
	// URL is where people reach it, and LocalURL where it listens.
	URL, LocalURL string

	config   Config
	storage  *storage
	listener net.Listener
	api      *api.Server
	// mail is nil if the instance sends no e-mail.
	mail *mail.Sender
}

// Open opens the data and takes the address. Call Serve next, which closes both.
func Open(ctx context.Context, config Config) (*App, error) {
	config.fillDefaults()
	storage, err := openStorage(ctx, config)
	if err != nil {
		return nil, err
	}
	listener, err := new(net.ListenConfig).Listen(ctx, "tcp", config.Listen)
	if err != nil {
		return nil, errors.Join(fmt.Errorf("cannot listen on %s; choose another address with --listen: %w", config.Listen, err), storage.close())
	}
	a := &App{URL: cmp.Or(config.PublicURL, localURL(listener)), LocalURL: localURL(listener), config: config, storage: storage, listener: listener}
	if a.api, err = a.wire(); err != nil {
		return nil, errors.Join(err, listener.Close(), storage.close())
	}
	return a, nil
}

func (a *App) wire() (*api.Server, error) {
	config, database, signals := a.config, a.storage.db, bus.New()
	changes := journal.New(database, signals, config.Clock)
	agentTools, fileStorage := tools.All(database), a.fileStorage(changes, signals)
	profiles := &profile.Profiles{Secrets: a.storage.secrets, Connect: connector(config), InstanceKeys: config.ProviderKeys, Tools: db.Map(agentTools, run.Tool.Info)}
	host, err := os.Hostname()
	if err != nil {
		return nil, err
	}
	engine := run.NewEngine(run.Config{
		DB: database, Journal: changes, Bus: signals, Clock: config.Clock, Log: config.Log,
		Profiles: profiles, Tools: agentTools, Briefer: tools.Briefer{}, Pictures: fileStorage.Pictures,
		NodeName: host + " " + a.listener.Addr().String(),
	})
	subscribe(changes, engine)
	accounts := people.NewAccounts(database, changes, config.Clock, config.SetupToken)
	var resets *people.ResetMailer
	if config.SMTPURL != "" {
		if a.mail, err = mail.NewSender(config.SMTPURL, config.MailFrom); err != nil {
			return nil, fmt.Errorf("check DESKMATE_SMTP_URL and DESKMATE_MAIL_FROM: %w", err)
		}
		resets = people.NewResetMailer(accounts, a.mail, a.URL)
	}

	return api.New(api.Config{
		DB: database, Journal: changes, Bus: signals, Clock: config.Clock, Log: config.Log, Secrets: a.storage.secrets,
		Accounts: accounts, ResetMailer: resets, Profiles: profiles, Engine: engine,
		Files: fileStorage, WebApp: web.Handler(), PublicURL: config.PublicURL, Version: Version(),
	})
}

func connector(config Config) model.Connector {
	toProvider := connect.New(config.ProviderURLs)
	return func(endpoint model.Endpoint) (model.Client, error) {
		if endpoint.Provider == profile.ScriptedProvider {
			return demo.Script{Clock: config.Clock}, nil
		}
		return toProvider(endpoint)
	}
}

// SetupLink returns the link that sets the instance up, or "" if that is done.
func (a *App) SetupLink(ctx context.Context) (string, error) {
	needed, err := a.api.Accounts.NeedsSetup(ctx)
	if err != nil || !needed {
		return "", err
	}
	return a.URL + "/setup#token=" + url.QueryEscape(a.config.SetupToken), nil
}

// SignInLink returns a link that signs an account in once, and opens a path.
func (a *App) SignInLink(ctx context.Context, email, path string) (string, error) {
	token, err := a.api.Accounts.NewSignInLink(ctx, email)
	return a.URL + "/sign-in#link=" + token + "&next=" + path, err
}

func localURL(listener net.Listener) string {
	address := listener.Addr().(*net.TCPAddr)
	if address.IP.IsUnspecified() {
		return fmt.Sprintf("http://localhost:%d", address.Port)
	}
	return "http://" + address.String()
}
