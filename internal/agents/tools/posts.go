package tools

import (
	"cmp"
	"context"

	"github.com/deskmate/deskmate/internal/agents/place"
	"github.com/deskmate/deskmate/internal/agents/run"
	"github.com/deskmate/deskmate/internal/platform/db"
	"github.com/deskmate/deskmate/internal/platform/fault"
	"github.com/deskmate/deskmate/internal/workspace/board"
)

type commentArguments struct {
	Ref     string `json:"ref"`
	Body    string `json:"body"`
	ReplyTo string `json:"reply_to,omitempty"`
}

type pageCommentArguments struct {
	ID      string `json:"id"`
	Body    string `json:"body"`
	ReplyTo string `json:"reply_to,omitempty"`
}

type reactArguments struct {
	Emoji string `json:"emoji"`
	ID    string `json:"id,omitempty" doc:"Left out, what woke you"`
	In    string `json:"in,omitempty" doc:"A card, channel or page; left out, here"`
}

type deleteArguments struct {
	ID string `json:"id"`
	In string `json:"in,omitempty" doc:"As in react"`
}

func commentOnCard(ctx context.Context, call *run.Call, arguments commentArguments) (run.Outcome, error) {
	card, err := board.GetCard(ctx, call.Tx, call.Actor, arguments.Ref)
	if err != nil {
		return run.Outcome{}, err
	}
	at := place.OfCard(card.CardSummary)
	at.ThreadID = arguments.ReplyTo
	outcome, err := say(ctx, call, at, "Commented on", "Comment on", arguments.Body)
	if err != nil {
		return run.Outcome{}, err
	}
	return outcome, call.LookAt(ctx, card.CardSummary, 0)
}

func commentOnPage(ctx context.Context, call *run.Call, arguments pageCommentArguments) (run.Outcome, error) {
	return say(ctx, call, place.Address{PageID: arguments.ID, ThreadID: arguments.ReplyTo}, "Commented on", "Comment on", arguments.Body)
}

// say posts at an address. The deed is worded once as done and once as proposed.
func say(ctx context.Context, call *run.Call, at place.Address, did, toDo, body string) (run.Outcome, error) {
	name, err := visit(ctx, call, at)
	if err != nil {
		return run.Outcome{}, err
	}
	if body, err = place.Tame(ctx, call.Tx, body); err != nil {
		return run.Outcome{}, err
	}
	post, err := place.At(at).Say(ctx, call.Tx, call.Actor, body)
	return posted(did+" "+name, toDo+" "+name, post), err
}

func posted(summary, title string, post place.Post) run.Outcome {
	outcome := done(summary, post.Path)
	outcome.Result += " Its id is " + post.ID + "."
	outcome.Proposal = propose(title, nil, []field{{"Text", post.Body}})
	return outcome
}

// visit returns a place's name, and notes it as read.
func visit(ctx context.Context, call *run.Call, at place.Address) (string, error) {
	if place.At(at) == nil {
		return "", fault.NotFound("That card, channel or page")
	}
	name, scope, err := place.At(at).Name(ctx, call.Tx, call.Actor)
	if err != nil {
		return name, err
	}
	return name, readAt(ctx, call, place.At(at).Path(), scope)
}

func react(ctx context.Context, call *run.Call, arguments reactArguments) (run.Outcome, error) {
	at, name, err := placeNamed(ctx, call, arguments.In)
	if err != nil {
		return run.Outcome{}, err
	}
	if arguments.In == "" {
		arguments.ID = cmp.Or(arguments.ID, db.Text(call.TriggerPostID))
	}
	outcome := done("Reacted with "+arguments.Emoji+" in "+name, place.At(at).Path())
	outcome.Proposal = propose("React in "+name, nil, []field{{"Reaction", arguments.Emoji}})
	return outcome, place.At(at).React(ctx, call.Tx, call.Actor, arguments.ID, arguments.Emoji)
}

func deletePost(ctx context.Context, call *run.Call, arguments deleteArguments) (run.Outcome, error) {
	at, name, err := placeNamed(ctx, call, arguments.In)
	if err != nil {
		return run.Outcome{}, err
	}
	post, err := place.At(at).Post(ctx, call.Tx, call.Actor, arguments.ID)
	if err != nil {
		return run.Outcome{}, err
	}
	outcome := done("Deleted what it wrote in "+name, post.Path)
	outcome.Proposal = propose("Delete what it wrote in "+name, []field{{"Text", post.Body}}, []field{{"Text", ""}})
	return outcome, place.At(at).Remove(ctx, call.Tx, call.Actor, post.ID)
}

// placeNamed returns the run's own place for an empty name.
func placeNamed(ctx context.Context, call *run.Call, name string) (at place.Address, label string, err error) {
	if at = call.Place(); name != "" {
		if at, err = place.Find(ctx, call.Tx, call.Actor, name); err != nil {
			return at, "", err
		}
	}
	label, err = visit(ctx, call, at)
	return at, label, err
}
