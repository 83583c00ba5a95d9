package wire

import (
	"regexp"
	"strings"
	"unicode"
)

const (
	maxQuote = 300
	// keyRun is the shortest part of a key that is hidden. Anything shorter
	// gives little away and would match ordinary words.
	keyRun    = 8
	hiddenKey = "[hidden]"
)

// maskedKey is a provider's own quotation of a key's two ends: sk-ab****wxyz.
var maskedKey = regexp.MustCompile(`[\w-]*\*{3,}[\w-]*`)

// quotable turns a stranger's text into one short line that does not hold the key.
func quotable(text, key string) string {
	text = maskedKey.ReplaceAllLiteralString(hideKey(text, key), hiddenKey)
	words := strings.FieldsFunc(text, func(r rune) bool { return unicode.IsSpace(r) || unicode.IsControl(r) })
	line := []rune(strings.Join(words, " "))
	if len(line) > maxQuote {
		return string(line[:maxQuote]) + "…"
	}
	return string(line)
}

func hideKey(text, key string) string {
	// No more than this can be shown, and an error may be megabytes long.
	text = text[:min(len(text), maxErrorBody)]
	switch {
	case key == "":
		return text
	case len(key) < keyRun:
		return hideWord(text, key)
	}
	var shown strings.Builder
	hiddenUntil := -1
	for i := range len(text) {
		if end := i + keyRun; end <= len(text) && strings.Contains(key, text[i:end]) {
			if i > hiddenUntil {
				shown.WriteString(hiddenKey)
			}
			hiddenUntil = end
		}
		if i >= hiddenUntil {
			shown.WriteByte(text[i])
		}
	}
	return shown.String()
}

// hideWord leaves longer words alone, since local servers take keys such as "x".
func hideWord(text, word string) string {
	alone := regexp.MustCompile(`(^|\W)` + regexp.QuoteMeta(strings.ToValidUTF8(word, "")) + `($|\W)`)
	// Twice, because neighbours share the character between them.
	for range 2 {
		text = alone.ReplaceAllString(text, "${1}"+hiddenKey+"${2}")
	}
	return text
}
