package main

import (
	"cmp"
	"os"
	"os/signal"
	"strconv"
	"syscall"
	"time"

	"github.com/spf13/cobra"

	"github.com/starshot/starshot/bot"
)

const aboutCheck = `FILE holds solution(…) as the judge's editor has it, and ends in .py, .js, .java or .cpp.
COMMAND is started for each case. It reads one line, as bot cases prints them,
and the last line that it prints is its answer.
The exit status is 0 for a pass, 1 for a failure, and 2 if the solution could not be run.`

// judgesLimit is the time that the judge allows for one case.
const judgesLimit = 10 * time.Second

// duration is a flag that also takes a bare number of seconds.
type duration time.Duration

func (d *duration) String() string { return time.Duration(*d).String() }
func (*duration) Type() string     { return "duration" }

func (d *duration) Set(text string) error {
	if _, err := strconv.ParseFloat(text, 64); err == nil {
		text += "s"
	}
	value, err := time.ParseDuration(text)
	*d = duration(value)
	if err == nil && value <= 0 {
		return strconv.ErrRange
	}
	return err
}

func terminalLocale() string {
	return cmp.Or(os.Getenv("LC_ALL"), os.Getenv("LC_MESSAGES"), os.Getenv("LANG"))
}

func checkCommand() *cobra.Command {
	options := bot.CheckOptions{Timeout: judgesLimit, Locale: terminalLocale()}
	command := &cobra.Command{
		Use: "check PUZZLE (FILE | -- COMMAND…)", Short: "Find an input on which your own solution fails", Long: aboutCheck,
		Example: "  bot check archery solution.py\n  bot check dart -- ruby dart.rb",
		RunE:    action(func(command *cobra.Command, args []string) error { return check(command, options, args) }).run,
	}
	command.Flags().Var((*duration)(&options.Timeout), "timeout", "the time allowed for one case")
	command.Flags().BoolVar(&options.All, "all", false, "try every input (dart and archery)")
	command.Flags().BoolVar(&options.JSON, "json", false, "print the result as one JSON object")
	return command
}

func check(command *cobra.Command, options bot.CheckOptions, args []string) error {
	switch dash := command.ArgsLenAtDash(); {
	case dash == 1 && len(args) > 1:
		options.Puzzle = args[0]
		options.Command = args[1:]
	case dash < 0 && len(args) == 2:
		options.Puzzle = args[0]
		options.File = args[1]
	default:
		return usageError(command, "give a puzzle and then a file, or -- and a command")
	}
	ctx, stop := signal.NotifyContext(command.Context(), os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
	defer stop()
	switch passed, err := bot.Check(ctx, options, streamsOf(command)); {
	case err != nil:
		return &exitError{2, err}
	case !passed:
		return &exitError{status: 1}
	}
	return nil
}
