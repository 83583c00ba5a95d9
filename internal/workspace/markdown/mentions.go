// Package markdown finds meaning in the text that members write.
package markdown

import (
	"regexp"
	"slices"
	"strings"
	"unicode"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"
)

var (
	kindMention = ast.NewNodeKind("Mention")
	mentionAt   = regexp.MustCompile(`^@([A-Za-z0-9](?:[A-Za-z0-9._-]*[A-Za-z0-9])?)`)

	mentionReader = parser.NewParser(
		parser.WithBlockParsers(parser.DefaultBlockParsers()...),
		parser.WithInlineParsers(append(parser.DefaultInlineParsers(), util.Prioritized(mentionParser{}, 1000))...),
	)
)

// Mentions returns the handles that a text mentions, in lower case, each once. A
// name inside code, an e-mail address or a link's address is not a mention.
func Mentions(source string) []string {
	if !strings.Contains(source, "@") {
		return nil
	}
	var handles []string
	document := mentionReader.Parse(text.NewReader([]byte(source)))
	_ = ast.Walk(document, func(node ast.Node, entering bool) (ast.WalkStatus, error) { // The walker never fails.
		if found, ok := node.(*mention); ok && entering {
			handles = append(handles, found.handle)
		}
		return ast.WalkContinue, nil
	})
	slices.Sort(handles)
	return slices.Compact(handles)
}

type mention struct {
	ast.BaseInline
	handle string
}

func (*mention) Kind() ast.NodeKind { return kindMention }

func (m *mention) Dump(source []byte, level int) {
	ast.DumpHelper(m, source, level, map[string]string{"Handle": m.handle}, nil)
}

type mentionParser struct{}

func (mentionParser) Trigger() []byte { return []byte{'@'} }

func (mentionParser) Parse(_ ast.Node, block text.Reader, _ parser.Context) ast.Node {
	line, _ := block.PeekLine()
	match := mentionAt.FindSubmatch(line)
	if match == nil || continuesAddress(block.PrecendingCharacter()) {
		return nil
	}
	block.Advance(len(match[0]))
	return &mention{handle: strings.ToLower(string(match[1]))}
}

// continuesAddress reports whether an @ after r is part of an e-mail or web
// address. Scripts written without spaces may stand right before a mention.
func continuesAddress(r rune) bool {
	return unicode.In(r, unicode.Latin, unicode.Digit) || strings.ContainsRune("/=+@", r)
}
