package wire_test

import (
	"fmt"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/jonboulle/clockwork"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/deskmate/deskmate/internal/outside/model"
	"github.com/deskmate/deskmate/internal/outside/model/chat"
	"github.com/deskmate/deskmate/internal/outside/model/wire"
	"github.com/deskmate/deskmate/internal/outside/model/wire/wiretest"
)

func TestAServerThatIsLoadingItsModelIsWaitedFor(t *testing.T) {
	for loading, answers := range map[time.Duration]bool{4 * time.Minute: true, time.Hour: false} {
		clock := skippingClock{clockwork.NewFakeClock()}
		ready := clock.Now().Add(loading)
		target := wiretest.Target(t, func(w http.ResponseWriter, _ *http.Request) {
			if clock.Now().Before(ready) {
				http.Error(w, `{"error":{"message":"Loading model"}}`, http.StatusServiceUnavailable)
			} else {
				send(w, hi+stop)
			}
		})
		target.Clock = clock
		if _, err := complete(t, target); answers {
			require.NoError(t, err)
		} else {
			assert.Contains(t, wiretest.Failure(t, err, model.Unavailable).Message, "Loading model")
		}
	}
}

// skippingClock passes over a pause at once.
type skippingClock struct{ *clockwork.FakeClock }

func (c skippingClock) After(pause time.Duration) <-chan time.Time {
	defer c.Advance(pause)
	return c.FakeClock.After(pause)
}

func TestAPromptThatWasCutSilently(t *testing.T) {
	words := strings.Repeat("some words ", 3000)
	tests := []struct {
		name, prompt string
		counted      int
		isCut        bool
	}{
		{"half of a small window", words, 2050, true},
		{"all of it", words, 6000, false},
		{"a count below any window", words, 12, false},
		{"text without spaces", strings.Repeat("今日は晴れ", 3000), 4096, true},
		{"text that packs tightly", strings.Repeat("-", 90_000) + strings.Repeat(" ", 90_000), 2050, false},
	}
	for _, test := range tests {
		t.Run(test.name, func(t *testing.T) {
			target := wiretest.Target(t, func(w http.ResponseWriter, _ *http.Request) {
				send(w, hi+wiretest.Events(fmt.Sprintf(`{"usage":{"prompt_tokens":%d}}`, test.counted))+stop)
			})
			target.Quirks = wire.CutsPromptSilently
			reply, err := wire.NewClient(chat.Protocol, target).Complete(t.Context(), model.Request{Messages: []model.Message{{User: test.prompt}}}, nil)
			assert.EqualValues(t, test.counted, reply.Usage.Input)
			if test.isCut {
				assert.Contains(t, wiretest.Failure(t, err, model.TooLong).Message, fmt.Sprintf("read only %d tokens", test.counted))
			} else {
				require.NoError(t, err)
			}
		})
	}
}
