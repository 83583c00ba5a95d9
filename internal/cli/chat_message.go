package cli

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"slices"

	"github.com/spf13/cobra"

	"github.com/deskmate/deskmate/internal/agents/run"
	"github.com/deskmate/deskmate/internal/cli/client"
	"github.com/deskmate/deskmate/internal/cli/screen"
	"github.com/deskmate/deskmate/internal/platform/db"
	"github.com/deskmate/deskmate/internal/workspace/chat"
)

func messageCommand(s *session) *cobra.Command {
	command := &cobra.Command{
		Use: "message", Aliases: []string{"messages"}, Short: "Read and send chat messages",
		Example: `  deskmate message list launch
  deskmate message send @pat --body "Lunch?"`,
	}
	command.AddCommand(messageListCommand(s), messageSendCommand(s))
	return command
}

func messageListCommand(s *session) *cobra.Command {
	var threadID string
	var limit uint
	command := &cobra.Command{
		Use: "list CHANNEL", Aliases: []string{"ls"}, Short: "Print the latest messages of a channel, or with an @handle, oldest first",
		Example: `  deskmate message list launch --limit 10
  deskmate message list @pat --json | jq -r '.items[].body'`,
		RunE: s.withTeam(func(ctx context.Context, t team, args []string) error {
			id, err := t.channelID(ctx, args[0])
			if err != nil {
				return err
			}
			page, err := latestMessages(ctx, s.api.In("channels", id, "messages").With("thread_id", threadID), limit)
			if err != nil {
				return err
			}
			s.print(page, func() { printMessages(s, page.Items) })
			if page.PreviousCursor != nil {
				s.notes.Line("There are older messages than these %v. Add --limit 0 to list all.", len(page.Items))
			}
			return nil
		}),
	}
	limitFlag(command, &limit, db.DefaultPageSize)
	command.Flags().StringVar(&threadID, "thread", "", "list the replies to the message with this id")
	return command
}

// latestMessages pages back from the end until it has limit messages, or all for 0.
func latestMessages(ctx context.Context, route client.Route, limit uint) (latest chat.MessagePage, err error) {
	var pages [][]chat.Message
	for left := cmp.Or(limit, math.MaxUint); left > 0 && (pages == nil || latest.PreviousCursor != nil); {
		size := min(left, db.MaxPageSize)
		paged := route.With("around", chat.Latest).With("limit", fmt.Sprint(size)).With("cursor", db.Text(latest.PreviousCursor))
		if latest, err = client.Get[chat.MessagePage](ctx, paged); err != nil {
			return latest, err
		}
		pages, left = append(pages, latest.Items), left-size
	}
	slices.Reverse(pages)
	latest.List = db.Whole(slices.Concat(pages...))
	return latest, nil
}

func printMessages(s *session, messages []chat.Message) {
	if len(messages) == 0 {
		s.notes.Line("No messages.")
	}
	for _, message := range messages {
		facts, body := localTime(message.CreatedAt)+"  "+message.ID, message.Body
		if message.ReplyCount > 0 {
			facts += fmt.Sprint("  replies: ", message.ReplyCount)
		}
		if message.Deleted {
			body = "(deleted)"
		}
		s.out.Line("%v  %v", screen.Strong.Text("@"+message.Author.Handle), screen.Muted.Text(facts))
		s.out.Paragraphs(indent, body)
		for _, file := range message.Files {
			s.out.Line("%vFile: %v  %v", indent, file.Name, screen.Muted.Text(file.ID))
		}
	}
}

type messageWithReceipts struct {
	chat.Message
	Receipts []run.Receipt `json:"receipts,omitempty"`
}

func messageSendCommand(s *session) *cobra.Command {
	var wanted chat.NewMessage
	command := &cobra.Command{
		Use: "send CHANNEL", Short: "Send a message to a channel, or to an @handle",
		Example: `  deskmate message send launch --body "@all we are live"
  git log -5 --oneline | deskmate message send @pat`,
	}
	command.RunE = s.withTeam(func(ctx context.Context, t team, args []string) error {
		if !command.Flags().Changed("body") && stdinIsTerminal() {
			return mistake("give the message with --body, or on standard input")
		}
		id, err := t.channelID(ctx, args[0])
		if err != nil {
			return err
		}
		if wanted.Body, err = textOrStdin(ctx, wanted.Body); err != nil {
			return err
		}
		message, err := client.Post[chat.Message](ctx, s.api.In("channels", id, "messages"), wanted)
		if err != nil {
			return err
		}
		receipts := s.receipts(ctx, message.ID)
		s.print(messageWithReceipts{message, receipts}, func() {
			s.out.Line("Sent %v.", message.ID)
			s.printReceipts(t, receipts)
		})
		return nil
	})
	command.Flags().StringVarP(&wanted.Body, "body", "b", fromStdin, "Markdown, or - to read it from standard input")
	command.Flags().StringVar(&wanted.ThreadID, "thread", "", "the id of a message whose thread to reply in")
	return command
}
