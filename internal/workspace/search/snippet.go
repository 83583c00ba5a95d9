package search

import (
	"strings"
	"unicode/utf8"

	"github.com/deskmate/deskmate/internal/platform/input"
)

// A snippet's length, and how much of it comes before the match, in characters.
const snippetLength, snippetLead = 160, 30

// A cutter holds the texts that mark a match: the starts that words share with their stems.
type cutter []string

func newCutter(words []word) (c cutter) {
	for _, w := range words {
		root := w.sought()[0]
		for !strings.HasPrefix(w.text, root) {
			root = root[:len(root)-1]
		}
		c = append(c, root)
	}
	return c
}

// snippet returns the text around the first match, or else the start, on one line.
func (c cutter) snippet(text string) string {
	lower, match := strings.ToLower(text), -1
	for _, root := range c {
		if at := strings.Index(lower, root); at >= 0 && (match < 0 || at < match) {
			match = at
		}
	}
	// Lower case keeps the number of characters, though not of bytes.
	skip := utf8.RuneCountInString(lower[:max(match, 0)]) - snippetLead
	if skip > 0 {
		for range skip {
			_, size := utf8.DecodeRuneInString(text)
			text = text[size:]
		}
		if space := strings.IndexByte(text, ' '); space >= 0 && space < snippetLead {
			text = text[space+1:]
		}
		text = "…" + text
	}
	return strings.Join(strings.Fields(input.Shorten(text, snippetLength)), " ")
}
