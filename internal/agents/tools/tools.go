// Package tools holds what agents can do. A tool only translates: the operation
// that it calls is the one that people use, and checks the run's rights itself.
package tools

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"maps"
	"reflect"
	"strings"

	"github.com/danielgtaylor/huma/v2"

	"github.com/deskmate/deskmate/internal/agents/run"
	"github.com/deskmate/deskmate/internal/outside/model"
	"github.com/deskmate/deskmate/internal/platform/fault"
	"github.com/deskmate/deskmate/internal/platform/input"
)

const maxComplaint = 400

// All returns the tools, always in the same order, which providers' caches need.
func All() []run.Tool {
	return []run.Tool{
		define("get_card", "Read a card and its discussion. You were already given the card you were asked on.", getCard),
		define("list_cards", "List a project's cards in board order, without their descriptions.", listCards),
		define("create_card", "Create a card.", createCard),
		define("update_card", "Change, move or reassign a card. Give only the fields to change.", updateCard),
		define("comment_on_card", "Comment on a card. Not for your final reply, which is posted for you.", commentOnCard),
	}
}

// A tool takes arguments of type A, whose struct tags are its schema.
type tool[A any] struct {
	spec     model.Tool
	registry huma.Registry
	schema   *huma.Schema
	act      func(context.Context, *run.Call, A) (run.Outcome, error)
}

func define[A any](name, description string, act func(context.Context, *run.Call, A) (run.Outcome, error)) run.Tool {
	registry := huma.NewMapRegistry("#/$defs/", huma.DefaultSchemaNamer)
	schema := huma.SchemaFromType(registry, reflect.TypeFor[A]())
	spec := model.Tool{Name: name, Description: description, Schema: json.RawMessage(compact(schema))}
	return tool[A]{spec: spec, registry: registry, schema: schema, act: act}
}

func (t tool[A]) Spec() model.Tool { return t.spec }

func (t tool[A]) Run(ctx context.Context, call *run.Call, text string) (run.Outcome, error) {
	arguments, err := t.parse(text)
	if err != nil {
		return run.Outcome{}, fault.Invalid("", "Bad arguments for %s: %s.", t.spec.Name, input.Shorten(err.Error(), maxComplaint))
	}
	return t.act(ctx, call, arguments)
}

func (t tool[A]) parse(text string) (arguments A, err error) {
	var fields map[string]any
	if err := json.Unmarshal([]byte(cmp.Or(strings.TrimSpace(text), "{}")), &fields); err != nil {
		return arguments, errors.New("they are not a valid JSON object")
	}
	// Models often spell out the fields that they mean to leave alone.
	maps.DeleteFunc(fields, func(_ string, value any) bool { return value == nil })
	var result huma.ValidateResult
	huma.Validate(t.registry, t.schema, huma.NewPathBuffer(nil, 0), huma.ModeWriteToServer, fields, &result)
	if len(result.Errors) > 0 {
		return arguments, errors.New(input.Complaints(result.Errors))
	}
	err = json.Unmarshal([]byte(compact(fields)), &arguments)
	return arguments, err
}

// compact writes a value as JSON on one line. Text inside it can thus never pass
// for part of the prompt around it.
func compact(value any) string {
	var text strings.Builder
	encoder := json.NewEncoder(&text)
	encoder.SetEscapeHTML(false)
	_ = encoder.Encode(value) // Tools pass only plain data.
	return strings.TrimSpace(text.String())
}
