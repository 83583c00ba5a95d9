package screen

import (
	"fmt"
	"strings"
	"unicode"

	"github.com/charmbracelet/x/ansi"
)

// A Tone is a meaning that a colour terminal shows. Words always say it too.
type Tone struct{ style ansi.Style }

// The tones.
var (
	Plain   = Tone{}
	Strong  = Tone{ansi.Style{}.Bold()}
	Muted   = Tone{ansi.Style{}.Faint()}
	Active  = Tone{ansi.Style{}.ForegroundColor(ansi.Cyan)}
	Good    = Tone{ansi.Style{}.ForegroundColor(ansi.Green)}
	Warning = Tone{ansi.Style{}.ForegroundColor(ansi.Yellow)}
	Bad     = Tone{ansi.Style{}.ForegroundColor(ansi.Red)}
)

// Toned is text with a tone.
type Toned struct {
	tone Tone
	text string
}

// Text gives text the tone.
func (t Tone) Text(text string) Toned { return Toned{tone: t, text: text} }

var lineBreaks = strings.NewReplacer("\n", " ", "\t", " ")

// OneLine is Clean for a place that has no room for line breaks or tabs.
func OneLine(text string) string { return lineBreaks.Replace(Clean(text)) }

// Clean removes escape sequences, control characters and the marks that reorder
// text. Line breaks and tabs stay.
func Clean(text string) string {
	return strings.Map(func(r rune) rune {
		if r != '\n' && r != '\t' && unicode.In(r, unicode.Cc, unicode.Bidi_Control) {
			return -1
		}
		return r
	}, ansi.Strip(text))
}

func (s *Screen) render(value any) string {
	toned, ok := value.(Toned)
	if !ok {
		return OneLine(fmt.Sprint(value))
	}
	text := OneLine(toned.text)
	if !s.Colour || text == "" || len(toned.tone.style) == 0 {
		return text
	}
	return toned.tone.style.Styled(text)
}
