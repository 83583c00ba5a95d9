package profile

import (
	"context"
	"slices"
	"strings"

	"github.com/deskmate/deskmate/internal/access"
	"github.com/deskmate/deskmate/internal/agents/profile/store"
	"github.com/deskmate/deskmate/internal/outside/model"
	"github.com/deskmate/deskmate/internal/platform/db"
	"github.com/deskmate/deskmate/internal/platform/fault"
	"github.com/deskmate/deskmate/internal/platform/input"
	"github.com/deskmate/deskmate/internal/platform/journal"
)

const maxKey = 4000

// A KeySource says whose key an agent uses.
type KeySource string

// The sources, in the order that they are tried.
const (
	KeyOfAgent     KeySource = "agent"
	KeyOfWorkspace KeySource = "workspace"
	KeyOfInstance  KeySource = "instance"
	NoKey          KeySource = "none"
)

// A SharedKey is what agents with no key of their own use at a provider.
type SharedKey struct {
	Provider string    `json:"provider"`
	Source   KeySource `json:"source" enum:"workspace,instance,none"`
	Last4    string    `json:"last4"`
}

// A key is opened only when a call needs it.
type key struct {
	source KeySource
	last4  string
	reveal func() (string, error)
}

// SharedKeys lists each provider that can have a shared key. It needs the right
// to manage keys.
func (p *Profiles) SharedKeys(ctx context.Context, q db.Querier, actor access.Actor) (db.List[SharedKey], error) {
	if err := actor.Require(access.ManageKeys); err != nil {
		return db.List[SharedKey]{}, err
	}
	providers := slices.DeleteFunc(slices.Clone(model.Providers), func(provider model.Provider) bool { return !p.shareable(provider) })
	return db.MapPage(db.Whole(providers), func(provider model.Provider) (SharedKey, error) {
		return p.describeSharedKey(ctx, q, actor.WorkspaceID, provider.ID)
	})
}

// SetWorkspaceKey replaces the workspace's key for a provider, or removes it if
// apiKey is nil. It needs the right to manage keys.
func (p *Profiles) SetWorkspaceKey(ctx context.Context, tx *journal.Tx, actor access.Actor, provider string, apiKey *string) (SharedKey, error) {
	if err := actor.Require(access.ManageKeys); err != nil {
		return SharedKey{}, err
	}
	if listed, _ := model.FindProvider(provider); !p.shareable(listed) {
		return SharedKey{}, fault.Invalid("provider", "%.40q is not a provider that can have a workspace key.", provider)
	}
	if err := p.storeWorkspaceKey(ctx, tx, provider, apiKey); err != nil {
		return SharedKey{}, err
	}
	agents, err := store.New(tx).Agents(ctx, tx.WorkspaceID)
	if err != nil {
		return SharedKey{}, err
	}
	for _, agent := range agents {
		if agent.Provider == provider && agent.SealedKey == "" {
			if err := Settings(agent).setBreakage(ctx, tx, actor.Author(), ""); err != nil {
				return SharedKey{}, err
			}
		}
	}
	shared, err := p.describeSharedKey(ctx, tx, tx.WorkspaceID, provider)
	if err != nil {
		return SharedKey{}, err
	}
	deed := "set"
	if apiKey == nil {
		deed = "removed"
	}
	return shared, tx.Append(ctx, journal.Change{
		Type: "provider_key.updated", SubjectID: provider, Scope: access.AdminScope, By: actor.Author(), Thing: shared,
		Audit: deed + " the workspace's key for " + provider,
	})
}

func (p *Profiles) storeWorkspaceKey(ctx context.Context, tx *journal.Tx, provider string, apiKey *string) error {
	if apiKey == nil {
		return store.New(tx).DeleteProviderKey(ctx, store.DeleteProviderKeyParams{WorkspaceID: tx.WorkspaceID, Provider: provider})
	}
	var form input.Form
	row := store.SetProviderKeyParams{WorkspaceID: tx.WorkspaceID, Provider: provider}
	row.SealedKey, row.KeyLast4 = p.seal(tx.WorkspaceID+provider, checkedKey(&form, "api_key", *apiKey))
	if form.Require(row.SealedKey != "", "api_key", "The API key cannot be empty."); form.Err() != nil {
		return form.Err()
	}
	return store.New(tx).SetProviderKey(ctx, row)
}

func (p *Profiles) describeSharedKey(ctx context.Context, q db.Querier, workspaceID, provider string) (SharedKey, error) {
	found, err := p.sharedKey(ctx, q, workspaceID, provider)
	return SharedKey{Provider: provider, Source: found.source, Last4: found.last4}, err
}

func (p *Profiles) keyOf(ctx context.Context, q db.Querier, s Settings) (key, error) {
	if s.SealedKey != "" {
		return p.sealedKey(KeyOfAgent, s.ID, s.SealedKey, s.KeyLast4), nil
	}
	// A shared key must not go wherever someone points an agent.
	if provider, _ := model.FindProvider(s.Provider); !p.hasAddress(provider) && provider.OwnAddress(s.BaseUrl) == "" {
		return plainKey(NoKey, ""), nil
	}
	return p.sharedKey(ctx, q, s.WorkspaceID, s.Provider)
}

func (p *Profiles) sharedKey(ctx context.Context, q db.Querier, workspaceID, provider string) (key, error) {
	row, err := store.New(q).ProviderKey(ctx, store.ProviderKeyParams{WorkspaceID: workspaceID, Provider: provider})
	switch {
	case !db.NoRows(err):
		return p.sealedKey(KeyOfWorkspace, workspaceID+provider, row.SealedKey, row.KeyLast4), err
	case p.InstanceKeys[provider] != "":
		return plainKey(KeyOfInstance, p.InstanceKeys[provider]), nil
	default:
		return plainKey(NoKey, ""), nil
	}
}

// shareable reports whether some address is known to be the provider's.
func (p *Profiles) shareable(provider model.Provider) bool {
	return len(provider.Domains) > 0 || p.hasAddress(provider)
}

func (p *Profiles) sealedKey(source KeySource, holder, sealed, last4 string) key {
	return key{source: source, last4: last4, reveal: func() (string, error) { return p.Secrets.Open(holder, sealed) }}
}

func plainKey(source KeySource, text string) key {
	return key{source: source, last4: lastFour(text), reveal: func() (string, error) { return text, nil }}
}

func (p *Profiles) seal(holder, text string) (sealed, last4 string) {
	if text == "" {
		return "", ""
	}
	return p.Secrets.Seal(holder, text), lastFour(text)
}

// lastFour shows nothing of a key so short that four characters are most of it.
func lastFour(text string) string {
	if len(text) < 8 {
		return ""
	}
	return text[len(text)-4:]
}

func checkedKey(form *input.Form, field, text string) string {
	text = strings.TrimSpace(form.OptionalText(field, text, maxKey))
	form.Require(!strings.ContainsFunc(text, func(r rune) bool { return r < ' ' || r > '~' }), field,
		"The API key holds a line break or a character that no key has. Copy it again.")
	return text
}
