package wiki

import (
	"encoding/json"
	"regexp"
	"strings"

	"github.com/danielgtaylor/huma/v2"

	"github.com/deskmate/deskmate/internal/platform/input"
	"github.com/deskmate/deskmate/internal/workspace/markdown"
)

const (
	// MaxBody is the limit on a page's text, in bytes.
	MaxBody = 2 << 20

	maxMentions = 1000
	maxExcerpt  = 280
	// excerptSource is how many bytes are looked through for an excerpt.
	excerptSource = 4000
)

var (
	linkMarkup  = regexp.MustCompile(`!?\[([^\]\n]*)\]\([^)\n]*\)`)
	otherMarkup = regexp.MustCompile("(?m)^\\s*(```|~~~).*$|^[-=|:*\\s]+$|^\\s*(#+ |>+|[-*+] (\\[[ xX]\\] )?)|\\*+|`|~~|\\|")
)

// A Text is markdown together with what is read out of it. Reading a long page is
// slow, so it is done as a request is decoded, before the workspace's writes wait.
type Text struct {
	source, excerpt string
	// mentions is the text's mentions alone, as markdown.
	mentions string
}

// ReadText prepares markdown to be saved. Call it outside any write.
func ReadText(source string) Text {
	text := Text{source: input.Storable(source)}
	if len(text.source) > MaxBody {
		return text // It will be refused.
	}
	text.excerpt = excerptOf(text.source)
	if handles := markdown.Mentions(text.source); len(handles) > 0 {
		text.mentions = "@" + strings.Join(handles[:min(len(handles), maxMentions)], " @")
	}
	return text
}

// Quoting returns the text with a document after it, whose names are no mentions.
func (t Text) Quoting(document string) Text {
	t.source += "\n\n" + input.Storable(document)
	return t
}

// UnmarshalJSON reads a string.
func (t *Text) UnmarshalJSON(data []byte) error {
	var source string
	err := json.Unmarshal(data, &source)
	*t = ReadText(source)
	return err
}

// MarshalJSON writes a string.
func (t Text) MarshalJSON() ([]byte, error) { return json.Marshal(t.source) }

// Schema describes the field as a string.
func (Text) Schema(huma.Registry) *huma.Schema { return &huma.Schema{Type: huma.TypeString} }

// excerptOf returns the first lines as plain words. It is only ever shown as plain
// text, so markup that it misses does no harm.
func excerptOf(source string) string {
	start := strings.ToValidUTF8(source[:min(len(source), excerptSource)], "")
	plain := otherMarkup.ReplaceAllString(linkMarkup.ReplaceAllString(start, "$1"), "")
	var lines []string
	for line := range strings.Lines(plain) {
		if words := strings.Fields(line); len(words) > 0 {
			lines = append(lines, strings.Join(words, " "))
		}
	}
	return input.Shorten(strings.Join(lines, "\n"), maxExcerpt)
}
