package markdown

import (
	"bytes"
	"regexp"
	"slices"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"
)

// maxLines bounds how far code is sought, since each line costs a visit to every open list.
const maxLines = 100_000

var (
	codeReader = parser.NewParser(
		parser.WithBlockParsers(linearBlocks()...),
		parser.WithBlockParsers(
			util.Prioritized(parser.NewSetextHeadingParser(), 100),
			util.Prioritized(parser.NewHTMLBlockParser(), 900),
		),
		parser.WithInlineParsers(util.Prioritized(closedSpans{parser.NewCodeSpanParser()}, 100)),
	)

	// A tag, a link's target or an address that is still open takes the next backtick for itself.
	closedMarkup = regexp.MustCompile(`<[^!?<>"'\]](?:[^<>"'\]]|"[^<"\]]*"|'[^<'\]]*')*>|\]\([^\s()<\[\]\\]*(?: "[^"<\]\\]*")?\)|\]\[[^<\[\]\\]*\]`)
	openMarkup   = regexp.MustCompile(`<\S|\][(\[]`)
	openAddress  = regexp.MustCompile(`(?:://|www\.)[!-~]*$`)
	openEmail    = regexp.MustCompile(`[A-Za-z0-9][!-'*-~]*$`)

	delimiterRow = regexp.MustCompile(`\n[ \t>|:]*-[ \t\r|:-]*(?:\n|$)`)
	cellEnd      = regexp.MustCompile(`\n|(?:^|[^\\])\|`)
)

// certainCode returns, in order, the stretches that a full parser would also read
// as code. Where that depends on what codeReader does not parse, it leaves them out.
func certainCode(source []byte) []text.Segment {
	var code []text.Segment
	depth := 0
	_ = ast.Walk(codeReader.Parse(text.NewReader(firstBlocks(source))), func(node ast.Node, entering bool) (ast.WalkStatus, error) { // The walker never fails.
		if !entering {
			depth--
			return ast.WalkContinue, nil
		}
		if depth++; depth > maxNesting {
			return ast.WalkStop, nil
		}
		lines := node.Lines()
		if lines.Len() == 0 {
			return ast.WalkContinue, nil
		}
		whole := text.NewSegment(lines.At(0).Start, lines.At(lines.Len()-1).Stop)
		switch content := whole.Value(source); {
		case node.Kind() == ast.KindCodeBlock || node.Kind() == ast.KindFencedCodeBlock:
			code = append(code, whole)
		case node.Kind() == ast.KindHeading && (mayDefineLink(content) || delimiterRow.Match(content)):
			// An underline makes no heading of a definition or a table, so the next blocks may differ.
			return ast.WalkStop, nil
		case !mayDefineLink(content):
			code = append(code, certainSpans(node, whole, source)...)
		}
		return ast.WalkSkipChildren, nil
	})
	return code
}

// firstBlocks cuts a text of more than maxLines at a blank line, which no code span crosses.
func firstBlocks(source []byte) []byte {
	lines := bytes.SplitAfterN(source, []byte("\n"), maxLines+1)
	if len(lines) <= maxLines {
		return source
	}
	head := source[:len(source)-len(lines[maxLines])]
	return head[:bytes.LastIndex(head, []byte("\n\n"))+1]
}

func mayDefineLink(block []byte) bool {
	return bytes.HasPrefix(bytes.TrimSpace(block), []byte("[")) && bytes.Contains(block, []byte("]:"))
}

// certainSpans returns a block's code spans up to the first whose backticks might pair otherwise.
func certainSpans(block ast.Node, whole text.Segment, source []byte) []text.Segment {
	mayBeTable := delimiterRow.Match(whole.Value(source))
	mayHoldEmail := slices.Contains(whole.Value(source), '@')
	var spans []text.Segment
	from := whole.Start
	for node := block.FirstChild(); node != nil; node = node.NextSibling() {
		if node.Kind() != ast.KindCodeSpan {
			continue
		}
		span := text.NewSegment(node.Pos(), node.LastChild().(*ast.Text).Segment.Stop)
		// Goldmark trims the space or line break before the closing backticks.
		span.Stop += bytes.IndexByte(source[span.Stop:], '`')
		before := source[from:span.Start]
		if takesBacktick(before) || mayHoldEmail && openEmail.Match(before) || mayBeTable && cellEnd.Match(span.Value(source)) {
			break
		}
		spans, from = append(spans, span), span.Stop
	}
	return spans
}

func takesBacktick(before []byte) bool {
	return openAddress.Match(before) || openMarkup.Match(closedMarkup.ReplaceAll(before, []byte("]")))
}
