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
		parser.WithBlockParsers(linearBlocks()...),
		parser.WithInlineParsers(
			util.Prioritized(closedSpans{parser.NewCodeSpanParser()}, 1),
			util.Prioritized(mentionParser{}, 2),
		),
	)
)

// Mentions returns the handles that a text mentions, in lower case, each once. A
// name inside code, an e-mail address or a link's address is not a mention.
func Mentions(source string) []string {
	var handles []string
	for _, found := range findMentions(source) {
		handles = append(handles, found.handle)
	}
	slices.Sort(handles)
	return slices.Compact(handles)
}

// Unmention makes the mentions of these lower-case handles plain text that looks
// the same. A backslash would not do: the web app finds mentions after unescaping.
func Unmention(source string, handles []string) string {
	unwanted := map[string]bool{}
	for _, handle := range handles {
		unwanted[handle] = true
	}
	pieces := strings.Split(source, "@")
	for _, found := range findMentions(source) {
		if unwanted[found.handle] {
			pieces[found.sign] = wordJoiner + pieces[found.sign]
		}
	}
	return strings.Join(pieces, "@")
}

func findMentions(source string) []*mention {
	if !strings.Contains(source, "@") {
		return nil
	}
	// Each blank line costs a visit to every open list, and one says as much as many.
	compact := blankLines.ReplaceAll([]byte(source), []byte("\n\n"))
	var mentions []*mention
	signs, counted := 0, 0
	_ = ast.Walk(mentionReader.Parse(text.NewReader(compact)), func(node ast.Node, entering bool) (ast.WalkStatus, error) { // The walker never fails.
		if found, ok := node.(*mention); ok && entering {
			signs += bytes.Count(compact[counted:found.end], []byte("@"))
			found.sign, counted = signs, found.end
			mentions = append(mentions, found)
		}
		return ast.WalkContinue, nil
	})
	return mentions
}

type mention struct {
	ast.BaseInline
	handle string
	end    int // In the text that was parsed.
	sign   int // Which @ of the text starts it, counted from 1.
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
	return &mention{handle: strings.ToLower(string(match[1])), end: position.Start + len(match[0])}
}

// continuesAddress reports whether an @ after this text is part of an e-mail or
// web address. Scripts written without spaces may stand right before a mention.
func continuesAddress(before []byte) bool {
	last, _ := utf8.DecodeLastRune(before)
	before = before[max(0, len(before)-maxAddress):]
	word := before[bytes.LastIndexAny(before, " \t\n)>")+1:]
	return unicode.In(last, unicode.Latin, unicode.Digit) || last == '/' && bytes.ContainsRune(word, '.') || bytes.Contains(word, []byte("://"))
}
