package cli

import (
	"context"

	"github.com/spf13/cobra"

	"github.com/deskmate/deskmate/internal/agents/run"
	"github.com/deskmate/deskmate/internal/cli/client"
	"github.com/deskmate/deskmate/internal/cli/screen"
)

func questionCommand(s *session) *cobra.Command {
	command := &cobra.Command{
		Use: "question", Aliases: []string{"questions"}, Short: "Answer agents' questions",
		Example: `  deskmate question list
  deskmate question answer QUESTION "On Tuesday"`,
	}
	command.AddCommand(questionListCommand(s), questionAnswerCommand(s))
	return command
}

func questionListCommand(s *session) *cobra.Command {
	return &cobra.Command{
		Use: "list", Aliases: []string{"ls"}, Short: "Show the questions that wait for you, oldest first", Example: "  deskmate question list",
		RunE: printEach(s, "questions", printQuestion),
	}
}

func questionAnswerCommand(s *session) *cobra.Command {
	return &cobra.Command{
		Use: "answer QUESTION ANSWER", Short: "Answer a question, so that its run goes on", Example: `  deskmate question answer QUESTION "On Tuesday"`,
		RunE: s.withTeam(func(ctx context.Context, t team, args []string) error {
			answer, err := textOrStdin(ctx, args[1])
			if err != nil {
				return err
			}
			question, err := client.Post[run.Question](ctx, s.api.In("questions", args[0], "answer"), run.QuestionReply{Answer: answer})
			if err == nil {
				s.print(question, func() { s.out.Line("Answered %v.", t.label(question.AgentID)) })
			}
			return err
		}),
	}
}

func printQuestion(out *screen.Screen, t team, question run.Question) {
	out.Line("%v needs an answer  %v", t.label(question.AgentID), askingFacts(t, question.Asking))
	out.Paragraphs(indent, question.Text)
	for _, choice := range question.Choices {
		out.Line("%v- %v", indent, choice)
	}
	if !question.Private {
		out.Line("Your answer is posted where it asked.")
	}
	out.Line("Answer with: deskmate question answer %v ANSWER", question.ID)
}
