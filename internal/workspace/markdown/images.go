package markdown

import (
	"regexp"
	"slices"
	"strings"

	"github.com/yuin/goldmark/text"
)

// maxRewrites bounds how often a text is read again. A rewritten tag can change
// which of the later lines are code, and so uncover another image.
const maxRewrites = 3

const (
	plainLabel = `(?:[^\[\]\\<\n` + "`" + `]|\\[^<\n])*`
	maxLabel   = 1000
)

var (
	ownImage   = regexp.MustCompile(`^!\[` + plainLabel + `\]\(/api/v1/w/[a-z0-9-]+/files/[\w-]+/content(?: "[\w .,-]*")?\)`)
	imageParts = regexp.MustCompile(`^!\[(` + plainLabel + `)\](\(|\[` + plainLabel + `\])?`)
	definition = regexp.MustCompile(`\[[^\[\]]+\]:`)
)

// ImagesAsLinks turns each image outside code into a link, unless it is written
// inline with the address of one of our files. Loading it would tell its host
// whatever the address carries. Other text that starts like an image is escaped,
// since a definition added later could make it one. It takes linear time.
func ImagesAsLinks(source string) string {
	for range maxRewrites {
		edits := outsideCode(source, append(imageEdits(source), tagEdits(source)...))
		if len(edits) == 0 {
			return source
		}
		source = apply(source, edits)
	}
	return new(ImageFilter).Pass(source)
}

// An edit replaces the bytes from start up to stop.
type edit struct {
	start, stop int
	replacement string
}

func imageEdits(source string) []edit {
	if !strings.Contains(source, "![") {
		return nil
	}
	defined := map[string]bool{}
	for _, label := range definition.FindAllString(source, -1) {
		defined[strings.ToLower(strings.TrimSuffix(label, ":"))] = true
	}
	var edits []edit
	for at := range len(source) {
		if !strings.HasPrefix(source[at:], "![") || isEscaped(source, at) {
			continue
		}
		image := source[at:min(at+maxLabel, len(source))]
		if !ownImage.MatchString(image) {
			edits = append(edits, edit{at, at + len("!["), linkOpening(image, defined, strings.HasSuffix(source[:at], "!"))})
		}
	}
	return edits
}

// linkOpening drops the ! of what is plainly an image, and escapes any other.
func linkOpening(image string, defined map[string]bool, afterMark bool) string {
	parts := imageParts.FindStringSubmatch(image)
	if parts == nil || afterMark {
		return `\![`
	}
	label, target := parts[1], parts[2]
	if target == "" || target == "[]" {
		target = "[" + label + "]"
	}
	switch {
	case target != "(" && !defined[strings.ToLower(target)]:
		return `\![`
	case label == "":
		return "[image"
	default:
		return "["
	}
}

func isEscaped(source string, at int) bool {
	return (at-len(strings.TrimRight(source[:at], `\`)))%2 == 1
}

// outsideCode sorts the edits and drops those that start in code.
func outsideCode(source string, edits []edit) []edit {
	if len(edits) == 0 {
		return nil
	}
	code := certainCode([]byte(source))
	slices.SortFunc(edits, func(a, b edit) int { return a.start - b.start })
	return slices.DeleteFunc(edits, func(change edit) bool {
		next, _ := slices.BinarySearchFunc(code, change.start, func(stretch text.Segment, at int) int { return stretch.Stop - 1 - at })
		return next < len(code) && code[next].Start <= change.start
	})
}

func apply(source string, edits []edit) string {
	var result strings.Builder
	done := 0
	for _, change := range edits {
		if change.start >= done {
			result.WriteString(source[done:change.start] + change.replacement)
			done = change.stop
		}
	}
	return result.String() + source[done:]
}
