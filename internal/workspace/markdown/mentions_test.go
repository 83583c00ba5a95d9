package markdown_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/deskmate/deskmate/internal/workspace/markdown"
)

func TestMentions(t *testing.T) {
	for text, wanted := range map[string]string{
		"@ada":                                     "ada",
		"Thanks, @Ada.":                            "ada",
		"(@ada) and @bob, then @ada again":         "ada bob",
		"**@ada** _@bob_ ~~@cyd~~":                 "ada bob cyd",
		"@ada_lovelace and @a.b-c's turn":          "a.b-c ada_lovelace",
		"请@ada看一下":                                 "ada",
		"- [ ] @ada\n> @bob\n# @cyd":               "ada bob cyd",
		"@ada/@bob":                                "ada bob",
		"[ask @ada](https://example.com)":          "ada",
		"line\r\n@ada\r\n":                         "ada",
		"<div>\n@ada\n</div>":                      "ada",
		"`@ada` and `` a ` @bob ``":                "",
		"```\n@ada\n```\n\n    @bob":               "",
		"x@ada.example josé@ada.example":           "",
		"<x@ada.example>":                          "",
		"https://example.com/@ada":                 "",
		"https://example.com/a?b=@ada":             "",
		"[a](https://example.com/@ada) x.org/@bob": "",
		`\@ada`:              "",
		"`` @ada ` @bob `":   "ada",
		"> `a\n> @ada` @bob": "bob",
		"@ @. @_":            "",
	} {
		require.Equal(t, wanted, strings.Join(markdown.Mentions(text), " "), text)
	}
}

func TestCodeAndEscapedTextNeverMention(t *testing.T) {
	soup := rapid.StringOf(rapid.SampledFrom([]rune("@ada \n*_[]()<>#-\\!")))
	rapid.Check(t, func(t *rapid.T) {
		text := soup.Draw(t, "text")
		require.Empty(t, markdown.Mentions("```\n"+text+"\n```"))
		require.Empty(t, markdown.Mentions(markdown.Escape(text)))
		require.Contains(t, markdown.Mentions("@bob\n\n"+text), "bob")
	})
}

func TestUnmention(t *testing.T) {
	for text, wanted := range map[string]string{
		"@Ada, @bob and @all":              "@·Ada, @bob and @·all",
		"@adam `@ada` x@ada.example":       "@adam `@ada` x@ada.example",
		"a@b\n\n \n\n> - @ada\n\n\n\t@bob": "a@b\n\n \n\n> - @·ada\n\n\n\t@bob",
	} {
		require.Equal(t, strings.ReplaceAll(wanted, "·", "\u2060"), markdown.Unmention(text, []string{"ada", "all"}))
	}
}

func TestUnmentionChangesNothingElse(t *testing.T) {
	soup := soupOf("@ada", "@bob", "@", "a", " ", "\t", "\n", "\n\n", "`", "```", "> ", "- ", "# ", "\\", "/", ".")
	rapid.Check(t, func(t *rapid.T) {
		text := soup.Draw(t, "text")
		others := slices.DeleteFunc(markdown.Mentions(text), func(handle string) bool { return handle == "ada" })
		changed := markdown.Unmention(text, []string{"ada"})
		require.ElementsMatch(t, others, markdown.Mentions(changed))
		require.Equal(t, text, strings.ReplaceAll(changed, "\u2060", ""))
	})
}

// Mentions are read while a workspace's writes wait, so no text may be slow.
func BenchmarkHostileText(b *testing.B) {
	for _, unit := range []string{"[", "[a](", ">", "> ", "- ", "*a ", "_a* ", "`a``", "<a ", "@a", "@a ", "![", "[a]\n", "<!--", "1. ", "/@a", "`a ``b ", "- a\n", "\\``\n"} {
		text := "@ada\n\n" + strings.Repeat(unit, 100_000/len(unit))
		b.Run(unit, func(b *testing.B) {
			for b.Loop() {
				markdown.Mentions(text)
			}
		})
	}
}
