package markdown

import "regexp"

var markup = regexp.MustCompile("[\\\\`*_~\\[\\]<>&#|@!:]")

// Escape makes a name read as plain text inside markdown.
func Escape(text string) string { return markup.ReplaceAllString(text, `\$0`) }
