package wire

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"pgregory.net/rapid"
)

func TestQuotable(t *testing.T) {
	const key = "sk-live-0123456789abcdef"
	tests := []struct{ name, key, text, want string }{
		{"whole key", key, "Bad key " + key + ".", "Bad key [hidden]."},
		{"both ends", key, "Bad key sk-live-01...89abcdef.", "Bad key [hidden]...[hidden]."},
		{"masked", key, "Bad key sk-li*****cdef.", "Bad key [hidden]."},
		{"short key", "x", "x x is extra", "[hidden] [hidden] is extra"},
		{"no key", "", "Bad key", "Bad key"},
		{"lines and controls", key, " one\r\n\ttwo\x00three ", "one two three"},
		{"long", key, strings.Repeat("é", 400), strings.Repeat("é", maxQuote) + "…"},
	}
	for _, test := range tests {
		assert.Equal(t, test.want, quotable(test.text, test.key), test.name)
	}
}

func TestNoLongPartOfAKeySurvives(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		key := rapid.StringMatching(`[A-Za-z0-9_-]{8,120}`).Draw(t, "key")
		from := rapid.IntRange(0, len(key)).Draw(t, "from")
		to := rapid.IntRange(from, len(key)).Draw(t, "to")
		filler := rapid.StringMatching(`[a-z .:]{0,320}`)

		quoted := quotable(filler.Draw(t, "before")+key[from:to]+filler.Draw(t, "after")+key, key)
		for i := range len(key) - keyRun + 1 {
			assert.NotContains(t, quoted, key[i:i+keyRun])
		}
	})
}
