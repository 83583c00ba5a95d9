package documents

import (
	"errors"
	"strings"
)

// errFull ends the reading of a document once no more of it can be kept.
var errFull = errors.New("the transcript is full")

// A transcript gathers a document's text, up to MaxText.
type transcript struct {
	body    strings.Builder
	caveats []string
	full    bool
	// heading and gap are written only if text follows, so empty parts leave no trace.
	heading, gap string
}

func (t *transcript) write(text string) {
	if text == "" || t.full {
		return
	}
	if t.heading != "" {
		t.separate("\n\n")
	}
	if t.body.Len() > 0 {
		t.body.WriteString(t.gap)
	}
	text, t.heading, t.gap = t.heading+text, "", ""
	if room := max(0, MaxText-t.body.Len()); len(text) > room {
		text, t.full = strings.ToValidUTF8(text[:room], ""), true
	}
	t.body.WriteString(text)
}

// separate asks for white space before the next text. The widest that is asked for wins.
func (t *transcript) separate(gap string) {
	besideCell := t.gap == "" && strings.HasSuffix(t.body.String(), "\t")
	if t.gap == "" && !besideCell || strings.Count(gap, "\n") > strings.Count(t.gap, "\n") {
		t.gap = gap
	}
}

// nextCell ends a table's cell, even an empty one, so that columns stay in line.
func (t *transcript) nextCell() {
	if t.gap == " " {
		t.gap = ""
	}
	t.write("\t")
}

func (t *transcript) section(title string) { t.heading = "## " + title + "\n" }

func (t *transcript) warn(caveat string) { t.caveats = append(t.caveats, caveat) }

func (t *transcript) text() Text {
	if t.full {
		t.warn("Only the first 4 MB of the text are kept.")
	}
	body := t.body.String()
	if strings.TrimSpace(body) == "" {
		return Text{}
	}
	return Text{Body: body, Truncated: t.full, Caveat: strings.Join(t.caveats, " ")}
}
