package markdown

import (
	"bytes"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"
)

// The wrappers here keep two of goldmark's parsers from taking quadratic time.

const maxNesting = 32

// linearBlocks returns parsers for the blocks that hold or end code, at goldmark's own priorities.
func linearBlocks() []util.PrioritizedValue {
	return []util.PrioritizedValue{
		util.Prioritized(parser.NewThematicBreakParser(), 200),
		util.Prioritized(shallow{parser.NewListParser()}, 300),
		util.Prioritized(parser.NewListItemParser(), 400),
		util.Prioritized(parser.NewCodeBlockParser(), 500),
		util.Prioritized(parser.NewATXHeadingParser(), 600),
		util.Prioritized(parser.NewFencedCodeBlockParser(), 700),
		util.Prioritized(shallow{parser.NewBlockquoteParser()}, 800),
		util.Prioritized(parser.NewParagraphParser(), 1000),
	}
}

// shallow opens its kind of block only down to maxNesting.
type shallow struct{ parser.BlockParser }

func (s shallow) Open(parent ast.Node, reader text.Reader, state parser.Context) (ast.Node, parser.State) {
	if len(state.OpenedBlocks()) > maxNesting {
		return nil, parser.NoChildren
	}
	return s.BlockParser.Open(parent, reader, state)
}

// closedSpans tries a code span only if it will close. Goldmark would search to
// the end of the block for each one that does not.
type closedSpans struct{ parser.InlineParser }

func (c closedSpans) Parse(block ast.Node, reader text.Reader, state parser.Context) ast.Node {
	line, position := reader.PeekLine()
	length := backticksAt(line)
	if lastRuns(block, reader.Source())[length] > position.Start {
		return c.InlineParser.Parse(block, reader, state)
	}
	reader.Advance(length)
	return ast.NewTextSegment(position.WithStop(position.Start + length))
}

// lastRuns returns where the last run of backticks of each length starts in a block.
func lastRuns(block ast.Node, source []byte) map[int]int {
	const attribute = "last-runs"
	if known, ok := block.AttributeString(attribute); ok {
		return known.(map[int]int)
	}
	starts := map[int]int{}
	for _, line := range block.Lines().Sliced(0, block.Lines().Len()) {
		for at := line.Start; at < line.Stop; at++ {
			if length := backticksAt(source[at:line.Stop]); length > 0 {
				starts[length] = at
				at += length
			}
		}
	}
	block.SetAttributeString(attribute, starts)
	return starts
}

func backticksAt(line []byte) int { return len(line) - len(bytes.TrimLeft(line, "`")) }
