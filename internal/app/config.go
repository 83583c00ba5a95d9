package app

import (
	"cmp"
	"context"
	"log/slog"
	"os"
	"runtime/debug"
	"strings"

	"github.com/jonboulle/clockwork"

	"github.com/deskmate/deskmate/internal/outside/documents"
	"github.com/deskmate/deskmate/internal/outside/model"
	"github.com/deskmate/deskmate/internal/platform/secret"
)

// version is set by the Makefile.
var version string

// Config says how to run a server. Only DataDir and Listen are needed.
type Config struct {
	DataDir string
	Listen  string
	// DatabaseURL is a PostgreSQL address, or empty for SQLite in DataDir.
	DatabaseURL string
	PublicURL   string

	// SetupToken is made at random if empty.
	SetupToken string
	// SecretKey is 64 hex digits, or empty for the key file in DataDir.
	SecretKey string
	// ProviderURLs and ProviderKeys hold, by provider id, the instance's
	// replacement addresses and default keys.
	ProviderURLs, ProviderKeys map[string]string
	// SMTPURL is the mail server, or empty to send no e-mail.
	SMTPURL, MailFrom string

	Clock clockwork.Clock
	Log   *slog.Logger
	// Extract reads a file's text in place of the built-in extractor, so that a test can hold one back.
	Extract func(context.Context, documents.Document) (documents.Text, error) `json:"-"`
}

// ReadEnvironment fills in the settings that have no flag, which keeps secrets
// out of the process list.
func (c *Config) ReadEnvironment() {
	c.SetupToken, c.SecretKey = os.Getenv("DESKMATE_SETUP_TOKEN"), os.Getenv("DESKMATE_SECRET_KEY")
	c.SMTPURL, c.MailFrom = os.Getenv("DESKMATE_SMTP_URL"), os.Getenv("DESKMATE_MAIL_FROM")
	c.ProviderURLs, c.ProviderKeys = perProvider("DESKMATE_PROVIDER_URL_"), perProvider("DESKMATE_PROVIDER_KEY_")
}

func perProvider(prefix string) map[string]string {
	values := map[string]string{}
	for _, provider := range model.Providers {
		if value := strings.TrimSpace(os.Getenv(prefix + strings.ToUpper(provider.ID))); value != "" {
			values[provider.ID] = value
		}
	}
	return values
}

func (c *Config) fillDefaults() {
	c.PublicURL = strings.TrimRight(c.PublicURL, "/")
	c.SetupToken = cmp.Or(c.SetupToken, secret.NewToken())
	c.Log = cmp.Or(c.Log, slog.Default())
	if c.Clock == nil {
		c.Clock = clockwork.NewRealClock()
	}
}

// Version names this build.
func Version() string {
	if info, ok := debug.ReadBuildInfo(); ok && version == "" {
		return info.Main.Version
	}
	return version
}
