package db

import (
	"database/sql"
	"errors"
	"time"

	"github.com/rs/xid"

	"github.com/deskmate/deskmate/internal/platform/fault"
)

// NewID returns an id that is unique across nodes and instances. Ids grow with
// time, which keeps index writes together; they are not secret.
func NewID() string { return xid.New().String() }

// Time converts a stored time, in milliseconds since 1970.
func Time(millis int64) time.Time { return time.UnixMilli(millis).UTC() }

// OptionalTime converts a stored time that may be NULL.
func OptionalTime(millis *int64) *time.Time {
	if millis == nil {
		return nil
	}
	return new(Time(*millis))
}

// Null returns nil for the empty string, which is stored as NULL.
func Null(text string) *string {
	if text == "" {
		return nil
	}
	return &text
}

// Text returns the empty string for NULL.
func Text(text *string) string {
	if text == nil {
		return ""
	}
	return *text
}

// NoRows reports whether err says that a query found nothing.
func NoRows(err error) bool { return errors.Is(err, sql.ErrNoRows) }

// Missing turns "no rows" into a fault that names the thing looked for.
func Missing(err error, thing string) error {
	if NoRows(err) {
		return fault.NotFound(thing)
	}
	return err
}
