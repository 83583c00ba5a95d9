package tools

import (
	"context"
	"slices"

	"github.com/deskmate/deskmate/internal/agents/place"
	"github.com/deskmate/deskmate/internal/agents/run"
	"github.com/deskmate/deskmate/internal/platform/db"
	"github.com/deskmate/deskmate/internal/platform/fault"
	"github.com/deskmate/deskmate/internal/workspace/chat"
	"github.com/deskmate/deskmate/internal/workspace/people"
)

type readMessagesArguments struct {
	Channel string `json:"channel" doc:"Its id"`
	Thread  string `json:"thread,omitempty" doc:"Its first message's id"`
	Cursor  string `json:"cursor,omitempty"`
}

type sendArguments struct {
	Channel string `json:"channel,omitempty" doc:"Its id"`
	To      string `json:"to,omitempty" doc:"A handle"`
	Thread  string `json:"thread,omitempty"`
	Body    string `json:"body"`
}

type messagesView struct {
	Messages    []postView `json:"messages"`
	OlderCursor string     `json:"older_cursor,omitempty"`
}

func readMessages(ctx context.Context, call *run.Call, arguments readMessagesArguments) (run.Outcome, error) {
	channel, err := chat.Joined(ctx, call.Tx, call.Actor, arguments.Channel)
	if err != nil {
		return run.Outcome{}, err
	}
	at := place.OfChannel(channel)
	name, err := visit(ctx, call, at)
	if err != nil {
		return run.Outcome{}, err
	}
	query := chat.MessageQuery{ThreadID: arguments.Thread, Around: chat.Latest, Paging: db.Paging{Limit: shownPosts, Cursor: arguments.Cursor}}
	messages, err := chat.ListMessages(ctx, call.Tx, call.Actor, channel.ID, query)
	if err != nil {
		return run.Outcome{}, err
	}
	slices.Reverse(messages.Items)
	if arguments.Thread != "" && messages.PreviousCursor == nil {
		first, err := chat.GetMessage(ctx, call.Tx, call.Actor, channel.ID, arguments.Thread)
		if err != nil {
			return run.Outcome{}, err
		}
		if first.ThreadID == nil {
			messages.Items = append(messages.Items, first)
		}
	}
	posts, err := readable(ctx, call, at, db.Map(messages.Items, place.OfMessage), nil)
	view := messagesView{OlderCursor: db.Text(messages.PreviousCursor)}
	var cut bool
	if view.Messages, cut = recent(posts, ""); cut {
		oldest := slices.IndexFunc(messages.Items, func(message chat.Message) bool { return message.ID == view.Messages[0].ID })
		view.OlderCursor = messages.Items[oldest].CursorBefore()
	}
	return run.Outcome{Result: compact(view), Summary: "Read " + name}, err
}

func sendMessage(ctx context.Context, call *run.Call, arguments sendArguments) (run.Outcome, error) {
	if (arguments.Channel == "") == (arguments.To == "") {
		return run.Outcome{}, fault.Invalid("", "Give either channel or to.")
	}
	if arguments.To == "" {
		return say(ctx, call, place.Address{ChannelID: arguments.Channel, ThreadID: arguments.Thread}, "Wrote in", "Write in", arguments.Body)
	}
	person, err := people.MemberByHandle(ctx, call.Tx, call.Actor, arguments.To)
	if err != nil {
		return run.Outcome{}, err
	}
	if person.IsAgent {
		return run.Outcome{}, fault.Invalid("", "To call on another agent, mention it or give it a card.")
	}
	body, err := place.Tame(ctx, call.Tx, arguments.Body)
	if err != nil {
		return run.Outcome{}, err
	}
	message, err := chat.SendDirect(ctx, call.Tx, call.Actor, person.ID, body)
	return posted("Sent a direct message to "+person.Name, "Send a direct message to "+person.Name, place.OfMessage(message)), err
}
