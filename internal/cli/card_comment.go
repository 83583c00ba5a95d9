package cli

import (
	"context"

	"github.com/spf13/cobra"

	"github.com/deskmate/deskmate/internal/agents/run"
	"github.com/deskmate/deskmate/internal/cli/client"
	"github.com/deskmate/deskmate/internal/workspace/board"
)

type commentWithReceipts struct {
	board.Comment
	Receipts []run.Receipt `json:"receipts,omitempty"`
}

func cardCommentCommand(s *session) *cobra.Command {
	var wanted board.NewComment
	command := &cobra.Command{
		Use: "comment REF", Short: "Comment on a card",
		Example: `  deskmate card comment ORB-4 --body "@ada please add the prices"
  git log -5 --oneline | deskmate card comment ORB-4`,
	}
	command.RunE = s.withTeam(func(ctx context.Context, t team, args []string) (err error) {
		if !command.Flags().Changed("body") && stdinIsTerminal() {
			return mistake("give the comment with --body, or on standard input")
		}
		if wanted.Body, err = textOrStdin(ctx, wanted.Body); err != nil {
			return err
		}
		comment, err := client.Post[board.Comment](ctx, s.api.In("cards", args[0], "comments"), wanted)
		if err != nil {
			return err
		}
		receipts := s.receipts(ctx, comment.ID)
		s.print(commentWithReceipts{comment, receipts}, func() {
			s.out.Line("Commented on %v.", args[0])
			s.printReceipts(t, receipts)
		})
		return nil
	})
	command.Flags().StringVarP(&wanted.Body, "body", "b", fromStdin, "Markdown, or - to read it from standard input")
	command.Flags().StringVar(&wanted.ParentID, "reply-to", "", "the id of a comment whose thread to reply in")
	return command
}
