package cli

import (
	"cmp"
	"fmt"
	"reflect"
	"slices"
	"strings"

	"github.com/spf13/cobra"
)

// A usageError is a mistake in the command line.
type usageError struct{ error }

func mistake(format string, args ...any) error { return usageError{fmt.Errorf(format, args...)} }

// checkUsage holds a command to its Use line, and marks its mistakes as such.
func checkUsage(command *cobra.Command) {
	command.SetFlagErrorFunc(func(_ *cobra.Command, err error) error { return usageError{err} })
	if command.HasSubCommands() {
		// Cobra would answer a mistyped subcommand with help and a status of 0.
		command.RunE = func(command *cobra.Command, _ []string) error { return command.Help() }
		command.SuggestionsMinimumDistance = 2
	}
	command.Args = func(command *cobra.Command, args []string) error {
		if err := cmp.Or(checkArguments(command, args), command.ValidateFlagGroups()); err != nil {
			return usageError{err}
		}
		return nil
	}
}

func checkArguments(command *cobra.Command, args []string) error {
	if command.HasSubCommands() && len(args) > 0 {
		if alike := command.SuggestionsFor(args[0]); len(alike) > 0 {
			return fmt.Errorf("unknown command %q; did you mean %q?", args[0], alike[0])
		}
		return fmt.Errorf("unknown command %q", args[0])
	}
	names := argumentNames(command)
	if len(args) > len(names) {
		return fmt.Errorf("unexpected argument %q; put quotes around text with spaces", args[len(names)])
	}
	for i, name := range names {
		if i >= len(args) || args[i] == "" {
			return fmt.Errorf("%s is missing", name)
		}
	}
	return nil
}

// tidyHelp blanks what pflag prints after every on/off flag, and keeps the columns.
func tidyHelp(root *cobra.Command) {
	const noise = "[=true|false]"
	cobra.AddTemplateFunc("tidy", strings.NewReplacer(noise, strings.Repeat(" ", len(noise))).Replace)
	root.SetUsageTemplate(strings.ReplaceAll(root.UsageTemplate(), ".FlagUsages", ".FlagUsages | tidy"))
}

func argumentNames(command *cobra.Command) []string { return strings.Fields(command.Use)[1:] }

// A choice is a flag that takes one of a few values.
type choice struct {
	value   *string
	options []string
}

// choiceFlag adds a flag with the values that the API allows for a field of T.
func choiceFlag[T any](command *cobra.Command, value *string, field, purpose string) {
	described, _ := reflect.TypeFor[T]().FieldByName(field)
	options := strings.Split(described.Tag.Get("enum"), ",")
	command.Flags().Var(choice{value, options}, strings.ToLower(field), purpose+": "+strings.Join(options, ", "))
}

func (c choice) Set(value string) error {
	if *c.value = strings.ToLower(value); !slices.Contains(c.options, *c.value) {
		return fmt.Errorf("choose one of %s", strings.Join(c.options, ", "))
	}
	return nil
}

func (c choice) String() string { return *c.value }

func (choice) Type() string { return "string" }

// ifGiven returns nil for a flag that was left out, as a partial update needs.
func ifGiven[T any](command *cobra.Command, flag string, value T) *T {
	if !command.Flags().Changed(flag) {
		return nil
	}
	return &value
}
