package modeltest

import (
	"fmt"
	"slices"
	"strings"

	"github.com/tidwall/gjson"
)

// A history is a request's conversation in a form that all protocols share.
type history []entry

type entry struct {
	role role
	// callIDs holds the calls that an assistant made, or the one that a result answers.
	callIDs []string
	text    string
}

type role int

const (
	user role = iota
	assistant
	toolResult
)

func resultEntry(callID, content gjson.Result) entry {
	text := content.String()
	if content.IsArray() {
		text = strings.Join(texts(content.Get("#.text")), "")
	}
	return entry{role: toolResult, callIDs: []string{callID.String()}, text: text}
}

func (h history) turns() int {
	turns := 0
	for _, entry := range h {
		if entry.role == assistant {
			turns++
		}
	}
	return turns
}

func (h history) toolResults() []string {
	var results []string
	for _, entry := range h {
		if entry.role == toolResult {
			results = append(results, entry.text)
		}
	}
	return results
}

// checkPairs holds the conversation to the rule that providers enforce: each
// call is answered once, before anything else is said.
func (h history) checkPairs() error {
	var unanswered []string
	for _, entry := range h {
		if entry.role != toolResult {
			if len(unanswered) > 0 {
				break
			}
			unanswered = slices.Clone(entry.callIDs)
			continue
		}
		position := slices.Index(unanswered, entry.callIDs[0])
		if position < 0 {
			return fmt.Errorf("tool result %q answers no open call of the turn before it", entry.callIDs[0])
		}
		unanswered = slices.Delete(unanswered, position, position+1)
	}
	if len(unanswered) > 0 {
		return fmt.Errorf("tool call %q is not followed at once by its result", unanswered[0])
	}
	return nil
}

func texts(list gjson.Result) []string {
	var texts []string
	for _, item := range list.Array() {
		texts = append(texts, item.String())
	}
	return texts
}
