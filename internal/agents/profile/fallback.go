package profile

import (
	"cmp"
	"context"

	"github.com/deskmate/deskmate/internal/platform/db"
	"github.com/deskmate/deskmate/internal/platform/input"
)

// A Fallback is the model to turn to when the agent's own keeps failing for a passing reason.
type Fallback struct {
	Provider string `json:"provider,omitempty" doc:"Left out, the agent's own provider and key. Another uses the workspace's or the instance's key"`
	Name     string `json:"name" doc:"Empty for no fallback"`
}

// WithFallback returns the settings that call the fallback model, if there is one.
func (s Settings) WithFallback() (_ Settings, ok bool) {
	s.Model = s.FallbackModel
	if s.FallbackProvider != "" && s.FallbackProvider != s.Provider {
		// The agent's own key goes nowhere but to its own address.
		s.Provider, s.BaseUrl, s.SealedKey, s.AllowPrivate = s.FallbackProvider, "", "", false
	}
	return s, s.FallbackModel != ""
}

func (p *Profiles) chooseFallback(ctx context.Context, q db.Querier, s *Settings, wanted Fallback) error {
	var form input.Form
	s.FallbackProvider, s.FallbackModel = wanted.Provider, form.OptionalLine("fallback.name", wanted.Name, maxModelName)
	fallback, ok := s.WithFallback()
	if !ok || fallback.Provider == s.Provider {
		s.FallbackProvider = ""
		return form.Err()
	}
	key, err := p.keyOf(ctx, q, fallback)
	form.Require(key.source != NoKey, "fallback.provider",
		"A fallback at another provider needs that provider's key under Settings → AI providers.")
	return cmp.Or(err, form.Err())
}
