package wire

import (
	"bytes"
	"encoding/json"
	"io"
	"net/http"
	"strings"
	"unicode"

	"github.com/openai/openai-go/v3/packages/ssestream"
	"github.com/tidwall/gjson"

	"github.com/deskmate/deskmate/internal/outside/model"
)

const byteOrderMark = '\uFEFF'

// readReply goes by the body rather than its content type, which servers and
// proxies get wrong in both directions.
func (c *client) readReply(answer *answer, parser Parser, draft *Draft) error {
	switch answer.firstRune() {
	case '{', '[', '<':
		return c.readWhole(answer, parser, draft)
	default:
		return c.readStream(answer, parser, draft)
	}
}

func (c *client) readWhole(answer *answer, parser Parser, draft *Draft) error {
	body, err := c.readJSON(answer)
	if err != nil {
		return err
	}
	parser.Whole(body)
	if err := c.checkDraft(draft); err != nil {
		return err
	}
	if draft.Finish == "" {
		return c.wrongProtocol("JSON that is not a model's reply")
	}
	return nil
}

func (c *client) readJSON(answer *answer) (gjson.Result, error) {
	if answer.firstRune() == '<' {
		return gjson.Result{}, c.wrongProtocol("a web page")
	}
	raw, err := io.ReadAll(answer.body)
	body, isJSON := parseJSON(raw)
	switch {
	case answer.meter.exceeded():
		return body, c.oversized()
	case err != nil:
		return body, c.brokenOff()
	case !isJSON:
		return body, c.wrongProtocol("something other than JSON")
	case reportsFailure(body):
		return body, c.refused(http.StatusOK, answer.header, body.Raw)
	default:
		return body, nil
	}
}

func (c *client) readStream(answer *answer, parser Parser, draft *Draft) error {
	// Some servers leave out the blank line that ends their last event.
	body := io.MultiReader(answer.body, strings.NewReader("\n\n"))
	events := ssestream.NewDecoder(&http.Response{Body: io.NopCloser(body)})
	isStream := strings.Contains(answer.header.Get("Content-Type"), "event-stream")
	for !draft.Closed && events.Next() && !answer.meter.exceeded() {
		isStream = true
		answer.meter.startEvent()
		if err := c.readEvent(events.Event(), parser, draft); err != nil {
			return err
		}
	}
	switch {
	case answer.meter.exceeded():
		return c.oversized()
	case draft.Finish != "":
		// The turn is whole, and paid for, even if the stream broke after it.
		return nil
	case !isStream && events.Err() == nil:
		return c.wrongProtocol("something other than a model's reply")
	default:
		return c.brokenOff()
	}
}

func (c *client) readEvent(event ssestream.Event, parser Parser, draft *Draft) error {
	data := bytes.TrimSpace(event.Data)
	fields, isJSON := parseJSON(data)
	if isJSON {
		// A failure's event may still hold usage.
		parser.Event(fields)
	}
	switch {
	case event.Type == "error" || reportsFailure(fields):
		return c.refused(http.StatusOK, nil, string(data))
	case string(data) == "[DONE]":
		draft.closeWithoutReason()
	case !isJSON && len(data) > 0 && event.Type != "ping":
		// Skipping it could leave a hole in the text or in a call's arguments.
		return c.unavailable("broke off or garbled its reply")
	}
	return c.checkDraft(draft)
}

func (c *client) checkDraft(draft *Draft) error {
	switch {
	case draft.size > maxDraft:
		return c.oversized()
	case draft.Failure != "":
		return failure(model.Unavailable, "%s could not finish its reply.%s", c.Name, c.saying(draft.Failure))
	default:
		return nil
	}
}

// firstRune skips what may precede the content. It returns 0 if there is none.
func (a *answer) firstRune() rune {
	for {
		first, _, err := a.body.ReadRune()
		if err != nil {
			return 0
		}
		if !unicode.IsSpace(first) && first != byteOrderMark {
			_ = a.body.UnreadRune()
			return first
		}
	}
}

// parseJSON validates with the standard library because that bounds nesting,
// while gjson's own check recurses without limit.
func parseJSON(raw []byte) (parsed gjson.Result, isJSON bool) {
	if !json.Valid(raw) {
		return gjson.Result{}, false
	}
	return gjson.Parse(strings.ToValidUTF8(string(raw), "\uFFFD")), true
}
