package documents

import (
	"bytes"
	"context"
	"encoding/json"
	"io"
	"regexp"
	"strings"
	"unicode/utf8"

	"github.com/gogs/chardet"
	"golang.org/x/text/encoding/htmlindex"
)

const (
	// maxPlainBytes fills a transcript even at two bytes a letter.
	maxPlainBytes = 2*MaxText + 64
	// The detector needs several letters beyond ASCII to be sure, which a short file lacks.
	repeats = 4
)

var lineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n")

// readPlain keeps the text as it is written. A CSV file is not parsed, so no
// separator, quote or title row can be mistaken.
func readPlain(_ context.Context, content *io.SectionReader, out *transcript) error {
	text, err := decode(content, out)
	out.write(text)
	return err
}

// jsonEscapes matches other escapes too, so that the u in \\u0041 starts none.
var jsonEscapes = regexp.MustCompile(`(?:\\u[0-9a-fA-F]{4})+|\\.`)

// readJSON spells out the letters that many programs escape, so that they can be
// read and found.
func readJSON(_ context.Context, content *io.SectionReader, out *transcript) error {
	text, err := decode(content, out)
	out.write(jsonEscapes.ReplaceAllStringFunc(text, func(escape string) string {
		var letters string
		mustStayEscaped := func(r rune) bool { return r < ' ' || r == '"' || r == '\\' }
		if json.Unmarshal([]byte(`"`+escape+`"`), &letters) != nil || strings.ContainsFunc(letters, mustStayEscaped) {
			return escape
		}
		return letters
	}))
	return err
}

func decode(content *io.SectionReader, out *transcript) (string, error) {
	raw, err := io.ReadAll(io.NewSectionReader(content, 0, maxPlainBytes))
	if err != nil {
		return "", err
	}
	text := string(raw)
	if len(raw) == maxPlainBytes { // The cut may have split a letter.
		text = strings.TrimRight(text, string(utf8.RuneError))
	}
	// The detector takes English with one curly quote for Latin-1, so it is not asked about UTF-8.
	if !utf8.ValidString(text) {
		text, err = decodeByGuess(raw, out)
	}
	if err != nil || strings.Contains(text, "\x00") {
		return "", ErrEncoding
	}
	return lineEnds.Replace(strings.TrimPrefix(text, "\uFEFF")), nil
}

func decodeByGuess(raw []byte, out *transcript) (string, error) {
	guess, err := chardet.NewTextDetector().DetectBest(bytes.Repeat(raw, min(repeats, maxPlainBytes/len(raw))))
	if err != nil {
		return "", err
	}
	encoding, err := htmlindex.Get(guess.Charset)
	if err != nil {
		return "", err
	}
	if !strings.HasPrefix(guess.Charset, "UTF-16") {
		out.warn("The file does not name its encoding, and was read as " + guess.Charset + ". If letters look wrong, save it as UTF-8 with a byte-order mark.")
	}
	return encoding.NewDecoder().String(string(raw))
}
