package tools

import (
	"unicode/utf8"

	"github.com/deskmate/deskmate/internal/agents/run"
)

// done tells the model and people the same thing about a change.
func done(summary, path string) run.Outcome {
	return run.Outcome{Result: summary + ".", Summary: summary, Path: path}
}

// A field is one of a thing's values, as a person would read it.
type field struct{ name, value string }

// propose lists the fields that differ. before is nil for a new thing.
func propose(title string, before, after []field) run.Proposal {
	proposal := run.Proposal{Title: title, Changes: []run.ProposedValue{}}
	for i, now := range after {
		var was field
		if before != nil {
			was = before[i]
		}
		if was.value != now.value {
			proposal.Changes = append(proposal.Changes, run.ProposedValue{Field: now.name, Before: was.value, After: now.value})
		}
	}
	return proposal
}

// partBytes is how much of a long text one call returns.
const partBytes = 24_000

// A part is a stretch of a long text.
type part struct {
	Text       string `json:"text"`
	NextOffset int    `json:"next_offset,omitempty"`
	Length     int    `json:"length,omitempty"`
}

// partOf cuts between characters. Offsets count bytes.
func partOf(text string, offset, size int) part {
	atCharacter := func(at int) int {
		for at = min(max(at, 0), len(text)); at > 0 && at < len(text) && !utf8.RuneStart(text[at]); {
			at--
		}
		return at
	}
	from := atCharacter(offset)
	to := atCharacter(from + size)
	if to == len(text) {
		return part{Text: text[from:]}
	}
	return part{Text: text[from:to], NextOffset: to, Length: len(text)}
}
