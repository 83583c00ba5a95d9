package wire

import (
	"crypto/sha256"
	"encoding/hex"
	"maps"
)

// Quirks is a set of ways in which a target departs from its protocol.
type Quirks uint

const (
	// KeyInOwnHeader signs in with api-key, in place of the protocol's header.
	KeyInOwnHeader Quirks = 1 << iota
	// UsageUnasked reports usage by itself, and may refuse to be asked for it.
	UsageUnasked
	// CompletionCap takes the output cap only as max_completion_tokens.
	CompletionCap
	// ReasoningInEveryTurn refuses a turn without reasoning_content, even another model's.
	ReasoningInEveryTurn
	// TurnAfterResults refuses a user message that follows a tool's result.
	TurnAfterResults
	// CacheByKey finds its cache more often when given a prompt_cache_key.
	CacheByKey
	// CacheByMarker caches only what is marked.
	CacheByMarker
	// CutsPromptSilently may drop what does not fit, and answer the rest.
	CutsPromptSilently
)

// Has reports whether the target has a quirk.
func (t Target) Has(quirk Quirks) bool { return t.Quirks&quirk != 0 }

// CacheKey steers the calls that share a system text to the same cache.
func CacheKey(system string) string {
	sum := sha256.Sum256([]byte(system))
	return hex.EncodeToString(sum[:16])
}

// CacheMarker asks for everything up to the marked place to be cached.
func CacheMarker() Object { return Object{"type": "ephemeral"} }

// withExtras adds fields to a body, and to the objects that it holds already.
func withExtras(body, extras Object) Object {
	merged := Object{}
	maps.Copy(merged, body)
	for name, extra := range extras {
		if fields, isObject := extra.(Object); isObject {
			present, _ := body[name].(Object)
			extra = withExtras(present, fields)
		}
		merged[name] = extra
	}
	return merged
}
