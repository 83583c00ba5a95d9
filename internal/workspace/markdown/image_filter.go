package markdown

import "strings"

// ImageFilter keeps images out of text that streams in pieces. It cannot know what
// will turn out to be code, so it breaks every image and tag with a character that
// does not show. The zero value is ready.
type ImageFilter struct{ last byte }

// Pass returns the piece as it may be shown. It holds nothing back.
func (f *ImageFilter) Pass(piece string) string {
	var shown strings.Builder
	for _, next := range []byte(piece) {
		if f.last == '!' && next == '[' || opensTag(f.last, next) {
			shown.WriteString(wordJoiner)
		}
		shown.WriteByte(next)
		f.last = next
	}
	return shown.String()
}
