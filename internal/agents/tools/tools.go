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

	"github.com/deskmate/deskmate/internal/access"
	"github.com/deskmate/deskmate/internal/agents/profile"
	"github.com/deskmate/deskmate/internal/agents/run"
	"github.com/deskmate/deskmate/internal/outside/model"
	"github.com/deskmate/deskmate/internal/platform/db"
	"github.com/deskmate/deskmate/internal/platform/fault"
	"github.com/deskmate/deskmate/internal/platform/input"
)

const maxComplaint = 400

// All returns the tools, always in the same order, which providers' caches need.
// Every word here is sent with every call, so each has to earn its place.
func All(database *db.DB) []run.Tool {
	return []run.Tool{
		reading("search", "Find cards, comments, pages, files and messages that hold every word.", searcher{database}.search),
		reading("list", "List projects, channels, members or pages, or your notes or follow-ups.", list),
		reading("get_card", "Read a card and its discussion.", getCard),
		reading("list_cards", "List a project's cards in board order.", listCards),
		writing("create_card", "Create a card.", access.CreateCards, createCard),
		writing("update_card", "Change, move or reassign a card. Give only what changes.", access.EditCards, updateCard),
		writing("comment_on_card", "Comment on a card.", access.Comment, commentOnCard),
		reading("read_page", "Read a wiki page and its comments.", readPage),
		writing("write_page", "Write a wiki page as a draft, or change, file, publish or hand over one that you made.", access.WritePages, writePage),
		writing(importTool, "Make a wiki page of a file: your summary, then its whole text, which is added for you.", access.WritePages, importFile),
		writing("comment_on_page", "Comment on a wiki page.", access.Comment, commentOnPage),
		reading("read_file", "Read a file's text, or look at an image or scan.", readFile),
		reading("read_messages", "Read a channel's or thread's latest messages.", readMessages),
		writing("send_message", "Send a message to a channel, or directly to a person.", access.SendMessages, sendMessage),
		writing("react", "React to a message, card or card comment.", "", react),
		writing("delete_post", "Delete a message or comment of your own.", "", deletePost),
		reading("ask_person", "Ask a question and wait for the answer.", askPerson),
		writing("follow_up", "Have yourself woken here later, or cancel that.", "", followUp),
		writing("keep_note", "Keep a short note for your later runs, or delete one.", "", keepNote),
	}
}

// A tool takes arguments of type A, whose struct tags are its schema.
type tool[A any] struct {
	info     profile.ToolInfo
	spec     model.Tool
	registry huma.Registry
	schema   *huma.Schema
	act      action[A]
}

type action[A any] func(context.Context, *run.Call, A) (run.Outcome, error)

func reading[A any](name, purpose string, act action[A]) run.Tool {
	return define(profile.ToolInfo{Name: name, Purpose: purpose}, act)
}

// writing defines a tool that is offered only to agents whose role has the right that it needs.
func writing[A any](name, purpose string, needs access.Action, act action[A]) run.Tool {
	return define(profile.ToolInfo{Name: name, Purpose: purpose, Writes: true, Needs: needs}, act)
}

func define[A any](info profile.ToolInfo, act action[A]) run.Tool {
	info.Roles = access.AgentRolesWith(info.Needs)
	registry := huma.NewMapRegistry("#/$defs/", huma.DefaultSchemaNamer)
	schema := huma.SchemaFromType(registry, reflect.TypeFor[A]())
	for _, field := range schema.Properties {
		field.Format, field.Nullable = "", false // They would only cost tokens.
	}
	spec := model.Tool{Name: info.Name, Description: info.Purpose, Schema: json.RawMessage(compact(schema))}
	return tool[A]{info: info, spec: spec, registry: registry, schema: schema, act: act}
}

func (t tool[A]) Info() profile.ToolInfo { return t.info }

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
	// Saving drops some characters, which would join up what the checks on a text saw apart.
	for name, value := range fields {
		fields[name] = storable(value)
	}
	var result huma.ValidateResult
	huma.Validate(t.registry, t.schema, huma.NewPathBuffer(nil, 0), huma.ModeWriteToServer, fields, &result)
	if len(result.Errors) > 0 {
		return arguments, errors.New(input.Complaints(result.Errors))
	}
	err = json.Unmarshal([]byte(compact(fields)), &arguments)
	return arguments, err
}

func storable(value any) any {
	switch value := value.(type) {
	case string:
		return input.Storable(value)
	case []any:
		return db.Map(value, storable)
	default:
		return value
	}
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
