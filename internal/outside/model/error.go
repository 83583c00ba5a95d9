package model

import "time"

// An Error is a failed call, sorted by what can be done about it.
type Error struct {
	Kind ErrorKind
	// Message is one or two sentences for a person. It names the cause and
	// never holds the API key.
	Message string
	// RetryAfter is the wait that the provider asked for, if any.
	RetryAfter time.Duration
}

func (e *Error) Error() string { return e.Message }

// ErrorKind sorts failures.
type ErrorKind string

// The kinds of failure.
const (
	BadKey      ErrorKind = "bad_key"
	OutOfCredit ErrorKind = "out_of_credit"
	// BadSetup is a model that does not exist, or an address that is not
	// allowed or does not speak the protocol.
	BadSetup    ErrorKind = "bad_setup"
	RateLimited ErrorKind = "rate_limited"
	// Unavailable is a provider that cannot be reached, is overloaded, falls
	// silent or breaks off its reply.
	Unavailable ErrorKind = "unavailable"
	TooLong     ErrorKind = "too_long"
	// Rejected is any other refusal of this request.
	Rejected ErrorKind = "rejected"
)

// Passing reports whether the same call may succeed later.
func (e *Error) Passing() bool { return e.Kind == RateLimited || e.Kind == Unavailable }

// NeedsMending reports whether every call will fail until a person acts.
func (e *Error) NeedsMending() bool {
	return e.Kind == BadKey || e.Kind == OutOfCredit || e.Kind == BadSetup
}
