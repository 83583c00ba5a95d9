package markdown

import (
	"regexp"
	"strings"
)

// wordJoiner is invisible, and parts two characters that together would be markup.
const wordJoiner = "\u2060"

var markup = regexp.MustCompile("[\\\\`*_~\\[\\]<>&#|@!:]")

// Escape makes a name read as plain text inside markdown.
func Escape(text string) string { return markup.ReplaceAllString(text, `\$0`) }

// Fenced returns text as a code block that nothing in it can end.
func Fenced(text string) string {
	longest, run := 2, 0
	for _, r := range text {
		if run++; r != '`' {
			run = 0
		}
		longest = max(longest, run)
	}
	fence := strings.Repeat("`", longest+1)
	return fence + "\n" + strings.TrimRight(text, "\n") + "\n" + fence
}
