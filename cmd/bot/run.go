package main

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/starshot/starshot/bot"
)

const about = `Starshot answers Kakao's coding-test puzzles, and turns them into games on Discord.
Without a subcommand it serves if there is a token, and otherwise opens the local chat.

PUZZLE is one of: %s.
Settings come from the environment, then from .env; .env.example explains them.`

// exitError ends the process with a status. With no cause, all has been said already.
type exitError struct {
	status int
	cause  error
}

func (e *exitError) Error() string { return fmt.Sprint(e.cause) }

// usageError never quotes an argument, since one may be a token or a password.
func usageError(command *cobra.Command, problem string) error {
	return &exitError{2, fmt.Errorf("%s; see %s --help", problem, command.CommandPath())}
}

// action is what a subcommand does. Its errors end the process with status 1, unless they name another.
type action func(command *cobra.Command, args []string) error

func (a action) run(command *cobra.Command, args []string) error {
	err := a(command, args)
	if _, hasStatus := errors.AsType[*exitError](err); err != nil && !hasStatus {
		return &exitError{1, err}
	}
	return err
}

// run returns nil or an *exitError.
func run(ctx context.Context, args []string, streams bot.Streams) error {
	root := &cobra.Command{
		Use: "bot", Long: fmt.Sprintf(about, strings.Join(bot.Puzzles(), ", ")), Version: versionName(),
		Args: unknownSubcommand, RunE: withConfig(serveOrChat),
		SilenceErrors: true, SilenceUsage: true, SuggestionsMinimumDistance: 2,
	}
	root.AddCommand(subcommands()...)
	root.SetVersionTemplate("starshot {{.Version}}\n")
	root.SetHelpCommand(&cobra.Command{
		Use: "help [SUBCOMMAND]", Short: "Show a subcommand's help", RunE: action(help).run,
	})
	root.SetIn(streams.In)
	root.SetOut(streams.Out)
	root.SetErr(streams.Err)
	args = append([]string{}, args...)
	if len(args) > 0 && (args[0] == "-help" || args[0] == "-version") {
		args[0] = "-" + args[0] // as Go's own tools spell them
	}
	root.SetArgs(args)
	command, err := root.ExecuteContextC(ctx)
	if _, isOurs := errors.AsType[*exitError](err); err != nil && !isOurs {
		// Cobra's own messages quote what was typed.
		return usageError(command, "a flag is unknown or has a bad value, or the number of arguments is wrong")
	}
	return err
}

func unknownSubcommand(root *cobra.Command, args []string) error {
	if len(args) == 0 {
		return nil
	}
	if near := root.SuggestionsFor(args[0]); len(near) > 0 {
		return usageError(root, "unknown subcommand (did you mean "+strings.Join(slices.Compact(near), " or ")+"?)")
	}
	return usageError(root, "unknown subcommand")
}

func help(command *cobra.Command, args []string) error {
	topic, _, err := command.Root().Find(args)
	if err != nil {
		topic = command.Root()
	}
	topic.InitDefaultHelpFlag()
	return topic.Help()
}

func streamsOf(command *cobra.Command) bot.Streams {
	return bot.Streams{In: command.InOrStdin(), Out: command.OutOrStdout(), Err: command.ErrOrStderr()}
}
