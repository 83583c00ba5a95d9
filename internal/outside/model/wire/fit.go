package wire

import (
	"unicode"

	"github.com/tidwall/gjson"

	"github.com/deskmate/deskmate/internal/outside/model"
)

const (
	// smallestWindow is just under the least context that servers run with. A lower count
	// is no cut: it leaves out what was cached, or is made up.
	smallestWindow = 2000
	// No tokenizer packs more than about this many into a token, on average.
	digitsPerToken     = 3
	ideographsPerToken = 3
)

// checkFit fails a reply that came with no error, but from a model that ran out of context.
func (c *client) checkFit(request model.Request, draft *Draft) error {
	if draft.Overflowed {
		return failure(model.TooLong, "%s says that the conversation has filled the model's context.", c.Name)
	}
	if !c.Has(CutsPromptSilently) || draft.usage == nil {
		return nil
	}
	read := draft.usage.Input + draft.usage.CachedInput + draft.usage.CacheWrite
	if sent := leastTokens(request); read >= smallestWindow && read < sent {
		return failure(model.TooLong, "%s read only %d tokens of a prompt that has at least %d, and dropped the rest. "+
			"Give the model a longer context; for Ollama, set OLLAMA_CONTEXT_LENGTH.", c.Name, read, sent)
	}
	return nil
}

// leastTokens leaves out what a chat template may: reasoning, and the syntax of tools.
func leastTokens(request model.Request) int64 {
	tokens := leastTokensIn(request.System)
	for _, tool := range request.Tools {
		tokens += leastTokensIn(tool.Description)
	}
	for _, message := range request.Messages {
		tokens += leastTokensIn(message.User)
		if result := message.ToolResult; result != nil {
			tokens += leastTokensIn(result.Text)
		}
		if turn := message.Assistant; turn != nil {
			tokens += leastTokensIn(turn.Text)
			for _, call := range turn.Calls {
				for _, argument := range gjson.Parse(call.Arguments).Map() {
					tokens += leastTokensIn(argument.Str)
				}
			}
		}
	}
	return tokens
}

// leastTokensIn counts words, since tokenizers split between them before they merge.
func leastTokensIn(text string) int64 {
	var words, digits, ideographs int64
	inWord := false
	for _, r := range text {
		wasInWord := inWord
		switch inWord = false; {
		case unicode.IsDigit(r):
			digits++
		case r > unicode.MaxLatin1 && unicode.In(r, unicode.Han, unicode.Hiragana, unicode.Katakana):
			ideographs++
		case unicode.IsLetter(r) || unicode.IsMark(r):
			if inWord = true; !wasInWord {
				words++
			}
		}
	}
	return words + digits/digitsPerToken + ideographs/ideographsPerToken
}
