package connect

import (
	"maps"
	"slices"
	"strings"

	"github.com/deskmate/deskmate/internal/outside/model/wire"
)

// A habit is how some targets depart from their protocol. It applies to those that
// meet all of its conditions.
type habit struct {
	providers []string
	// hosts are endings of the host's name, and models are parts of the model's.
	hosts, models []string

	quirks wire.Quirks
	extras wire.Object
}

var habits = []habit{
	{providers: []string{"openai", "azure"}, extras: wire.Object{
		"reasoning": wire.Object{"summary": "auto"}, "include": []string{"reasoning.encrypted_content"},
	}},
	{providers: []string{"azure"}, quirks: wire.KeyInOwnHeader},
	{providers: []string{"anthropic"}, extras: wire.Object{"thinking": wire.Object{"type": "adaptive", "display": "summarized"}}},
	{providers: []string{"gemini"}, extras: wire.Object{"generationConfig": wire.Object{"thinkingConfig": wire.Object{"includeThoughts": true}}}},
	{providers: []string{"deepseek"}, quirks: wire.ReasoningInEveryTurn},
	{providers: []string{"mistral"}, quirks: wire.UsageUnasked | wire.TurnAfterResults},
	{providers: []string{"mistral", "together", "fireworks"}, quirks: wire.CacheByKey},
	{providers: []string{"qwen"}, extras: wire.Object{"parallel_tool_calls": true}},
	{providers: []string{"glm"}, extras: wire.Object{"thinking": wire.Object{"type": "enabled", "clear_thinking": false}}},
	{providers: []string{"openrouter"}, models: []string{"anthropic/"}, quirks: wire.CacheByMarker},
	{providers: []string{"custom"}, quirks: wire.CutsPromptSilently},

	// Custom may be pointed at a hosted provider.
	{hosts: []string{"api.openai.com", ".azure.com"}, quirks: wire.CompletionCap},
	{hosts: []string{".mistral.ai"}, quirks: wire.UsageUnasked},
	{hosts: []string{"api.deepseek.com"}, quirks: wire.ReasoningInEveryTurn},
	// Mistral's models bring their order of roles to whoever hosts them.
	{models: []string{"mistral", "ministral", "magistral", "devstral", "codestral", "mixtral", "pixtral"}, quirks: wire.TurnAfterResults},
}

func habitsOf(provider, host, model string) (quirks wire.Quirks, extras wire.Object) {
	extras = wire.Object{}
	for _, habit := range habits {
		if (habit.providers == nil || slices.Contains(habit.providers, provider)) &&
			meets(host, strings.HasSuffix, habit.hosts) && meets(model, strings.Contains, habit.models) {
			quirks |= habit.quirks
			maps.Copy(extras, habit.extras)
		}
	}
	return quirks, extras
}

func meets(name string, has func(name, part string) bool, parts []string) bool {
	return parts == nil || slices.ContainsFunc(parts, func(part string) bool { return has(strings.ToLower(name), part) })
}
