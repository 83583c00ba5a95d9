package profile

import (
	"cmp"
	"context"
	"net/url"
	"strings"

	"github.com/deskmate/deskmate/internal/access"
	"github.com/deskmate/deskmate/internal/outside/model"
	"github.com/deskmate/deskmate/internal/platform/db"
	"github.com/deskmate/deskmate/internal/platform/fault"
	"github.com/deskmate/deskmate/internal/platform/input"
)

// ScriptedProvider is the offline demo, which follows a script.
const ScriptedProvider = "demo"

const (
	maxModelName = 300
	maxAddress   = 2000
)

var errNoModelName = fault.Invalid("model.name", "Name the model to use.")

// A ModelChoice picks a model. What it leaves out stays as it was, but a key
// never follows an agent to another address.
type ModelChoice struct {
	Provider string  `json:"provider,omitempty"`
	BaseURL  *string `json:"base_url,omitempty" doc:"For azure, the resource's endpoint. For custom, the address that comes before /chat/completions"`
	APIKey   *string `json:"api_key,omitempty" doc:"Empty for no key of the agent's own"`
	Name     string  `json:"name,omitempty"`
}

// A ProviderOffer is a provider as this instance offers it.
type ProviderOffer struct {
	model.Provider
	NeedsAddress bool `json:"needs_address" doc:"Whether an agent must be given a base_url"`
}

// Providers lists the providers that agents can use.
func (p *Profiles) Providers() []ProviderOffer {
	return db.Map(model.Providers, func(provider model.Provider) ProviderOffer {
		return ProviderOffer{Provider: provider, NeedsAddress: !p.hasAddress(provider)}
	})
}

// hasAddress reports whether calls go to the provider's own address, or to one that the
// operator has set, whatever an agent's settings say.
func (p *Profiles) hasAddress(provider model.Provider) bool {
	if provider.ExampleAddress == "" {
		return provider.BaseURL != ""
	}
	_, err := p.Connect(model.Endpoint{Provider: provider.ID})
	return err == nil
}

// Endpoint returns where an agent's calls go, with its key in the clear. If the
// agent lacks a model or a key, the error is a *model.Error that says so.
func (p *Profiles) Endpoint(ctx context.Context, q db.Querier, s Settings) (model.Endpoint, error) {
	key, err := p.keyOf(ctx, q, s)
	if err != nil {
		return model.Endpoint{}, err
	}
	if lack := s.lack(key); lack != "" {
		return model.Endpoint{}, &model.Error{Kind: model.BadSetup, Message: lack}
	}
	endpoint := model.Endpoint{Provider: s.Provider, BaseURL: s.BaseUrl, Model: s.Model, AllowPrivate: s.AllowPrivate}
	if endpoint.APIKey, err = key.reveal(); err != nil {
		return model.Endpoint{}, &model.Error{
			Kind: model.BadKey, Message: "The stored key cannot be read, because the server's secret key has changed. Put that back, or replace this key.",
		}
	}
	return endpoint, nil
}

// choose returns the settings with a choice applied.
func (p *Profiles) choose(actor access.Actor, before Settings, choice ModelChoice) (Settings, error) {
	var form input.Form
	s := before
	s.Provider = cmp.Or(choice.Provider, before.Provider)
	s.Model = form.OptionalLine("model.name", cmp.Or(choice.Name, before.Model), maxModelName)
	provider, listed := model.FindProvider(s.Provider)
	if s.Provider != ScriptedProvider {
		input.OneOf(&form, "model.provider", s.Provider, db.Map(model.Providers, func(known model.Provider) string { return known.ID }))
	}
	if s.BaseUrl = ""; listed && provider.BaseURL == "" {
		s.BaseUrl = p.chooseAddress(&form, provider, before, choice)
	} else if given := strings.TrimRight(input.Or(choice.BaseURL, ""), "/"); given != "" {
		// Ignoring it would send the key somewhere that its owner did not mean.
		form.Require(given == provider.BaseURL, "model.base_url", "This provider has its own address. Choose the custom provider to give another.")
	}

	moved := s.Provider != before.Provider || s.BaseUrl != before.BaseUrl
	if moved || choice.BaseURL != nil && actor.InstanceAdmin {
		s.AllowPrivate = actor.InstanceAdmin
	}
	form.Require(!moved || choice.APIKey != nil || before.SealedKey == "", "model.api_key",
		"A stored key is not sent to another provider or address. Give the API key again, or an empty one.")
	if choice.APIKey != nil {
		s.SealedKey, s.KeyLast4 = p.seal(s.ID, checkedKey(&form, "model.api_key", *choice.APIKey))
	}
	if s != before {
		s.Breakage = "" // Someone has tried to mend it, so let it try again.
	}
	return s, form.Err()
}

func (p *Profiles) chooseAddress(form *input.Form, provider model.Provider, before Settings, choice ModelChoice) string {
	address := input.Or(choice.BaseURL, "")
	if choice.BaseURL == nil && provider.ID == before.Provider {
		address = before.BaseUrl
	}
	if address == "" && p.hasAddress(provider) {
		return ""
	}
	if provider.OwnAddress(address) != "" { // Azure's portal shows the address with a version that is not needed.
		address, _, _ = strings.Cut(address, "?")
	}
	return checkedAddress(form, address, provider.ExampleAddress)
}

func checkedAddress(form *input.Form, address, example string) string {
	const field = "model.base_url"
	// People often paste the whole path from their server's documentation.
	address = strings.TrimSuffix(strings.TrimRight(form.OptionalLine(field, address, maxAddress), "/"), "/chat/completions")
	parsed, err := url.Parse(address)
	valid := err == nil && (parsed.Scheme == "http" || parsed.Scheme == "https") && parsed.Hostname() != ""
	form.Require(valid, field, "The model's address (base_url) must be one such as %s.", example)
	// An address is stored and shown in the clear, so it must hold no secret.
	form.Require(valid && parsed.User == nil && !strings.ContainsAny(address, "?#"), field,
		"The model's address cannot hold a password or a query. Put secrets in the API key.")
	return address
}
