package wire_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"strings"
	"testing"

	"github.com/jonboulle/clockwork"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/deskmate/deskmate/internal/outside/model"
	"github.com/deskmate/deskmate/internal/outside/model/chat"
	"github.com/deskmate/deskmate/internal/outside/model/messages"
	"github.com/deskmate/deskmate/internal/outside/model/responses"
	"github.com/deskmate/deskmate/internal/outside/model/wire"
	"github.com/deskmate/deskmate/internal/outside/model/wire/wiretest"
)

// A streamer writes a turn as events, with cut deciding how each text is split.
type streamer func(turn model.Turn, cut func(format, text string) []string) []string

var streamers = map[string]struct {
	protocol wire.Protocol
	stream   streamer
}{
	"chat":      {chat.Protocol, streamChat},
	"responses": {responses.Protocol, streamResponses},
	"messages":  {messages.Protocol, streamMessages},
}

func TestAReplyDoesNotDependOnHowItIsCut(t *testing.T) {
	for name, test := range streamers {
		t.Run(name, rapid.MakeCheck(func(t *rapid.T) {
			turn := drawTurn(t)
			var streamed model.Delta
			reply, err := replay(t, test.protocol, drawStream(t, test.stream, turn), func(delta model.Delta) {
				streamed.Text += delta.Text
				streamed.Reasoning += delta.Reasoning
			})
			require.NoError(t, err)
			reply.Turn.Native = nil
			require.Equal(t, model.Reply{Turn: turn, Finish: model.Finished}, reply)
			require.Equal(t, model.Delta{Text: turn.Text, Reasoning: turn.Reasoning}, streamed)
		}))
	}
}

func TestAStreamThatEndsEarlyYieldsNoCalls(t *testing.T) {
	for name, test := range streamers {
		t.Run(name, rapid.MakeCheck(func(t *rapid.T) {
			turn := drawTurn(t)
			stream := drawStream(t, test.stream, turn)
			end := rapid.IntRange(0, bytes.LastIndexByte(stream, '}')).Draw(t, "end")

			reply, err := replay(t, test.protocol, stream[:end], nil)
			var failure *model.Error
			require.ErrorAs(t, err, &failure)
			require.True(t, failure.Passing(), failure.Message)
			require.Empty(t, reply.Turn.Calls)
			require.True(t, strings.HasPrefix(turn.Text, reply.Turn.Text))
		}))
	}
}

func drawTurn(t *rapid.T) model.Turn {
	turn := model.Turn{Text: rapid.String().Draw(t, "text"), Reasoning: rapid.String().Draw(t, "reasoning")}
	for i := range rapid.IntRange(0, 3).Draw(t, "calls") {
		arguments := "{" + rapid.String().Draw(t, "arguments")
		turn.Calls = append(turn.Calls, model.ToolCall{ID: fmt.Sprint("call", i), Name: "find", Arguments: arguments})
	}
	return turn
}

func drawStream(t *rapid.T, stream streamer, turn model.Turn) []byte {
	events := stream(turn, func(format, text string) (events []string) {
		for _, piece := range drawPieces(t, []rune(text)) {
			events = append(events, fmt.Sprintf(format, quote(string(piece))))
		}
		return events
	})
	separator := rapid.SampledFrom([]string{"\n\n", "\r\n\r\n", "\n\n: still here\n\n"}).Draw(t, "separator")
	return []byte(strings.ReplaceAll(wiretest.Events(events...), "\n\n", separator))
}

func drawPieces[T any](t *rapid.T, whole []T) (pieces [][]T) {
	for len(whole) > 0 {
		size := rapid.IntRange(1, len(whole)).Draw(t, "size")
		pieces, whole = append(pieces, whole[:size]), whole[size:]
	}
	return pieces
}

// replay stands in for the network, which would join the reads that it splits.
func replay(t *rapid.T, protocol wire.Protocol, stream []byte, onDelta func(model.Delta)) (model.Reply, error) {
	var reads []io.Reader
	for _, piece := range drawPieces(t, stream) {
		reads = append(reads, bytes.NewReader(piece))
	}
	client := wire.NewClient(protocol, wire.Target{
		BaseURL: &url.URL{Scheme: "replay", Host: "test"},
		HTTP:    &http.Client{Transport: cannedStream{io.MultiReader(reads...)}},
		Clock:   clockwork.NewFakeClock(),
	})
	return client.Complete(t.Context(), wiretest.Hello, onDelta)
}

type cannedStream struct{ io.Reader }

func (s cannedStream) RoundTrip(*http.Request) (*http.Response, error) {
	header := http.Header{"Content-Type": {"text/event-stream"}}
	return &http.Response{StatusCode: http.StatusOK, Header: header, Body: io.NopCloser(s)}, nil
}

func streamChat(turn model.Turn, cut func(format, text string) []string) []string {
	events := cut(`{"choices":[{"delta":{"reasoning":%s}}]}`, turn.Reasoning)
	events = append(events, cut(`{"choices":[{"delta":{"content":%s}}]}`, turn.Text)...)
	for i, call := range turn.Calls {
		opening := fmt.Sprintf(`{"choices":[{"delta":{"tool_calls":[{"index":%d,`, i)
		events = append(events, opening+fmt.Sprintf(`"id":%q,"function":{"name":%q}}]}}]}`, call.ID, call.Name))
		events = append(events, cut(opening+`"function":{"arguments":%s}}]}}]}`, call.Arguments)...)
	}
	return append(events, `{"choices":[{"finish_reason":"stop"}]}`, "[DONE]")
}

func streamResponses(turn model.Turn, cut func(format, text string) []string) []string {
	events := cut(`{"type":"response.reasoning_summary_text.delta","delta":%s}`, turn.Reasoning)
	events = append(events, cut(`{"type":"response.output_text.delta","delta":%s}`, turn.Text)...)
	for _, call := range turn.Calls {
		events = append(events, cut(`{"type":"response.function_call_arguments.delta","delta":%s}`, call.Arguments)...)
		events = append(events, fmt.Sprintf(
			`{"type":"response.output_item.done","item":{"type":"function_call","call_id":%q,"name":%q,"arguments":%s}}`,
			call.ID, call.Name, quote(call.Arguments)))
	}
	return append(events, `{"type":"response.completed","response":{}}`)
}

func streamMessages(turn model.Turn, cut func(format, text string) []string) (events []string) {
	block := func(index int, start, field, text string) {
		events = append(events, fmt.Sprintf(`{"type":"content_block_start","index":%d,"content_block":%s}`, index, start))
		events = append(events, cut(fmt.Sprintf(`{"type":"content_block_delta","index":%d,"delta":{%q:%%s}}`, index, field), text)...)
	}
	block(0, `{"type":"thinking"}`, "thinking", turn.Reasoning)
	block(1, `{"type":"text"}`, "text", turn.Text)
	for i, call := range turn.Calls {
		block(2+i, fmt.Sprintf(`{"type":"tool_use","id":%q,"name":%q,"input":{}}`, call.ID, call.Name), "partial_json", call.Arguments)
	}
	return append(events, `{"type":"message_delta","delta":{"stop_reason":"end_turn"}}`)
}

func quote(text string) []byte {
	quoted, _ := json.Marshal(text)
	return quoted
}
