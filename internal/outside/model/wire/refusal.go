package wire

import (
	"cmp"
	"net/http"
	"slices"
	"strings"
	"time"

	"github.com/tidwall/gjson"

	"github.com/deskmate/deskmate/internal/outside/model"
)

const (
	maxRetryAfter = 24 * time.Hour
	// dailyQuota stands for Gemini's many ids of quotas that last a day.
	dailyQuota = "daily_quota"
)

// A refusal is an error that a provider sent, whatever shape it came in.
type refusal struct {
	status     int
	codes      []string
	message    string
	isPage     bool
	retryAfter time.Duration
}

// A rule matches a refusal that has any of its statuses, codes or phrases.
type rule struct {
	kind     model.ErrorKind
	statuses []int
	codes    []string
	phrases  []string
}

// rules are tried in order. What the body says comes before the status, because
// providers disagree on statuses: an empty account is 400, 402, 403 or 429.
var rules = []rule{
	// Qwen gives a token-rate limit the code that OpenAI gives an empty account.
	{kind: model.RateLimited, phrases: []string{"allocated quota exceeded", "#token-limit"}},
	// Gemini gives this the status of an account without billing.
	{kind: model.BadSetup, phrases: []string{"location is not supported"}},
	{
		kind: model.OutOfCredit,
		codes: []string{
			"insufficient_quota", "credit_balance_exhausted", "organization_usage_limit_exceeded",
			"billing_hard_limit_reached", "billing_not_active", "billing_error",
			"spend_limit_exceeded", "spend_limit_reached", "arrearage", "1113",
			"failed_precondition", dailyQuota, "blocked_api_access",
		},
		phrases: []string{
			"credit balance is too low", "insufficient balance", "api usage limits", "spend limit", "spending limit",
			"spending cap", "credits are depleted", "key limit exceeded",
		},
	},
	{
		kind:  model.TooLong,
		codes: []string{"context_length_exceeded", "exceed_context_size_error", "request_too_large", "1261"},
		phrases: []string{
			"prompt is too long", "prompt too long", "maximum context length", "longer than the model's context length",
			"too large for model with", "reduce the length of the messages", "range of input length should be",
			"prompt exceeds max length", "exceeds the available context size", "exceeds the context window",
			"exceed context limit", "exceeds the maximum number of tokens", "maximum prompt length", "input is too long",
			"greater than the context length", "context length of only", "exceeds the context length", "maximum model length",
			"tokens + `max_new_tokens`",
			// This request alone is over the limit of tokens a minute, so waiting cannot help.
			"request too large for",
		},
		statuses: []int{http.StatusRequestEntityTooLarge},
	},
	{kind: model.BadKey, codes: []string{"invalid_api_key", "authentication_error", "api_key_invalid"}},
	{
		kind:  model.BadSetup,
		codes: []string{"model_not_found", "invalid_model", "not_found_error", "deploymentnotfound", "model_not_available", "model_decommissioned", "1211"},
		phrases: []string{
			"model not exist", "not a valid model", "does not support tools", "unexpected endpoint",
			"--enable-auto-tool-choice", "requires --jinja",
		},
	},
	// The model wrote a bad call, and may do better next time.
	{kind: model.Unavailable, codes: []string{"tool_use_failed"}},
	{kind: model.Rejected, codes: []string{"invalid_prompt", "content_filter", "content_policy_violation"}, phrases: []string{"was flagged"}},

	{kind: model.OutOfCredit, statuses: []int{http.StatusPaymentRequired}},
	{kind: model.BadKey, statuses: []int{http.StatusUnauthorized, http.StatusForbidden}, codes: []string{"permission_error"}},
	{
		kind:     model.RateLimited,
		statuses: []int{http.StatusTooManyRequests},
		codes:    []string{"rate_limit_exceeded", "rate_limit_error", "ratelimitreached", "slow_down"},
	},
	{kind: model.BadSetup, statuses: []int{http.StatusNotFound, http.StatusMethodNotAllowed, http.StatusNotImplemented}},
	// 498 is Groq's word for being out of capacity.
	{kind: model.Unavailable, statuses: []int{http.StatusRequestTimeout, 498}},
}

func (r refusal) kind() model.ErrorKind {
	// OpenRouter answers so while calls in flight hold the credit.
	if r.status == http.StatusPaymentRequired && r.retryAfter > 0 {
		return model.RateLimited
	}
	// A firewall's page says nothing about the key.
	if r.isPage && r.status == http.StatusForbidden {
		return model.BadSetup
	}
	if position := slices.IndexFunc(rules, r.matches); position >= 0 {
		return rules[position].kind
	}
	switch {
	case r.status >= http.StatusInternalServerError:
		return model.Unavailable
	case r.isPage:
		return model.BadSetup
	case r.status >= http.StatusBadRequest || r.hasCode("invalid_request_error"):
		return model.Rejected
	default:
		return model.Unavailable
	}
}

// isLoading recognises a local server that has not finished loading its model.
func (r refusal) isLoading() bool {
	return r.status == http.StatusServiceUnavailable && r.mentions("loading model", "model is loading", "currently loading")
}

func (r refusal) matches(rule rule) bool {
	return slices.Contains(rule.statuses, r.status) || slices.ContainsFunc(rule.codes, r.hasCode) || r.mentions(rule.phrases...)
}

func (r refusal) mentions(phrases ...string) bool {
	message := strings.ToLower(r.message)
	return slices.ContainsFunc(phrases, func(phrase string) bool { return strings.Contains(message, phrase) })
}

// hasCode also matches a code with a scope in front, such as project_spend_limit_exceeded.
func (r refusal) hasCode(code string) bool {
	return slices.ContainsFunc(r.codes, func(own string) bool { return own == code || strings.HasSuffix(own, "_"+code) })
}

// reportsFailure recognises an error that arrives under a successful status.
func reportsFailure(body gjson.Result) bool {
	return nestedError(body).Exists() || body.Get("type").Str == "error" || body.Get("object").Str == "error"
}

func nestedError(body gjson.Result) gjson.Result {
	for _, path := range []string{"error", "response.error", "choices.0.error", "0.error"} {
		if found := body.Get(path); found.Str != "" || found.IsObject() && len(found.Map()) > 0 {
			return found
		}
	}
	return gjson.Result{}
}

func parseRefusal(status int, header http.Header, raw string, now time.Time) refusal {
	parsed := refusal{status: status, retryAfter: retryAfter(header, now)}
	details, isJSON := parseJSON([]byte(raw))
	if !isJSON {
		parsed.isPage = strings.HasPrefix(strings.TrimSpace(raw), "<")
		if !parsed.isPage {
			parsed.message = raw
		}
		return parsed
	}
	if nested := nestedError(details); nested.Exists() {
		details = nested
	}

	parsed.message = cmp.Or(details.Str, details.Get("message").String(), details.Get("detail").String())
	if upstream := details.Get("metadata.raw").String(); upstream != "" {
		parsed.message += ": " + upstream
	}
	for _, path := range []string{"code", "type", "status", "details.error_code", "details.#.reason"} {
		for _, code := range details.Get(path).Array() {
			parsed.codes = append(parsed.codes, strings.ToLower(code.String()))
		}
	}
	if strings.Contains(details.Get("details.#.violations.#.quotaId").Raw, "PerDay") {
		parsed.codes = append(parsed.codes, dailyQuota)
	}
	// An error inside a stream often names the status that it would have had.
	meant := cmp.Or(details.Get("status_code").Int(), details.Get("code").Int())
	if status == http.StatusOK && meant >= 400 && meant < 600 {
		parsed.status = int(meant)
	}
	parsed.retryAfter = cmp.Or(parsed.retryAfter, parseWait(details.Get("details.#.retryDelay|0").Str))
	return parsed
}

func retryAfter(header http.Header, now time.Time) time.Duration {
	value := header.Get("Retry-After")
	if date, err := http.ParseTime(value); err == nil {
		return boundWait(date.Sub(now))
	}
	return cmp.Or(parseWait(header.Get("Retry-After-Ms")+"ms"), parseWait(value+"s"))
}

// parseWait returns zero for anything that is not a duration.
func parseWait(text string) time.Duration {
	wait, _ := time.ParseDuration(text)
	return boundWait(wait)
}

func boundWait(wait time.Duration) time.Duration { return min(max(wait, 0), maxRetryAfter) }
