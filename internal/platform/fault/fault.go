// Package fault holds the errors whose messages are fit to show to a person or
// a model. Any other error is internal, and only the log sees its text.
package fault

import (
	"errors"
	"fmt"
)

// Kind says what went wrong, apart from any transport.
type Kind int

// The kinds of fault.
const (
	KindInvalid Kind = iota + 1
	KindUnauthenticated
	KindForbidden
	KindNotFound
	KindConflict
	KindTooOften
)

// An Error is a refusal that names its cause.
type Error struct {
	Kind    Kind
	Message string
	// Field is the input at fault, if there is one.
	Field string
	// Current is the stored thing that a stale write ran into.
	Current any
}

func (e *Error) Error() string { return e.Message }

// Invalid refuses the value of an input field.
func Invalid(field, format string, args ...any) error {
	return &Error{Kind: KindInvalid, Field: field, Message: fmt.Sprintf(format, args...)}
}

// Unauthenticated refuses a caller who has not shown who they are.
func Unauthenticated(message string) error {
	return &Error{Kind: KindUnauthenticated, Message: message}
}

// Forbidden refuses an action on something that the caller may see.
func Forbidden(format string, args ...any) error {
	return &Error{Kind: KindForbidden, Message: fmt.Sprintf(format, args...)}
}

// NotFound reports a thing that is missing or hidden; the two look alike.
func NotFound(thing string) error {
	return &Error{Kind: KindNotFound, Message: fmt.Sprintf("%.100s does not exist, or you may not see it.", thing)}
}

// Conflict refuses a write that does not fit what is stored.
func Conflict(field, format string, args ...any) error {
	return &Error{Kind: KindConflict, Field: field, Message: fmt.Sprintf(format, args...)}
}

// TooOften refuses a caller who must wait.
func TooOften(message string) error {
	return &Error{Kind: KindTooOften, Message: message}
}

// As returns the fault inside err, if there is one.
func As(err error) (*Error, bool) { return errors.AsType[*Error](err) }

// Is reports whether err is a fault of the given kind.
func Is(err error, kind Kind) bool {
	refusal, ok := As(err)
	return ok && refusal.Kind == kind
}
