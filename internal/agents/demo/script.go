// Package demo holds the sample project and its offline agent, which follows a
// script through the real engine and tools. It is not a language model.
package demo

import (
	"context"
	"encoding/json"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/jonboulle/clockwork"

	"github.com/deskmate/deskmate/internal/agents/run"
	"github.com/deskmate/deskmate/internal/agents/tools"
	"github.com/deskmate/deskmate/internal/outside/model"
	"github.com/deskmate/deskmate/internal/platform/db"
)

const (
	modelName = "scripted demo"
	// wordPause makes a run slow enough to watch.
	wordPause = 45 * time.Millisecond

	disclaimer = "I am a scripted demo, not a language model"
)

var cardGiven = regexp.MustCompile(`(?m)^@\S+ (?:gave you|moved) (([A-Z0-9]+)-\d+).*` + regexp.QuoteMeta(run.WorkOrder) + `$`)

// Script stands in for a model.
type Script struct{ Clock clockwork.Clock }

// Complete says the next line of the script.
func (s Script) Complete(ctx context.Context, request model.Request, onDelta func(model.Delta)) (model.Reply, error) {
	next := nextTurn(request.Messages)
	for word := range strings.SplitAfterSeq(next.Text, " ") {
		if onDelta == nil {
			break
		}
		select {
		case <-ctx.Done():
			return model.Reply{}, ctx.Err()
		case <-s.Clock.After(wordPause):
			onDelta(model.Delta{Text: word})
		}
	}
	return model.Reply{Turn: next, Finish: model.Finished, Usage: &model.Usage{}}, nil
}

// Models lists the one script.
func (Script) Models(context.Context) ([]string, error) { return []string{modelName}, nil }

func nextTurn(messages []model.Message) model.Turn {
	var given []string
	var results []model.ToolResult
	for _, message := range messages {
		if given == nil {
			given = cardGiven.FindStringSubmatch(message.User)
		}
		if message.ToolResult != nil {
			results = append(results, *message.ToolResult)
		}
	}
	if given == nil {
		return model.Turn{Text: disclaimer + ", so I cannot read or answer this. Give me a card to see a run, or add an agent with a real model under Settings."}
	}
	if refused := slices.IndexFunc(results, func(result model.ToolResult) bool { return result.Failed }); refused >= 0 {
		return model.Turn{Text: fmt.Sprintf("%s, and my script has no way around this:\n\n> %s", disclaimer, results[refused].Text)}
	}
	return workCard(given[1], given[2], results)
}

func workCard(ref, projectKey string, results []model.ToolResult) model.Turn {
	switch len(results) {
	case 0:
		return use("I have the card and its discussion. First I will show the team that I have started.",
			"update_card", map[string]string{"ref": ref, "column": "in_progress"})
	case 1:
		return use("Next I will look over the board, to see what else is waiting to be done.",
			"list_cards", map[string]string{"project": projectKey, "column": "todo"})
	case 2:
		return use("This is where a real model would do the work. I can only hand the card over for a person to review.",
			"update_card", map[string]string{"ref": ref, "column": "review"})
	}
	var todo tools.CardPage
	_ = json.NewDecoder(strings.NewReader(results[1].Text)).Decode(&todo) // The call succeeded, so this starts with its result.
	return model.Turn{Text: fmt.Sprintf(`%s is ready for review.

- I moved it to In progress, then to Review. Only a person can move it to Done.
- I read the board. Cards still in Todo: %d.

%s, so I did not do what the card asks. The run was real, though: same tools, same rights, and every step on record. To get real work done, add an agent with your own model under Settings.`,
		ref, todo.Total, disclaimer)}
}

func use(text, tool string, arguments map[string]string) model.Turn {
	encoded, _ := json.Marshal(arguments) // Strings always encode.
	return model.Turn{Text: text, Calls: []model.ToolCall{{ID: db.NewID(), Name: tool, Arguments: string(encoded)}}}
}
