package input

import (
	"errors"
	"strings"

	"github.com/danielgtaylor/huma/v2"
)

const maxComplaints = 5

// Complaints puts a schema check's errors into words. It leaves out the values,
// which can be secrets or huge.
func Complaints(errs []error) string {
	var complaints []string
	for _, err := range errs[:min(len(errs), maxComplaints)] {
		if detail, ok := errors.AsType[*huma.ErrorDetail](err); !ok {
			complaints = append(complaints, err.Error())
		} else if field := FieldOf(err); field == "" {
			complaints = append(complaints, detail.Message)
		} else {
			complaints = append(complaints, field+": "+detail.Message)
		}
	}
	return strings.Join(complaints, "; ")
}

// FieldOf returns the field that a schema check's error is about, if any.
func FieldOf(err error) string {
	detail, ok := errors.AsType[*huma.ErrorDetail](err)
	if !ok || detail.Location == "body" {
		return ""
	}
	return Shorten(strings.TrimPrefix(strings.TrimPrefix(detail.Location, "body."), "query."), 100)
}
