// Package connect picks the protocol, the address and the guarded HTTP client
// for an endpoint.
package connect

import (
	"cmp"
	"fmt"
	"net/url"
	"strings"

	"github.com/jonboulle/clockwork"

	"github.com/deskmate/deskmate/internal/outside/model"
	"github.com/deskmate/deskmate/internal/outside/model/chat"
	"github.com/deskmate/deskmate/internal/outside/model/gemini"
	"github.com/deskmate/deskmate/internal/outside/model/messages"
	"github.com/deskmate/deskmate/internal/outside/model/responses"
	"github.com/deskmate/deskmate/internal/outside/model/wire"
	"github.com/deskmate/deskmate/internal/platform/netguard"
)

var protocols = map[model.Protocol]wire.Protocol{
	model.ChatCompletions: chat.Protocol,
	model.Responses:       responses.Protocol,
	model.Messages:        messages.Protocol,
	model.Gemini:          gemini.Protocol,
}

// New returns the Connector for every provider in model.Providers. Its errors
// are of type *model.Error.
//
// addresses maps a provider's id to an address that replaces the usual one.
// These come from the operator, so they may be private.
func New(addresses map[string]string) model.Connector {
	return func(endpoint model.Endpoint) (model.Client, error) {
		provider, found := model.FindProvider(endpoint.Provider)
		if !found {
			return nil, badSetup(fmt.Sprintf("There is no provider called %q.", endpoint.Provider))
		}
		protocol := protocols[provider.Protocol]
		address, allowPrivate := chooseAddress(provider, addresses[provider.ID], endpoint)
		baseURL, err := parseAddress(cmp.Or(provider.OwnAddress(address), address), protocol.Path(endpoint.Model))
		if err != nil {
			return nil, err
		}
		key, err := parseKey(endpoint.APIKey)
		if err != nil {
			return nil, err
		}

		target := wire.Target{
			Name:           provider.Name,
			Origin:         provider.ID + "/" + endpoint.Model,
			BaseURL:        baseURL,
			Key:            key,
			Model:          endpoint.Model,
			HasDeployments: provider.HasDeployments,
			HTTP:           netguard.Client(allowPrivate),
			Clock:          clockwork.NewRealClock(),
		}
		target.Quirks, target.Extras = habitsOf(provider.ID, baseURL.Hostname(), endpoint.Model)
		if provider.BaseURL == "" {
			// Two servers can offer one model and refuse each other's reasoning fields.
			target.Name = baseURL.Host
			target.Origin += "@" + baseURL.Host
		}
		return wire.NewClient(protocol, target), nil
	}
}

func chooseAddress(provider model.Provider, replacement string, endpoint model.Endpoint) (address string, allowPrivate bool) {
	switch {
	case replacement != "":
		return replacement, true
	case provider.BaseURL != "":
		return provider.BaseURL, false
	default:
		return endpoint.BaseURL, endpoint.AllowPrivate
	}
}

// parseAddress never quotes a bad address, in case a key was pasted in its place.
func parseAddress(address, callPath string) (*url.URL, error) {
	parsed, err := url.Parse(strings.TrimSpace(address))
	if err != nil || parsed.Hostname() == "" || parsed.Scheme != "http" && parsed.Scheme != "https" {
		return nil, badSetup("The address must start with http:// or https:// and name a host, like http://localhost:11434/v1.")
	}
	if parsed.User != nil {
		return nil, badSetup("The address must not hold a user name or password. Give the secret as the API key.")
	}
	// People often paste the address of the call itself.
	parsed.Path = strings.TrimSuffix(strings.TrimRight(parsed.Path, "/"), "/"+callPath) + "/"
	return parsed, nil
}

func parseKey(key string) (string, error) {
	key = strings.TrimSpace(key)
	if strings.ContainsFunc(key, func(r rune) bool { return r < ' ' || r > '~' }) {
		return "", &model.Error{Kind: model.BadKey, Message: "The API key holds a line break or another character that no key has. Copy it again."}
	}
	return key, nil
}

func badSetup(message string) error { return &model.Error{Kind: model.BadSetup, Message: message} }
