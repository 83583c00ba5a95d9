package tools

import (
	"cmp"
	"context"

	"github.com/deskmate/deskmate/internal/agents/run"
	"github.com/deskmate/deskmate/internal/platform/db"
	"github.com/deskmate/deskmate/internal/platform/input"
	"github.com/deskmate/deskmate/internal/workspace/board"
	"github.com/deskmate/deskmate/internal/workspace/markdown"
	"github.com/deskmate/deskmate/internal/workspace/people"
)

type askArguments struct {
	Question string   `json:"question" maxLength:"4000"`
	Choices  []string `json:"choices,omitempty" maxItems:"6"`
	Person   string   `json:"person,omitempty" doc:"A handle; left out, the person you act for"`
}

func askPerson(ctx context.Context, call *run.Call, arguments askArguments) (run.Outcome, error) {
	person, err := people.MemberByHandle(ctx, call.Tx, call.Actor, cmp.Or(arguments.Person, call.Actor.Requester.Handle))
	if err != nil {
		return run.Outcome{}, err
	}
	var form input.Form
	text := form.Text("question", arguments.Question, board.MaxText)
	choices := db.Map(arguments.Choices, func(choice string) string { return markdown.ImagesAsLinks(form.Line("choices", choice, 200)) })
	if person.ID != call.RequesterID {
		text = "@" + person.Handle + " " + text
	}
	if form.Err() != nil {
		return run.Outcome{}, form.Err()
	}
	question := run.QuestionDetails{Text: markdown.ImagesAsLinks(text), Choices: choices}
	return run.Outcome{Summary: "Asked " + person.Name + " a question"}, call.Ask(ctx, person.ID, question)
}
