// Package input cleans and checks what people and models send.
package input

import (
	"regexp"
	"slices"
	"strings"
	"time"
	_ "time/tzdata" // Zones must mean the same on hosts that have no zone files.
	"unicode"
	"unicode/utf8"

	"github.com/deskmate/deskmate/internal/platform/fault"
)

// zoneName keeps out the other files in a host's zone folder, such as localtime.
var zoneName = regexp.MustCompile(`^[A-Z][\w+-]*(/[A-Z][\w+-]*)*$`)

// A Form checks several fields and keeps the first fault.
type Form struct{ err error }

// Err returns the first fault found.
func (f *Form) Err() error { return f.err }

// Require records a fault in field unless ok.
func (f *Form) Require(ok bool, field, format string, args ...any) {
	if !ok && f.err == nil {
		f.err = fault.Invalid(field, format, args...)
	}
}

// Line returns value as one line that is not empty.
func (f *Form) Line(field, value string, limit int) string {
	value = f.OptionalLine(field, value, limit)
	f.Require(value != "", field, "The %s cannot be empty.", spoken(field))
	return value
}

// OptionalLine returns value trimmed, with spaces for its control characters.
func (f *Form) OptionalLine(field, value string, limit int) string {
	value = strings.Map(func(r rune) rune {
		if unicode.IsControl(r) {
			return ' '
		}
		return r
	}, Storable(value))
	return f.OptionalText(field, strings.TrimSpace(value), limit)
}

// Text returns value, which must hold more than white space.
func (f *Form) Text(field, value string, limit int) string {
	value = f.OptionalText(field, value, limit)
	f.Require(strings.TrimSpace(value) != "", field, "The %s cannot be empty.", spoken(field))
	return value
}

// OptionalText returns value, which may be at most limit characters long.
func (f *Form) OptionalText(field, value string, limit int) string {
	value = Storable(value)
	if len(value) > limit {
		length := utf8.RuneCountInString(value)
		f.Require(length <= limit, field, "The %s is %d characters long; the limit is %d.", spoken(field), length, limit)
	}
	return value
}

// TimeZone returns an IANA zone name; an empty one means UTC.
func (f *Form) TimeZone(field, name string) string {
	if name == "" {
		return "UTC"
	}
	_, err := time.LoadLocation(name)
	f.Require(err == nil && name != "Local" && zoneName.MatchString(name), field, "%.60q is not a time zone. Use a name such as Europe/Paris.", name)
	return name
}

// OneOf returns value, which must be among the choices.
func OneOf[T ~string](f *Form, field string, value T, choices []T) T {
	if !slices.Contains(choices, value) {
		names := make([]string, len(choices))
		for i, choice := range choices {
			names[i] = string(choice)
		}
		f.Require(false, field, "The %s must be one of %s, not %.60q.", spoken(field), strings.Join(names, ", "), value)
	}
	return value
}

// Storable returns text without what PostgreSQL refuses: NUL and broken UTF-8.
func Storable(text string) string {
	if !utf8.ValidString(text) {
		text = strings.ToValidUTF8(text, "\uFFFD")
	}
	return strings.ReplaceAll(text, "\x00", "")
}

// Shorten cuts text to at most limit characters, the last being an ellipsis.
func Shorten(text string, limit int) string {
	count, cut := 0, 0
	for at := range text {
		if count++; count == limit {
			cut = at
		} else if count > limit {
			return text[:cut] + "…"
		}
	}
	return text
}

func spoken(field string) string { return strings.NewReplacer("_", " ", ".", " ").Replace(field) }
