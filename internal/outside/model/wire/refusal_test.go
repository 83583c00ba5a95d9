package wire

import (
	"net/http"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"github.com/deskmate/deskmate/internal/outside/model"
)

func TestSortingRefusals(t *testing.T) {
	tests := map[model.ErrorKind][]struct {
		status int
		body   string
	}{
		model.BadKey: {
			{401, ``},
			{401, `{"detail":"Unauthorized"}`},
			{403, `{"type":"error","error":{"type":"permission_error"}}`},
			{400, `[{"error":{"code":400,"details":[{"reason":"API_KEY_INVALID"}]}}]`},
		},
		model.OutOfCredit: {
			{402, ``},
			{429, `{"error":{"type":"insufficient_quota","code":null}}`},
			{429, `{"error":{"code":"project_spend_limit_exceeded"}}`},
			{429, `{"error":{"type":"rate_limit_error","details":{"error_code":"enforced_spend_limit_reached"}}}`},
			{429, `{"error":{"code":"1113"}}`},
			{400, `{"error":{"type":"invalid_request_error","message":"Your credit balance is too low."}}`},
			{400, `{"error":{"code":"Arrearage"}}`},
			{400, `{"error":{"code":400,"status":"FAILED_PRECONDITION"}}`},
			{429, `{"error":{"details":[{},{"violations":[{"quotaId":"TokensPerMinute"},{"quotaId":"RequestsPerDayPerProject"}]}]}}`},
			{403, `{"error":{"message":"Key limit exceeded"}}`},
			{412, `{"error":"The account is suspended for reaching its monthly spending limit."}`},
		},
		model.RateLimited: {
			{429, `<html>Slow down</html>`},
			{429, `{"error":{"message":"Check your billing details.","details":[{"violations":[{"quotaId":"TokensPerMinute"}]}]}}`},
			{429, `{"error":{"code":"insufficient_quota","message":"Allocated quota exceeded."}}`},
			{200, `{"error":{"type":"rate_limit_error"}}`},
		},
		model.TooLong: {
			{400, `{"error":{"code":"context_length_exceeded"}}`},
			{400, `{"error":{"message":"prompt is too long: 9 tokens > 8 maximum"}}`},
			{400, `{"object":"error","message":"This model's maximum context length is 8 tokens."}`},
			{400, `{"error":{"message":"Provider returned error","metadata":{"raw":"prompt is too long"}}}`},
			{403, `{"error":{"message":"The input is longer than the model's context length."}}`},
			{500, `{"error":"the request exceeds the available context size"}`},
			{413, `<html>Too large</html>`},
			{400, `{"error":{"message":"The input token count (9) exceeds the maximum number of tokens allowed (8)."}}`},
			{400, `{"message":"Prompt contains 9 tokens, too large for model with 8 maximum context length"}`},
			{400, `{"error":{"message":"Please reduce the length of the messages or completion."}}`},
			{400, `{"error":{"message":"Range of input length should be [1, 8]"}}`},
			{400, `{"error":{"code":"1261"}}`},
			{400, `{"error":"The number of tokens to keep is greater than the context length"}`},
			{429, `{"error":{"code":"rate_limit_exceeded","message":"Request too large for tiny on tokens per min"}}`},
		},
		model.BadSetup: {
			{404, `404 page not found`},
			{405, ``},
			{400, `{"error":{"status":"FAILED_PRECONDITION","message":"User location is not supported for the API use."}}`},
			{403, `<html>Blocked</html>`},
			{400, `<html>Plain HTTP sent to an HTTPS port</html>`},
			{403, `{"error":{"code":"model_not_found"}}`},
			{400, `{"error":{"message":"tiny does not support tools"}}`},
			{200, `{"error":"Unexpected endpoint or method."}`},
		},
		model.Unavailable: {
			{408, ``},
			{502, `<html>Bad gateway</html>`},
			{529, `{"error":{"type":"overloaded_error"}}`},
			{400, `{"error":{"type":"invalid_request_error","code":"tool_use_failed"}}`},
			{200, `{"error":{"message":"Something broke"}}`},
		},
		model.Rejected: {
			{400, `{"error":{"message":"Unknown field"}}`},
			{422, `{"message":{"detail":[{"msg":"Extra inputs"}]}}`},
			{403, `{"error":{"message":"Your input was flagged."}}`},
			{200, `{"error":{"type":"invalid_request_error"}}`},
		},
	}
	for kind, refusals := range tests {
		for _, test := range refusals {
			assert.Equal(t, kind, parseRefusal(test.status, nil, test.body, time.Time{}).kind(), "%d %s", test.status, test.body)
		}
	}
}

func TestPaymentRequiredWithAWaitIsARateLimit(t *testing.T) {
	assert.Equal(t, model.RateLimited, parseRefusal(402, http.Header{"Retry-After": {"3"}}, "", time.Time{}).kind())
}

func TestRetryAfter(t *testing.T) {
	now := time.Date(2027, 1, 1, 12, 0, 0, 0, time.UTC)
	tests := []struct {
		header, value, body string
		want                time.Duration
	}{
		{"Retry-After", "7", "", 7 * time.Second},
		{"Retry-After", "1.5", "", 1500 * time.Millisecond},
		{"Retry-After", "Fri, 01 Jan 2027 12:02:00 GMT", "", 2 * time.Minute},
		{"Retry-After", "Fri, 01 Jan 2027 11:00:00 GMT", "", 0},
		{"Retry-After", "-4", "", 0},
		{"Retry-After", "soon", "", 0},
		{"Retry-After", "99999999", "", maxRetryAfter},
		{"Retry-After-Ms", "250", "", 250 * time.Millisecond},
		{"Other", "", `{"error":{"details":[{},{"retryDelay":"9s"}]}}`, 9 * time.Second},
	}
	for _, test := range tests {
		refusal := parseRefusal(429, http.Header{test.header: {test.value}}, test.body, now)
		assert.Equal(t, test.want, refusal.retryAfter, test)
	}
}
