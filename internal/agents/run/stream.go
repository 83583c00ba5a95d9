package run

import (
	"encoding/json"
	"unicode/utf16"

	"github.com/deskmate/deskmate/internal/outside/model"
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
}

// streamTo returns a function that shows one attempt's text to a scope.
func (w *worker) streamTo(scope string) func(model.Delta) {
	text := TextPiece{RunID: w.runID, Step: w.open.Number, Field: "text"}
	reasoning := TextPiece{RunID: w.runID, Step: w.open.Number, Field: "reasoning"}
	return func(delta model.Delta) {
		w.pass(scope, &reasoning, delta.Reasoning)
		w.pass(scope, &text, delta.Text)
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
