package cli

import (
	"cmp"
	"context"

	"github.com/spf13/cobra"

	"github.com/deskmate/deskmate/internal/agents/run"
	"github.com/deskmate/deskmate/internal/cli/client"
	"github.com/deskmate/deskmate/internal/cli/screen"
	"github.com/deskmate/deskmate/internal/platform/db"
	"github.com/deskmate/deskmate/internal/workspace/board"
)

type wholeCard struct {
	board.Card
	Comments []board.Comment `json:"comments"`
	Runs     []run.RunBrief  `json:"runs"`
}

func cardShowCommand(s *session) *cobra.Command {
	return &cobra.Command{
		Use: "show REF", Short: "Show a card with its runs and comments",
		Example: `  deskmate card show ORB-4
  deskmate card show ORB-4 --json | jq -r .description`,
		RunE: s.withTeam(func(ctx context.Context, t team, args []string) (err error) {
			var card wholeCard
			if card.Card, err = client.Get[board.Card](ctx, s.api.In("cards", args[0])); err != nil {
				return err
			}
			if card.Comments, err = client.All[board.Comment](ctx, s.api.In("cards", card.Ref, "comments")); err != nil {
				return err
			}
			if card.Runs, err = client.All[run.RunBrief](ctx, s.api.In("cards", card.Ref, "runs")); err != nil {
				return err
			}
			s.print(card, func() { printCard(s.out, t, card) })
			return nil
		}),
	}
}

func printCard(out *screen.Screen, t team, card wholeCard) {
	column := card.Column.Name
	if card.Archived {
		column += " (archived)"
	}
	out.Line("%v  %v\n", card.Ref, screen.Strong.Text(card.Title))
	out.Fields(append([]screen.Row{
		{"Column", column},
		{"Priority", priorityOf(card.CardSummary)},
		{"Assignee", cmp.Or(t.label(db.Text(card.AssigneeID)), "nobody")},
		{"Created", localTime(card.CreatedAt) + " by " + t.label(card.CreatedByID)},
		{"Updated", localTime(card.UpdatedAt)},
	}, planRows(card.CardSummary)...)...)
	if card.Description != "" {
		out.Line("\n%v (version %v)", screen.Strong.Text("Description"), card.DescriptionVersion)
		out.Paragraphs(indent, card.Description)
	}
	if len(card.Runs) > 0 {
		out.Line("")
		out.Table([]string{"RUN", "STATE", "CREATED", "AGENT"}, db.Map(card.Runs, func(r run.RunBrief) screen.Row {
			return screen.Row{r.ID, stateOf(r.State), localTime(r.CreatedAt), t.runner(r)}
		}))
	}
	printThreads(out, t, card.Comments)
}

func printThreads(out *screen.Screen, t team, comments []board.Comment) {
	replies := map[string][]board.Comment{}
	for _, comment := range comments {
		parentID := db.Text(comment.ParentID)
		replies[parentID] = append(replies[parentID], comment)
	}
	for _, first := range replies[""] {
		printComment(out, t, "", first)
		for _, reply := range replies[first.ID] {
			printComment(out, t, indent+indent, reply)
		}
	}
}

func printComment(out *screen.Screen, t team, margin string, comment board.Comment) {
	author, body := "Deskmate", comment.Body
	if comment.Author != nil {
		author = t.label(comment.Author.ID)
	}
	if comment.Deleted {
		body = "(deleted)"
	}
	out.Line("\n%v%v  %v", margin, screen.Strong.Text(author), screen.Muted.Text(localTime(comment.CreatedAt)+"  "+comment.ID))
	out.Paragraphs(margin+indent, body)
}
