package cli

import (
	"cmp"
	"context"
	"strings"

	"github.com/spf13/cobra"

	"github.com/deskmate/deskmate/internal/access"
	"github.com/deskmate/deskmate/internal/agents/profile"
	"github.com/deskmate/deskmate/internal/outside/model"
	"github.com/deskmate/deskmate/internal/platform/db"
)

// agentFlags are the settings that adding and updating an agent share. A key has
// no flag, which would show it in the process list and the shell's history.
type agentFlags struct {
	command *cobra.Command

	name, title, role, persona, instructions, accountable string
	provider, model, baseURL                              string
	fallbackProvider, fallbackModel                       string
	tools, askFirst                                       []string
	keyStdin, noKey                                       bool
	maxSteps, concurrentRuns                              int64
}

func addAgentFlags(command *cobra.Command) *agentFlags {
	f, flags := &agentFlags{command: command}, command.Flags()
	flags.StringVar(&f.name, "name", "", "the name that people see")
	flags.StringVar(&f.title, "title", "", "a job title")
	choiceFlag[profile.NewAgent](command, &f.role, "Role", "what it may do")
	flags.StringVar(&f.persona, "persona", "", "take the title, role and instructions from one of 'deskmate agent personas'")
	flags.StringVar(&f.instructions, "instructions", "", "how it is to work, or - to read that from standard input")
	flags.StringVar(&f.accountable, "accountable", "", "the handle of the person who answers for it")
	flags.StringVar(&f.provider, "provider", "", "who hosts the model: "+strings.Join(providerIDs(), ", "))
	flags.StringVar(&f.model, "model", "", "one of 'deskmate provider models', or on Azure a deployment")
	flags.StringVar(&f.baseURL, "base-url", "", "the address, for the azure and custom providers")
	flags.BoolVar(&f.keyStdin, "api-key-stdin", false, "read the API key from standard input, or ask for it on a terminal")
	flags.BoolVar(&f.noKey, "no-api-key", false, "give it no key of its own, so that it uses the workspace's or none")
	flags.Int64Var(&f.maxSteps, "max-steps", 0, "the most model calls in one run")
	flags.Int64Var(&f.concurrentRuns, "concurrent-runs", 0, "the most runs at once")
	flags.StringVar(&f.fallbackModel, "fallback-model", "", "the model to turn to when its own stays out of reach; empty for none")
	flags.StringVar(&f.fallbackProvider, "fallback-provider", "", "who hosts the fallback model, if not its own provider; needs a shared key")
	flags.StringSliceVar(&f.tools, "tools", nil, "its whole list of tools: names from 'deskmate agent tools', all or none")
	flags.StringSliceVar(&f.askFirst, "ask-first", nil, "the writing tools whose changes wait for approval: names, all or none")
	command.MarkFlagsMutuallyExclusive("api-key-stdin", "no-api-key")
	return f
}

// changes holds only what was given.
func (f *agentFlags) changes(ctx context.Context, t team) (changes profile.AgentChanges, err error) {
	if f.keyStdin && f.instructions == fromStdin {
		return changes, mistake("standard input can hold the instructions or the API key, not both")
	}
	if f.fallbackProvider != "" && f.fallbackModel == "" {
		return changes, mistake("--fallback-provider needs --fallback-model")
	}
	if f.instructions, err = textOrStdin(ctx, f.instructions); err != nil {
		return changes, err
	}
	accountableID, err := t.memberID(ctx, f.accountable)
	if err != nil {
		return changes, err
	}
	changes = profile.AgentChanges{
		Name: ifGiven(f.command, "name", f.name), Title: ifGiven(f.command, "title", f.title), Role: ifGiven(f.command, "role", access.Role(f.role)),
		SettingChanges: profile.SettingChanges{
			Instructions: ifGiven(f.command, "instructions", f.instructions), AccountableID: db.Null(accountableID),
			Fallback: ifGiven(f.command, "fallback-model", profile.Fallback{Provider: f.fallbackProvider, Name: f.fallbackModel}),
			Limits: unlessZero(profile.LimitChanges{
				MaxSteps: ifGiven(f.command, "max-steps", f.maxSteps), ConcurrentRuns: ifGiven(f.command, "concurrent-runs", f.concurrentRuns),
			}),
		},
	}
	if changes.Tools, changes.AskFirst, err = f.toolChanges(ctx, t.api); err != nil {
		return changes, err
	}
	if f.persona != "" {
		persona, err := findPersona(ctx, t.api, f.persona)
		if err != nil {
			return changes, err
		}
		changes.Title, changes.Role = cmp.Or(changes.Title, &persona.Title), cmp.Or(changes.Role, &persona.Role)
		changes.Instructions = cmp.Or(changes.Instructions, &persona.Instructions)
	}
	key, err := f.apiKey(ctx)
	changes.Model = unlessZero(profile.ModelChoice{Provider: f.provider, Name: f.model, BaseURL: ifGiven(f.command, "base-url", f.baseURL), APIKey: key})
	return changes, err
}

// apiKey also asks when the provider or the address is new, since a stored key
// does not move. It returns nil to leave the key as it is.
func (f *agentFlags) apiKey(ctx context.Context) (*string, error) {
	if f.noKey {
		return new(""), nil
	}
	if f.keyStdin {
		key, err := readSecret(ctx, "API key")
		return &key, err
	}
	if f.provider+f.baseURL == "" || f.provider == profile.ScriptedProvider || !stdinIsTerminal() {
		return nil, nil
	}
	key, err := ask(ctx, "API key (Enter to skip)", hidden)
	return db.Null(key), err
}

func providerIDs() []string {
	return db.Map(model.Providers, func(provider model.Provider) string { return provider.ID })
}

func unlessZero[T comparable](value T) *T {
	if value == *new(T) {
		return nil
	}
	return &value
}
