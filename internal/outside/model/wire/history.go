package wire

import (
	"cmp"
	"encoding/json"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/deskmate/deskmate/internal/outside/model"
)

const (
	// portableIDLength letters and digits make a call id that every provider takes.
	portableIDLength = 9
	maxToolName      = 64
	unnamedTool      = "unnamed"
)

var notInToolName = regexp.MustCompile(`[^A-Za-z0-9_-]`)

// sendableHistory rewrites a conversation so that providers accept it: no
// message is empty, no two user messages are adjacent, every call has a legal
// name and an object for arguments, and a turn that came from elsewhere loses
// its native form and gets new call ids. A turn's rewriting depends only on
// what precedes it, so appending to the conversation keeps the cached prefix.
func sendableHistory(messages []model.Message, origin string) []model.Message {
	var history []model.Message
	var newIDs map[string]string
	renamed := 0
	for _, message := range messages {
		switch {
		case message.Assistant != nil:
			turn := sendableTurn(*message.Assistant)
			newIDs = map[string]string{}
			if turn.Origin != origin {
				turn.Native, turn.Reasoning = nil, ""
				for i, call := range turn.Calls {
					renamed++
					newIDs[call.ID] = fmt.Sprintf("c%0*d", portableIDLength-1, renamed)
					turn.Calls[i].ID = newIDs[call.ID]
				}
			}
			history = append(history, model.Message{Assistant: &turn})
		case message.ToolResult != nil:
			result := *message.ToolResult
			result.CallID = cmp.Or(newIDs[result.CallID], result.CallID)
			if isBlank(result.Text) {
				result.Text = "(no output)"
			}
			history = append(history, model.Message{ToolResult: &result})
		default:
			history = appendUser(history, message.User)
		}
	}
	return history
}

// appendUser joins adjacent user messages, since the chat templates of many
// local models insist that roles alternate.
func appendUser(history []model.Message, text string) []model.Message {
	if isBlank(text) {
		text = "(empty message)"
	}
	if last := len(history) - 1; last >= 0 && history[last].User != "" {
		history[last].User += "\n\n" + text
		return history
	}
	return append(history, model.Message{User: text})
}

func sendableTurn(turn model.Turn) model.Turn {
	if isSilent(turn) {
		turn.Text = "(no reply)"
	} else if isBlank(turn.Text) {
		turn.Text = ""
	}
	turn.Calls = slices.Clone(turn.Calls)
	for i, call := range turn.Calls {
		name := cmp.Or(notInToolName.ReplaceAllString(call.Name, "_"), unnamedTool)
		turn.Calls[i].Name = name[:min(len(name), maxToolName)]
		turn.Calls[i].Arguments = sendableArguments(call.Arguments)
	}
	return turn
}

// sendableArguments wraps anything but a JSON object. Providers parse the
// history, so one bad call would otherwise fail every later request, and the
// model still has to see what it wrote.
func sendableArguments(arguments string) string {
	switch {
	case isBlank(arguments):
		return "{}"
	case IsObject(arguments):
		return arguments
	default:
		wrapped, _ := json.Marshal(map[string]string{"invalid_json": arguments})
		return string(wrapped)
	}
}

// IsObject reports whether text is one whole JSON object.
func IsObject(text string) bool {
	text = strings.Trim(text, " \t\r\n")
	return strings.HasPrefix(text, "{") && strings.HasSuffix(text, "}") && json.Valid([]byte(text))
}

// ResultText is a tool result for a protocol that has no flag for failure.
func ResultText(result *model.ToolResult) string {
	if result.Failed {
		return "Error: " + result.Text
	}
	return result.Text
}

func isSilent(turn model.Turn) bool { return isBlank(turn.Text) && len(turn.Calls) == 0 }

func isBlank(text string) bool { return strings.TrimSpace(text) == "" }
