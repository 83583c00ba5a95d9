package screen

import (
	"strings"
	"unicode"

	"github.com/charmbracelet/x/ansi"
)

const maxProseWidth = 88

// Prose prints text that may arrive in pieces, indented, and on a terminal
// wrapped between words.
type Prose struct {
	screen *Screen
	indent string
	// column is 0 until something is printed on the line.
	column int
	// gap and word are held back until it is known which line they go on.
	gap, word string
	// openEscape is held back until it is whole, so that all of it is removed.
	openEscape string
}

// Paragraphs prints a whole text.
func (s *Screen) Paragraphs(indent, text string) {
	prose := s.Prose(indent)
	prose.Add(strings.TrimRightFunc(text, unicode.IsSpace))
	prose.End()
}

// Prose starts a text whose lines begin with indent.
func (s *Screen) Prose(indent string) *Prose { return &Prose{screen: s, indent: indent} }

// Add prints the next piece.
func (p *Prose) Add(piece string) {
	piece, p.openEscape = cutOpenEscape(p.openEscape + piece)
	for _, r := range Clean(piece) {
		switch r {
		case '\n':
			p.placeWord()
			p.breakLine()
		case ' ', '\t':
			p.placeWord()
			p.gap += string(r)
		default:
			if ansi.StringWidth(string(r)) > 1 {
				p.placeWord() // Scripts of wide characters have no spaces to break at.
			}
			p.word += string(r)
		}
	}
	if p.screen.Width == 0 {
		p.placeWord()
	}
}

// End finishes the line. The Prose can then start another text.
func (p *Prose) End() {
	if p.placeWord(); p.column > 0 {
		p.breakLine()
	}
	p.gap, p.openEscape = "", ""
}

func (p *Prose) placeWord() {
	if p.word == "" {
		return
	}
	if width := min(p.screen.Width, maxProseWidth); width > 0 && p.column > 0 && p.column+ansi.StringWidth(p.gap+p.word) > width {
		p.breakLine()
	}
	text := p.gap + p.word
	if p.column == 0 {
		text = p.indent + text
	}
	p.screen.write(text)
	p.column, p.gap, p.word = p.column+max(ansi.StringWidth(text), 1), "", ""
}

func (p *Prose) breakLine() {
	p.screen.write("\n")
	p.column, p.gap = 0, ""
}

func cutOpenEscape(text string) (whole, open string) {
	if start := strings.LastIndexByte(text, ansi.ESC); start >= 0 {
		if _, _, _, state := ansi.DecodeSequence(text[start:], ansi.NormalState, nil); state != ansi.NormalState {
			return text[:start], text[start:]
		}
	}
	return text, ""
}
