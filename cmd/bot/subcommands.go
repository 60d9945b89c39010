package main

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/signal"
	"slices"
	"strconv"
	"strings"
	"syscall"

	"github.com/spf13/cobra"

	"github.com/starshot/starshot/bot"
)

const noToken = `No DISCORD_TOKEN, so this is the local chat. Create an application and its token
at https://discord.com/developers/applications, and set DISCORD_TOKEN in .env.`

func subcommands() []*cobra.Command {
	return []*cobra.Command{
		{Use: "serve", Short: "Run on Discord; needs DISCORD_TOKEN", Args: cobra.NoArgs, RunE: withConfig(serve)},
		// A line may hold "-1", which is no flag.
		{
			Use: "chat ['LINE']", Short: "Open the same chat in this terminal, or answer one line",
			DisableFlagParsing: true, RunE: chat,
		},
		takingPuzzle(&cobra.Command{
			Use: "solve PUZZLE [FILE]", Short: "Answer one input a line, from a file or standard input",
			Args: cobra.RangeArgs(1, 2), RunE: action(solve).run,
		}),
		{Use: "list", Short: "Print the puzzles, with their names and numbers", Args: cobra.NoArgs, RunE: action(list).run},
		takingPuzzle(checkCommand()),
		takingPuzzle(&cobra.Command{
			Use: "cases PUZZLE [N]", Short: "Print N valid inputs (default 1000), the known traps first",
			Args: cobra.RangeArgs(1, 2), RunE: action(cases).run,
		}),
		{
			Use: "doctor", Short: "Check the settings, the application and the database",
			Args: cobra.NoArgs, RunE: action(doctor).run,
		},
		{
			Use: "backup FILE", Short: "Copy the live SQLite database to a new file",
			Args: cobra.ExactArgs(1), RunE: withConfig(backup),
		},
		{
			Use: "copy-db FROM TO", Short: "Copy a whole database into an empty one",
			Args: cobra.ExactArgs(2), RunE: action(copyDB).run,
		},
		{
			Use: "unregister SCOPE", Short: `Remove the commands of one server's id, or the "global" ones`,
			Args: cobra.ExactArgs(1), RunE: withConfig(unregister),
		},
		{Use: "version", Short: "Print the version", RunE: action(printVersion).run},
	}
}

// takingPuzzle lists the puzzles in a subcommand's help, and completes their names.
func takingPuzzle(command *cobra.Command) *cobra.Command {
	command.Long = strings.TrimSpace(
		fmt.Sprintf("%s.\nGAME is one of: %s.\n\n%s", command.Short, strings.Join(bot.Puzzles(), ", "), command.Long))
	command.ValidArgsFunction = func(_ *cobra.Command, args []string, _ string) ([]string, cobra.ShellCompDirective) {
		if len(args) == 0 {
			return bot.Puzzles(), cobra.ShellCompDirectiveNoFileComp
		}
		return nil, cobra.ShellCompDirectiveDefault
	}
	return command
}

func withConfig(use func(*cobra.Command, bot.Config, []string) error) func(*cobra.Command, []string) error {
	return action(func(command *cobra.Command, args []string) error {
		lookup, err := readSettings()
		if err != nil {
			return err
		}
		config, err := bot.LoadConfig(lookup)
		if err != nil {
			return err
		}
		return use(command, config, args)
	}).run
}

func serve(command *cobra.Command, config bot.Config, _ []string) error {
	return bot.Serve(untilSignal(command.Context()), config, streamsOf(command))
}

func serveOrChat(command *cobra.Command, config bot.Config, _ []string) error {
	if config.HasToken() {
		return serve(command, config, nil)
	}
	command.PrintErrln(noToken)
	return bot.Chat(untilSignal(command.Context()), config, streamsOf(command))
}

func chat(command *cobra.Command, args []string) error {
	if slices.Contains(args, "--help") || slices.Contains(args, "-h") {
		return command.Help()
	}
	return withConfig(func(command *cobra.Command, config bot.Config, args []string) error {
		if len(args) > 0 {
			return bot.ChatOnce(command.Context(), config, streamsOf(command), strings.Join(args, " "))
		}
		return bot.Chat(untilSignal(command.Context()), config, streamsOf(command))
	})(command, args)
}

func solve(command *cobra.Command, args []string) error {
	in := command.InOrStdin()
	if len(args) == 2 && args[1] != "-" {
		file, err := os.Open(args[1])
		if err != nil {
			return withoutPath(err)
		}
		defer file.Close()
		in = file
	}
	return withoutPath(bot.Solve(args[0], in, command.OutOrStdout()))
}

// withoutPath keeps a file's name out of an error, since what was typed there may be a secret.
func withoutPath(err error) error {
	if failed, ok := errors.AsType[*fs.PathError](err); ok {
		return fmt.Errorf("cannot %s the file: %w", failed.Op, failed.Err)
	}
	return err
}

func cases(command *cobra.Command, args []string) error {
	count, err := strconv.Atoi(append(args, "1000")[1])
	if err != nil || count < 0 {
		return usageError(command, "the count must be a whole number")
	}
	return bot.Cases(args[0], count, command.OutOrStdout())
}

func list(command *cobra.Command, _ []string) error {
	return bot.List(terminalLocale(), command.OutOrStdout())
}

func doctor(command *cobra.Command, _ []string) error {
	lookup, err := readSettings()
	if err != nil {
		return err
	}
	return bot.Doctor(command.Context(), lookup, command.OutOrStdout())
}

// done says so, unless the work failed.
func done(command *cobra.Command, err error, format string, args ...any) error {
	if err == nil {
		_, err = fmt.Fprintf(command.OutOrStdout(), format+"\n", args...)
	}
	return withoutPath(err)
}

func backup(command *cobra.Command, config bot.Config, args []string) error {
	ctx, stop := signal.NotifyContext(command.Context(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	return done(command, bot.Backup(ctx, config, args[0]), "Wrote %s", args[0])
}

func copyDB(command *cobra.Command, args []string) error {
	if _, err := readSettings(); err != nil { // for PGPASSWORD
		return err
	}
	rows, err := bot.CopyDB(command.Context(), args[0], args[1])
	return done(command, err, "Copied %d rows.", rows)
}

func unregister(command *cobra.Command, config bot.Config, args []string) error {
	return done(command, bot.Unregister(command.Context(), config, args[0]), "The commands are removed.")
}

func printVersion(command *cobra.Command, _ []string) error {
	return done(command, nil, "starshot %s", versionName())
}
