package wire_test

import (
	"context"
	"io"
	"log"
	"net/http"
	"net/http/httptest"
	"net/url"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/jonboulle/clockwork"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/deskmate/deskmate/internal/outside/model"
	"github.com/deskmate/deskmate/internal/outside/model/chat"
	"github.com/deskmate/deskmate/internal/outside/model/messages"
	"github.com/deskmate/deskmate/internal/outside/model/wire"
	"github.com/deskmate/deskmate/internal/outside/model/wire/wiretest"
)

var (
	hi   = wiretest.Events(`{"choices":[{"delta":{"content":"Hi"}}]}`)
	stop = wiretest.Events(`{"choices":[{"finish_reason":"stop"}]}`, "[DONE]")
)

func TestAnswersThatAreNotReplies(t *testing.T) {
	tests := []struct {
		name, contentType, body string
		status                  int
		kind                    model.ErrorKind
		says                    string
	}{
		{"web page", "text/html", "\uFEFF\n<!doctype html>", 200, model.BadSetup, "a web page"},
		{"other JSON", "application/json", `{"status":"ok"}`, 200, model.BadSetup, "not a model's reply"},
		{"lines of JSON", "application/x-ndjson", "{}\n{}\n", 200, model.BadSetup, "other than JSON"},
		{"deep JSON", "application/json", strings.Repeat("[", 1<<20), 200, model.BadSetup, "other than JSON"},
		{"text", "text/plain", "It works", 200, model.BadSetup, "other than a model's reply"},
		{"empty stream", "text/event-stream", "", 200, model.Unavailable, "broke off"},
		{"error under 200", "application/json", `{"error":{"code":402,"message":"Pay"}}`, 200, model.OutOfCredit, "“Pay”"},
		{"gateway page", "text/html", "<html>Down</html>", 502, model.Unavailable, "Acme failed to answer (HTTP 502)."},
		{"quoted key", "application/json", `{"error":"No key ` + wiretest.Key + `"}`, 401, model.BadKey, "“No key [hidden]”"},
		{"quoted key in a stream", "text/event-stream", wiretest.Events(`{"error":"` + wiretest.Key + `"}`), 200, model.Unavailable, "“[hidden]”"},
	}
	for _, test := range tests {
		t.Run(test.name, func(t *testing.T) {
			var calls atomic.Int32
			_, err := complete(t, wiretest.Target(t, func(w http.ResponseWriter, _ *http.Request) {
				calls.Add(1)
				w.Header().Set("Content-Type", test.contentType)
				w.WriteHeader(test.status)
				send(w, test.body)
			}))
			assert.Contains(t, wiretest.Failure(t, err, test.kind).Message, test.says)
			assert.EqualValues(t, 1, calls.Load())
		})
	}
}

func TestARateLimitCarriesItsWait(t *testing.T) {
	_, err := complete(t, wiretest.Target(t, func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Retry-After", "12")
		w.WriteHeader(http.StatusTooManyRequests)
	}))
	assert.Equal(t, 12*time.Second, wiretest.Failure(t, err, model.RateLimited).RetryAfter)
}

func TestADroppedConnectionKeepsTheTextSoFar(t *testing.T) {
	reply, err := complete(t, wiretest.Target(t, func(w http.ResponseWriter, _ *http.Request) {
		send(w, hi+`data: {"choi`)
		panic(http.ErrAbortHandler)
	}))
	assert.Equal(t, "Acme broke off its reply.", wiretest.Failure(t, err, model.Unavailable).Message)
	assert.Equal(t, "Hi", reply.Turn.Text)
}

func TestEndlessRepliesAreStopped(t *testing.T) {
	filler := strings.Repeat("x", 1<<15)
	tests := map[string]struct{ opening, repeated string }{
		"text":      {"", wiretest.Events(`{"choices":[{"delta":{"content":"` + filler + `"}}]}`)},
		"arguments": {"", wiretest.Events(`{"choices":[{"delta":{"tool_calls":[{"function":{"arguments":"` + filler + `"}}]}}]}`)},
		"calls":     {"", wiretest.Events(`{"choices":[{"delta":{"tool_calls":[{"function":{"name":"a","arguments":"{}"}}]}}]}`)},
		"one line":  {"data: ", filler},
		"one event": {"", "data: " + filler + "\n"},
		"comments":  {"", ": " + filler + "\n\n"},
		"JSON":      {`{"a":"`, filler},
	}
	for name, test := range tests {
		t.Run(name, func(t *testing.T) {
			_, err := complete(t, wiretest.Target(t, func(w http.ResponseWriter, _ *http.Request) {
				_, err := io.WriteString(w, test.opening)
				for err == nil {
					_, err = io.WriteString(w, test.repeated)
				}
			}))
			assert.Contains(t, wiretest.Failure(t, err, model.Rejected).Message, "too large")
		})
	}
}

func TestSilenceBeforeTheReply(t *testing.T) {
	clock := clockwork.NewFakeClock()
	target := wiretest.Target(t, func(_ http.ResponseWriter, r *http.Request) {
		clock.Advance(10 * time.Minute)
		awaitHangUp(r)
	})
	target.Clock = clock

	_, err := complete(t, target)
	assert.Equal(t, "Acme sent nothing for 10 minutes.", wiretest.Failure(t, err, model.Unavailable).Message)
}

func TestPausesInTheReply(t *testing.T) {
	tests := []struct {
		name   string
		pieces int
		pause  time.Duration
		fails  model.ErrorKind
	}{
		{"slow but alive", 5, 9 * time.Minute, ""},
		{"gone silent", 1, 10 * time.Minute, model.Unavailable},
		{"alive for ever", 14, 9 * time.Minute, model.Rejected},
	}
	for _, test := range tests {
		t.Run(test.name, func(t *testing.T) {
			paused := make(chan struct{})
			target := wiretest.Target(t, func(w http.ResponseWriter, r *http.Request) {
				_, _ = io.Copy(io.Discard, r.Body)
				for range test.pieces {
					send(w, hi)
					<-paused
				}
				if test.fails == "" {
					send(w, stop)
				}
				awaitHangUp(r)
			})
			reply, err := wire.NewClient(chat.Protocol, target).Complete(t.Context(), wiretest.Hello, func(model.Delta) {
				target.Clock.(*clockwork.FakeClock).Advance(test.pause)
				paused <- struct{}{}
			})
			assert.Equal(t, strings.Repeat("Hi", test.pieces), reply.Turn.Text)
			if test.fails == "" {
				require.NoError(t, err)
			} else {
				wiretest.Failure(t, err, test.fails)
			}
		})
	}
}

func TestCancellingReturnsTheContextsError(t *testing.T) {
	target := wiretest.Target(t, func(w http.ResponseWriter, r *http.Request) {
		send(w, hi)
		awaitHangUp(r)
	})
	ctx, cancel := context.WithCancelCause(t.Context())
	reply, err := wire.NewClient(chat.Protocol, target).Complete(ctx, wiretest.Hello, func(model.Delta) { cancel(io.EOF) })
	assert.Equal(t, context.Canceled, err)
	assert.Equal(t, "Hi", reply.Turn.Text)
}

func TestARedirectNeverLeavesTheSite(t *testing.T) {
	elsewhere := httptest.NewServer(http.HandlerFunc(func(http.ResponseWriter, *http.Request) {
		t.Error("the redirect was followed")
	}))
	defer elsewhere.Close()

	for _, protocol := range []wire.Protocol{chat.Protocol, messages.Protocol} {
		for _, status := range []int{http.StatusFound, http.StatusTemporaryRedirect} {
			redirect := http.RedirectHandler(elsewhere.URL+"/v2?key="+wiretest.Key, status)
			client := wire.NewClient(protocol, wiretest.Target(t, redirect.ServeHTTP))

			_, err := client.Complete(t.Context(), wiretest.Hello, nil)
			assert.Contains(t, wiretest.Failure(t, err, model.BadSetup).Message, "redirects to "+elsewhere.URL+"/v2,")
			_, err = client.Models(t.Context())
			wiretest.Failure(t, err, model.BadSetup)
		}
	}
}

func TestARedirectWithinTheSiteIsFollowed(t *testing.T) {
	reply, err := complete(t, wiretest.Target(t, func(w http.ResponseWriter, r *http.Request) {
		if r.URL.Path != "/moved" {
			http.Redirect(w, r, "/moved", http.StatusPermanentRedirect)
			return
		}
		send(w, hi+stop)
	}))
	require.NoError(t, err)
	assert.Equal(t, "Hi", reply.Turn.Text)
}

func TestUnreachableAddresses(t *testing.T) {
	plain := wiretest.Target(t, func(http.ResponseWriter, *http.Request) { panic(http.ErrAbortHandler) })
	selfSigned := httptest.NewUnstartedServer(http.NotFoundHandler())
	selfSigned.Config.ErrorLog = log.New(io.Discard, "", 0)
	selfSigned.StartTLS()
	defer selfSigned.Close()
	stopped := httptest.NewServer(http.NotFoundHandler())
	stopped.Close()

	tests := []struct {
		scheme, host string
		kind         model.ErrorKind
		says         string
	}{
		{"http", stopped.Listener.Addr().String(), model.Unavailable, "the connection was refused"},
		{"http", plain.BaseURL.Host, model.Unavailable, "it closed the connection"},
		{"https", plain.BaseURL.Host, model.BadSetup, "it speaks plain HTTP"},
		{"https", selfSigned.Listener.Addr().String(), model.BadSetup, "its certificate is not trusted"},
	}
	for _, test := range tests {
		target := plain
		target.BaseURL = &url.URL{Scheme: test.scheme, Host: test.host, Path: "/v1"}
		_, err := complete(t, target)
		assert.Contains(t, wiretest.Failure(t, err, test.kind).Message, "Could not reach "+test.host+": "+test.says)
	}
}

func TestModels(t *testing.T) {
	tests := []struct {
		body string
		want []string
	}{
		{`{"data":[{"id":"b"},{"id":"a"},{"id":"b"}]}`, []string{"a", "b"}},
		{`[{"id":"a"}]`, []string{"a"}},
		{`[{"id":"a","type":"embedding"},{"id":"b","capabilities":{"function_calling":false}},{"id":"c","supported_parameters":["seed"]},
			{"id":"d","type":"chat","capabilities":{"function_calling":true},"supported_parameters":["seed","tools"]}]`, []string{"d"}},
		{`{"data":null}`, []string{}},
		{`{"status":"ok"}`, nil},
		{`<html>`, nil},
	}
	for _, test := range tests {
		target := wiretest.Target(t, func(w http.ResponseWriter, _ *http.Request) { send(w, test.body) })
		ids, err := wire.NewClient(chat.Protocol, target).Models(t.Context())
		assert.Equal(t, test.want, ids, test.body)
		if test.want == nil {
			wiretest.Failure(t, err, model.BadSetup)
		}
	}
}

func complete(t *testing.T, target wire.Target) (model.Reply, error) {
	return wire.NewClient(chat.Protocol, target).Complete(t.Context(), wiretest.Hello, nil)
}

func send(w http.ResponseWriter, text string) {
	_, _ = io.WriteString(w, text)
	_ = http.NewResponseController(w).Flush()
}

// awaitHangUp reads the body first, as the server watches the connection only after that.
func awaitHangUp(r *http.Request) {
	_, _ = io.Copy(io.Discard, r.Body)
	<-r.Context().Done()
}
