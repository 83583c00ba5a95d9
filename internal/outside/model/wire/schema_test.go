package wire

import (
	"encoding/json"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/deskmate/deskmate/internal/outside/model"
)

func TestSchemasGetAPlainRoot(t *testing.T) {
	for given, want := range map[string]string{
		``: `{"properties":{},"type":"object"}`,
		`{"$schema":"x","properties":{"z":{"anyOf":[]},"a":{}},"required":["z"]}`:    `{"properties":{"z":{"anyOf":[]},"a":{}},"required":["z"],"type":"object"}`,
		`{"properties":{"a":{}},"oneOf":[{"properties":{"b":{}},"required":["b"]}]}`: `{"properties":{"a":{},"b":{}},"type":"object"}`,
	} {
		sent, err := json.Marshal(Schema(model.Tool{Schema: []byte(given)}))
		require.NoError(t, err)
		require.Equal(t, want, string(sent))
	}
}
