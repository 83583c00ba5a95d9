package wire

import (
	"encoding/base64"
	"fmt"

	"github.com/deskmate/deskmate/internal/outside/model"
)

// A Round is a turn of the model with all that answers it. Any of its parts may be missing.
type Round struct {
	Turn    *model.Turn
	Results []*model.ToolResult
	User    string
}

// Rounds groups a conversation.
func Rounds(messages []model.Message) []Round {
	var rounds []Round
	for _, message := range messages {
		if len(rounds) == 0 || message.Assistant != nil || rounds[len(rounds)-1].User != "" {
			rounds = append(rounds, Round{Turn: message.Assistant})
		}
		round := &rounds[len(rounds)-1]
		if round.User = message.User; message.ToolResult != nil {
			round.Results = append(round.Results, message.ToolResult)
		}
	}
	return rounds
}

// UserParts is what follows the results, where those can hold only text: their pictures,
// and then what the user said.
func (r Round) UserParts(text func(string) Object, picture func(model.Image) Object) []Object {
	var parts []Object
	for _, result := range r.Results {
		if len(result.Images) > 0 {
			parts = append(parts, text(fmt.Sprintf("Pictures from the result of %s, call %s:", r.ToolOf(result), result.CallID)))
		}
		for _, image := range result.Images {
			parts = append(parts, picture(image))
		}
	}
	if r.User != "" {
		parts = append(parts, text(r.User))
	}
	return parts
}

// ToolOf names the tool that gave a result.
func (r Round) ToolOf(result *model.ToolResult) string {
	if r.Turn != nil {
		for _, call := range r.Turn.Calls {
			if call.ID == result.CallID {
				return call.Name
			}
		}
	}
	return unnamedTool
}

// DataURL is a picture as OpenAI's protocols take it.
func DataURL(image model.Image) string {
	return "data:" + image.MediaType + ";base64," + base64.StdEncoding.EncodeToString(image.Data)
}
