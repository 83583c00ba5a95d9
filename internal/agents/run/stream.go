package run

import (
	"context"
	"encoding/json"
	"unicode/utf16"

	"github.com/deskmate/deskmate/internal/access"
	"github.com/deskmate/deskmate/internal/outside/model"
	"github.com/deskmate/deskmate/internal/workspace/markdown"
)

// A TextPiece is part of a reply that is still arriving. Pieces can be lost; the
// finished step holds the whole text.
type TextPiece struct {
	RunID string `json:"run_id"`
	Step  int64  `json:"step"`
	// Field is "text" or "reasoning".
	Field string `json:"field"`
	// Offset counts UTF-16 units, as browsers do. A retried call starts again at 0.
	Offset int    `json:"offset"`
	Text   string `json:"text"`
	// Private is set if the piece goes to the run's overseers, and not to its place.
	Private bool `json:"private,omitempty"`
}

// streamReaders returns who may watch the reply arrive: its place, if it could be posted
// there, and else the run's overseers. Each viewer must also meet the run's sources.
func (t turn) streamReaders(ctx context.Context) (string, error) {
	if t.PlaceKey != nil && (t.ChannelID != nil || t.actor.Can(access.Comment)) {
		if safe, err := t.mayTell(ctx, t.PlaceScope); err != nil || safe {
			return t.content(), err
		}
	}
	return access.Narrow(t.overseers(), t.content()), nil
}

// streamTo returns a function that shows one attempt's text as it arrives.
func (w *worker) streamTo(call modelCall) func(model.Delta) {
	text := TextPiece{RunID: w.runID, Step: w.open.Number, Field: "text", Private: call.readers == call.overseers}
	reasoning := TextPiece{RunID: w.runID, Step: w.open.Number, Field: "reasoning"}
	var inText, inReasoning markdown.ImageFilter
	return func(delta model.Delta) {
		w.pass(call.overseers, &reasoning, inReasoning.Pass(delta.Reasoning))
		w.pass(call.readers, &text, inText.Pass(delta.Text))
	}
}

func (w *worker) pass(scope string, piece *TextPiece, more string) {
	if more == "" {
		return
	}
	piece.Text = more
	event, _ := json.Marshal(map[string]any{"type": "text.streamed", "text": piece}) // Strings always encode.
	w.Journal.Pass(w.workspaceID, scope, event)
	for _, r := range more {
		piece.Offset += utf16.RuneLen(r)
	}
}
