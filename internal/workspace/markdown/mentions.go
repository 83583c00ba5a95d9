// Package markdown finds meaning in the text that members write.
package markdown

import (
	"bytes"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"
)

// maxAddress bounds how far back from an @ the start of a web address is sought.
const maxAddress = 500

var (
	kindMention = ast.NewNodeKind("Mention")
	blankLines  = regexp.MustCompile(`\n\s*\n`)
	mentionAt   = regexp.MustCompile(`^@([A-Za-z0-9](?:[A-Za-z0-9._-]*[A-Za-z0-9])?)`)

	// Mentions are read while a workspace's writes wait, so this parser has only
	// what decides whether text is code or an address. Emphasis and links
	// can each take goldmark seconds on one comment.
	mentionReader = parser.NewParser(
		parser.WithBlockParsers(
			util.Prioritized(parser.NewThematicBreakParser(), 1),
			util.Prioritized(shallow{parser.NewListParser()}, 2),
			util.Prioritized(parser.NewListItemParser(), 3),
			util.Prioritized(parser.NewCodeBlockParser(), 4),
			util.Prioritized(parser.NewATXHeadingParser(), 5),
			util.Prioritized(parser.NewFencedCodeBlockParser(), 6),
			util.Prioritized(shallow{parser.NewBlockquoteParser()}, 7),
			util.Prioritized(parser.NewParagraphParser(), 8),
		),
		parser.WithInlineParsers(
			util.Prioritized(closedSpans{parser.NewCodeSpanParser()}, 1),
			util.Prioritized(mentionParser{}, 2),
		),
	)
)

// Mentions returns the handles that a text mentions, in lower case, each once. A
// name inside code, an e-mail address or a link's address is not a mention.
func Mentions(source string) []string {
	if !strings.Contains(source, "@") {
		return nil
	}
	var handles []string
	// Each blank line costs a visit to every open list, and one says as much as many.
	document := mentionReader.Parse(text.NewReader(blankLines.ReplaceAll([]byte(source), []byte("\n\n"))))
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
	line, position := block.PeekLine()
	match := mentionAt.FindSubmatch(line)
	if match == nil || continuesAddress(block.Source()[:position.Start]) {
		return nil
	}
	block.Advance(len(match[0]))
	return &mention{handle: strings.ToLower(string(match[1]))}
}

// continuesAddress reports whether an @ after this text is part of an e-mail or
// web address. Scripts written without spaces may stand right before a mention.
func continuesAddress(before []byte) bool {
	last, _ := utf8.DecodeLastRune(before)
	before = before[max(0, len(before)-maxAddress):]
	word := before[bytes.LastIndexAny(before, " \t\n)>")+1:]
	return unicode.In(last, unicode.Latin, unicode.Digit) || last == '/' && bytes.ContainsRune(word, '.') || bytes.Contains(word, []byte("://"))
}
