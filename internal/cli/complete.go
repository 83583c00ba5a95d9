package cli

import (
	"cmp"
	"context"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/deskmate/deskmate/internal/agents/profile"
	"github.com/deskmate/deskmate/internal/agents/run"
	"github.com/deskmate/deskmate/internal/cli/client"
	"github.com/deskmate/deskmate/internal/cli/screen"
	"github.com/deskmate/deskmate/internal/platform/db"
	"github.com/deskmate/deskmate/internal/platform/input"
	"github.com/deskmate/deskmate/internal/workspace/board"
	"github.com/deskmate/deskmate/internal/workspace/people"
)

// completionTimeout keeps a slow server from freezing the shell.
const completionTimeout = 2 * time.Second

// A completer asks the server for candidates, given the project named so
// far and what has been typed of the word.
type completer func(ctx context.Context, project, typed string) ([]cobra.Completion, error)

// addCompletions goes by the names of a command's arguments and flags.
func (s *session) addCompletions(command *cobra.Command) {
	command.LocalFlags().VisitAll(func(flag *pflag.Flag) {
		complete := s.completionFor(flag.Name)
		if enum, ok := flag.Value.(choice); ok {
			complete = fixed(enum.options)
		}
		if complete != nil {
			_ = command.RegisterFlagCompletionFunc(flag.Name, complete) // Each flag is visited once.
		}
	})
	command.ValidArgsFunction = func(command *cobra.Command, args []string, typed string) ([]cobra.Completion, cobra.ShellCompDirective) {
		if names := argumentNames(command); len(args) < len(names) {
			if complete := s.completionFor(strings.ToLower(names[len(args)])); complete != nil {
				return complete(command, args, typed)
			}
		}
		return nil, cobra.ShellCompDirectiveNoFileComp
	}
}

func (s *session) completionFor(name string) cobra.CompletionFunc {
	switch name {
	case "provider", "fallback-provider":
		return fixed(providerIDs())
	case "persona":
		return fixed(personaIDs(profile.Personas))
	case "project", "add-project", "remove-project":
		return s.fromServer(s.completeProjects)
	case "column":
		return s.fromServer(s.completeColumns)
	case "ref", "card", "after":
		return s.fromServer(s.completeCards)
	case "assignee", "accountable", "member":
		return s.fromServer(s.completeHandles(false))
	case "agent":
		return s.fromServer(s.completeHandles(true))
	case "run":
		return s.fromServer(s.completeRuns)
	default:
		return nil
	}
}

func fixed(options []string) cobra.CompletionFunc {
	return cobra.FixedCompletions(options, cobra.ShellCompDirectiveNoFileComp)
}

// fromServer offers nothing on failure, since a prompt is no place for an error.
func (s *session) fromServer(complete completer) cobra.CompletionFunc {
	return func(command *cobra.Command, args []string, typed string) ([]cobra.Completion, cobra.ShellCompDirective) {
		ctx, cancel := context.WithTimeout(command.Context(), completionTimeout)
		defer cancel()
		project, _ := command.Flags().GetString("project") // Most commands have no such flag.
		if len(args) > 0 && slices.Index(argumentNames(command), "REF") == 0 {
			project, _, _ = strings.Cut(args[0], "-")
		}
		var candidates []cobra.Completion
		if s.connect(ctx) == nil {
			candidates, _ = complete(ctx, project, typed)
		}
		return candidates, cobra.ShellCompDirectiveNoFileComp
	}
}

func (s *session) completeProjects(ctx context.Context, _, _ string) ([]cobra.Completion, error) {
	projects, err := s.projects(ctx)
	return db.Map(projects, func(project board.Project) cobra.Completion { return candidate(project.Key, project.Name) }), err
}

// completeColumns offers a column's category, or its id if an earlier column has
// that. Names would put other people's text on the command line.
func (s *session) completeColumns(ctx context.Context, key, _ string) (candidates []cobra.Completion, err error) {
	if key, err = s.chooseProject(ctx, key); err != nil {
		return nil, err
	}
	project, err := client.Get[board.Project](ctx, s.api.In("projects", key))
	taken := map[board.Category]bool{}
	for _, column := range project.Columns {
		word := string(column.Category)
		if taken[column.Category] {
			word = column.ID
		}
		taken[column.Category] = true
		candidates = append(candidates, candidate(word, column.Name))
	}
	return candidates, err
}

func (s *session) completeCards(ctx context.Context, key, typed string) (_ []cobra.Completion, err error) {
	if typedKey, _, found := strings.Cut(typed, "-"); found {
		key = typedKey
	}
	projects, err := s.projects(ctx)
	var candidates []cobra.Completion
	for _, project := range projects {
		if !strings.HasPrefix(project.Key, strings.ToUpper(cmp.Or(key, typed))) {
			continue
		}
		cards, err := client.List[board.CardSummary](ctx, s.api.In("projects", project.Key, "cards"), db.MaxPageSize)
		if err != nil {
			return candidates, err
		}
		candidates = append(candidates, db.Map(cards.Items, func(card board.CardSummary) cobra.Completion { return candidate(card.Ref, card.Title) })...)
	}
	return candidates, err
}

func (s *session) completeHandles(onlyAgents bool) completer {
	return func(ctx context.Context, _, _ string) ([]cobra.Completion, error) {
		t, err := loadTeam(ctx, s.api)
		members := slices.DeleteFunc(slices.Clone(t.members), func(member people.Member) bool { return onlyAgents && !member.IsAgent })
		return db.Map(members, func(member people.Member) cobra.Completion {
			agent, _ := t.agent(member.ID) // A person is not scripted.
			return candidate(member.Handle, markScripted(member.Name, isScripted(agent)))
		}), err
	}
}

func (s *session) completeRuns(ctx context.Context, _, _ string) ([]cobra.Completion, error) {
	runs, err := client.List[run.Run](ctx, s.api.In("runs"), usualRunLimit)
	return db.Map(runs.Items, func(r run.Run) cobra.Completion {
		return candidate(r.ID, markScripted(r.State, r.Scripted)+": "+input.Shorten(r.Goal, maxListedGoal))
	}), err
}

func candidate(word, description string) cobra.Completion {
	return cobra.CompletionWithDesc(screen.OneLine(word), screen.OneLine(description))
}
