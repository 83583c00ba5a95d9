package bus

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"
)

func TestPayloadsFitPostgresAndKeepTheirOrder(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		var signals, fitting []Signal
		for _, size := range rapid.SliceOf(rapid.OneOf(rapid.IntRange(0, 3800), rapid.Just(9000))).Draw(t, "sizes") {
			signal := Signal{Topic: "t", Data: strings.Repeat(`"`, size)}
			if signals = append(signals, signal); size < 9000 {
				fitting = append(fitting, signal)
			}
		}
		var sent []Signal
		for _, batch := range pack(signals) {
			payload, err := json.Marshal(envelope{From: strings.Repeat("x", 20), Signals: batch})
			require.NoError(t, err)
			require.Less(t, len(payload), 8000)
			var received struct{ Signals []Signal }
			require.NoError(t, json.Unmarshal(payload, &received))
			sent = append(sent, received.Signals...)
		}
		require.Equal(t, fitting, sent)
	})
}
