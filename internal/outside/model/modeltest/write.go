package modeltest

import (
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"slices"
)

type object = map[string]any

// An eventWriter sends server-sent events. It ignores write errors, since a
// caller is free to hang up.
type eventWriter struct{ w http.ResponseWriter }

func (e eventWriter) named(name string, fields object) {
	fields["type"] = name
	_, _ = fmt.Fprintf(e.w, "event: %s\n", name)
	e.data(encode(fields))
}

func (e eventWriter) data(data string) {
	_, _ = fmt.Fprintf(e.w, "data: %s\n\n", data)
	_ = http.NewResponseController(e.w).Flush()
}

func writeJSON(w http.ResponseWriter, status int, body string) {
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(status)
	_, _ = io.WriteString(w, body)
}

// pieces cuts text in about three, so that callers have to join a stream.
func pieces(text string) []string {
	runes := []rune(text)
	var pieces []string
	for piece := range slices.Chunk(runes, max(1, (len(runes)+2)/3)) {
		pieces = append(pieces, string(piece))
	}
	return pieces
}

func encode(value any) string {
	encoded, err := json.Marshal(value)
	if err != nil {
		panic(fmt.Sprintf("modeltest: %v", err))
	}
	return string(encoded)
}
