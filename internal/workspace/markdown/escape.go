package markdown

import "regexp"

// wordJoiner is invisible, and parts two characters that together would be markup.
const wordJoiner = "\u2060"

var markup = regexp.MustCompile("[\\\\`*_~\\[\\]<>&#|@!:]")

// Escape makes a name read as plain text inside markdown.
func Escape(text string) string { return markup.ReplaceAllString(text, `\$0`) }
