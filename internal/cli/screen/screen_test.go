package screen

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
)

func TestClean(t *testing.T) {
	for text, want := range map[string]string{
		"\x1b[31mred\x1b[0m":      "red",
		"a\x1b]52;c;Zm9v\x07b":    "ab",
		"a\rb\bc\x00d\x7f\u009be": "abcde",
		"a\u202eb":                "ab",
		"two\n\tlines":            "two\n\tlines",
		"日本語 👩\u200d💻 é":          "日本語 👩\u200d💻 é",
	} {
		require.Equal(t, want, Clean(text))
	}
}

func TestOnlyTonesReachTheTerminal(t *testing.T) {
	var out strings.Builder
	(&Screen{Out: &out, Colour: true}).Line("%v %v", "a\x1b[2J\nb", Bad.Text("\x1b[5mc"))
	require.Equal(t, "a b \x1b[31mc\x1b[m\n", out.String())
}

func TestTableAlignsWideCharactersAndFitsTheTerminal(t *testing.T) {
	var out strings.Builder
	(&Screen{Out: &out, Width: 28}).Table([]string{"A", "B"}, []Row{{"進行中", "x"}, {"Todo", strings.Repeat("y", 30)}})
	require.Equal(t, "A       B\n進行中  x\nTodo    "+strings.Repeat("y", 19)+"…\n", out.String())
}

func TestProseWrapsAlikeHoweverItIsCut(t *testing.T) {
	const text = "one \x1b[31mtwo\x1b]0;title\x1b\\ three\n\n  four\n一二三四五六七"
	for _, pieces := range [][]string{{text}, strings.Split(text, "")} {
		var out strings.Builder
		prose := (&Screen{Out: &out, Width: 12}).Prose("> ")
		for _, piece := range pieces {
			prose.Add(piece)
		}
		prose.End()
		require.Equal(t, "> one two\n> three\n\n>   four\n> 一二三四五\n> 六七\n", out.String())
	}
}
