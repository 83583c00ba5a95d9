package markdown_test

import (
	"bytes"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/extension"
	"github.com/yuin/goldmark/renderer/html"
	"pgregory.net/rapid"

	"github.com/deskmate/deskmate/internal/workspace/markdown"
)

const ownFile = "/api/v1/w/acme/files/d0c5/content"

func TestImagesBecomeLinks(t *testing.T) {
	for text, wanted := range map[string]string{
		"See ![chart](https://x.example/c.png)":   "See [chart](https://x.example/c.png)",
		"![](//x.example)":                        "[image](//x.example)",
		"![a][R] ![r][] ![r]\n\n[r]: //x.example": "[a][R] [r][] [r]\n\n[r]: //x.example",
		"[![a](//x.example)](/b)":                 "[[a](//x.example)](/b)",
		"Look!![a](//x.example)":                  `Look!\![a](//x.example)`,
		"![a](" + ownFile + "/../x)":              "[a](" + ownFile + "/../x)",
		"![a](//x.example" + ownFile + ")":        "[a](//x.example" + ownFile + ")",
		"a![0]":                                   `a\![0]`,
		`<IMG alt="a" SRC = '//x.example/c' />`:   "[image](//x.example/c)",
		"<img\nsrc=//x.example>":                  "&lt;img\nsrc=//x.example>",
		"<video poster=//x.example>":              "&lt;video poster=//x.example>",
		`<p style="background:url(//x.example)">`: `&lt;p style="background:url(//x.example)">`,
		"<div>\n\\<img src=//x.example>":          "<div>\n&lt;img src=//x.example>",
		"<a title='`'>![a](//x.example)`":         "<a title='`'>[a](//x.example)`",
		"a|b\n-|-\n`|![a](//x.example)`":          "a|b\n-|-\n`|[a](//x.example)`",
	} {
		require.Equal(t, wanted, markdown.ImagesAsLinks(text))
	}
}

func TestCodeAndOtherTextStay(t *testing.T) {
	for _, text := range []string{
		"![A \\[draft\\]](" + ownFile + ")",
		"Use `vec![1]`, as [the guide](https://x.example) and <b>Tom</b> say, or `` <img src=a> ``.",
		"```html\n<img src=a>\n\n![a](b)\n```\n\n    ![a](b)",
		"1. Run:\n   ```\n   vec![1]\n   ```\n> `![a](b)`",
		"| a | b |\n| - | - |\n| `![a](b)` | `<img>` |",
		`Hello! [a](b), a<b, Vec<T>, <https://x.example?src=a>, <a href="b">c</a>, \![a](b)`,
	} {
		require.Equal(t, text, markdown.ImagesAsLinks(text))
	}
}

var imageSoup = soupOf(
	"![a](//x.example)", "![a]", "![a][a]", "![a]("+ownFile+")", "[a]: //x.example", "[a]: ", "![", "!", "[", "]", "](", "][", "(", ")",
	"<img src=//x.example>", "<ImG", "<image ", "<source srcset=x>", "<input type=image src=x>", "<p", " style=", "<a b=\"", "\">",
	"<div>", "<pre>", "</pre>", "<!--", "-->", "<?", "<", ">", "\"", "'", "`", "`", "``", "```", "~~~", "`![a](b)`", "\\",
	"\n", "\n", "\n\n", "\r\n", " ", "    ", "\t", "> ", "- ", "2. ", "# ", "\n===\n", "\n---\n", "|", "\n-|-\n", "*", "a",
	"http://x.example/", "www.x.example/", "@x.example", strings.Repeat("> ", 33),
)

func TestNoOutsideImageSurvives(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		once := markdown.ImagesAsLinks(imageSoup.Draw(t, "text"))
		requireLoadsNothing(t, once)
		require.Equal(t, once, markdown.ImagesAsLinks(once))
	})
}

func TestNoImageSurvivesAStream(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		text := imageSoup.Draw(t, "text")
		var filter markdown.ImageFilter
		shown := ""
		for rest := text; rest != ""; {
			cut := rapid.IntRange(1, len(rest)).Draw(t, "cut")
			shown, rest = shown+filter.Pass(rest[:cut]), rest[cut:]
			requireLoadsNothing(t, shown)
		}
		require.Equal(t, text, strings.ReplaceAll(shown, "\u2060", ""))
	})
}

func BenchmarkHostileImages(b *testing.B) {
	for _, unit := range []string{"![", "![a](", "[a]:", "\\", "<a ", "<img ", "<a b=\"", "](", "`a` ", "`a``", "a`", "> ", "- ", "- a\n", "\n", "a\n", "a\n=\n", "<!--\n", " on", "<img>\n```\n\n"} {
		text := "![a](b)\n\n" + strings.Repeat("- ", 15) + "a\n" + strings.Repeat(unit, 2_000_000/len(unit)) + "`a`"
		b.Run(unit, func(b *testing.B) {
			for b.Loop() {
				markdown.ImagesAsLinks(text)
			}
		})
	}
}

func soupOf(pieces ...string) *rapid.Generator[string] {
	return rapid.Map(rapid.SliceOfN(rapid.SampledFrom(pieces), 8, 40), func(drawn []string) string { return strings.Join(drawn, "") })
}

var (
	fullRenderer = goldmark.New(goldmark.WithExtensions(extension.GFM), goldmark.WithRendererOptions(html.WithUnsafe()))
	loadingHTML  = regexp.MustCompile(`(?i)<(img|image|source)[\s/>]|<input type=image|<p\s[^<>]*style=`)
)

func requireLoadsNothing(t *rapid.T, text string) {
	var page bytes.Buffer
	require.NoError(t, fullRenderer.Convert([]byte(text), &page))
	require.NotRegexp(t, loadingHTML, strings.ReplaceAll(page.String(), `<img src="`+ownFile+`"`, ""), "%q", text)
}
