package search

import (
	"iter"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/blevesearch/snowballstem"
	"github.com/blevesearch/snowballstem/english"
	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"
)

// maxWord is in characters. Longer runs, such as hashes, match on their start.
const maxWord = 40

// unspaced holds the scripts whose words have no spaces between them, or, as in
// Korean, have particles joined on.
var unspaced = []*unicode.RangeTable{unicode.Han, unicode.Hiragana, unicode.Katakana, unicode.Hangul, unicode.Thai, unicode.Lao, unicode.Khmer, unicode.Myanmar}

// A word is a run of letters and digits, without case or accents.
type word struct {
	text string
	// unspaced marks a run that may be many words, which is matched by its pairs of characters.
	unspaced bool
}

// wordsIn splits text. Both databases index these words, so both find the same things.
func wordsIn(text string) iter.Seq[word] {
	return func(yield func(word) bool) {
		text := fold(text)
		start, current := 0, separator
		for at, r := range text + " " {
			next := classOf(r, current)
			if next == current {
				continue
			}
			if current != separator && !yield(word{text: text[start:at], unspaced: current == unspacedLetter}) {
				return
			}
			start, current = at, next
		}
	}
}

// sought returns what must be indexed for a search for the word to match.
func (w word) sought() []string {
	if !w.unspaced {
		return []string{stem(w.start(maxWord))}
	}
	runes := []rune(w.text)
	if len(runes) == 1 {
		return []string{w.text}
	}
	pairs := make([]string, len(runes)-1)
	for i := range pairs {
		pairs[i] = string(runes[i : i+2])
	}
	return pairs
}

// forms returns all that a search could seek of the word.
func (w word) forms() []string {
	if w.unspaced {
		return append(w.sought(), strings.Split(w.text, "")...)
	}
	return w.sought()
}

func (w word) start(length int) string {
	if len(w.text) <= length || utf8.RuneCountInString(w.text) <= length {
		return w.text
	}
	return string([]rune(w.text)[:length])
}

type class int

const (
	separator class = iota
	spacedLetter
	unspacedLetter
)

func classOf(r rune, previous class) class {
	switch {
	case r >= 'a' && r <= 'z' || r >= '0' && r <= '9':
		return spacedLetter
	case r < utf8.RuneSelf:
		return separator
	case r == 'ー' || unicode.In(r, unspaced...): // The long-vowel mark belongs to no script.
		return unspacedLetter
	case unicode.IsMark(r):
		return previous
	case unicode.IsLetter(r) || unicode.IsDigit(r):
		return spacedLetter
	default:
		return separator
	}
}

// fold drops case, width and the accents of Latin, Greek and Cyrillic letters.
func fold(text string) string {
	if !strings.ContainsFunc(text, func(r rune) bool { return r >= utf8.RuneSelf }) {
		return strings.ToLower(text)
	}
	return norm.NFC.String(strings.Map(func(r rune) rune {
		if r >= 0x300 && r <= 0x36f {
			return -1
		}
		return r
	}, cases.Fold().String(norm.NFKD.String(text))))
}

// stem joins the forms of an English word.
func stem(text string) string {
	state := snowballstem.NewEnv(text)
	english.Stem(state)
	return state.Current()
}
