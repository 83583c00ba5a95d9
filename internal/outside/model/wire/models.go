package wire

import (
	"context"
	"net/http"
	"slices"

	"github.com/tidwall/gjson"
)

func (c *client) Models(ctx context.Context) ([]string, error) {
	if c.HasDeployments {
		return []string{}, nil
	}
	ids := []string{}
	err := c.exchange(ctx, http.MethodGet, c.address("models", c.protocol.ModelsQuery), nil, listLimits, func(answer *answer) error {
		body, err := c.readJSON(answer)
		if err != nil {
			return err
		}
		listed, isList := c.protocol.Models(body)
		if !isList {
			return c.wrongProtocol("JSON that is not a list of models")
		}
		ids = append(ids, listed...)
		return nil
	})
	if err != nil {
		return nil, err
	}
	slices.Sort(ids)
	return slices.Compact(ids), nil
}

// ModelsInData reads a list in OpenAI's form, or one that is a bare array.
func ModelsInData(body gjson.Result) (ids []string, isList bool) {
	if !body.IsArray() {
		body = body.Get("data")
	}
	for _, entry := range body.Array() {
		if id := entry.Get("id").String(); id != "" && mayCallTools(entry) {
			ids = append(ids, id)
		}
	}
	return ids, body.Exists()
}

// mayCallTools heeds what Mistral, OpenRouter and Together say of a model, in that order.
func mayCallTools(entry gjson.Result) bool {
	parameters := entry.Get("supported_parameters")
	return entry.Get("capabilities.function_calling").Type != gjson.False &&
		(!parameters.IsArray() || parameters.Get(`#(=="tools")`).Exists()) &&
		!slices.Contains([]string{"embedding", "image", "video", "audio", "transcribe", "moderation", "rerank"}, entry.Get("type").Str)
}
