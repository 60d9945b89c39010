// Command bot is Starshot: a Discord bot, the same chat in a terminal, and a checker for your own solutions.
package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"runtime/debug"
	"syscall"
	"time"

	"github.com/spf13/cobra"

	"github.com/starshot/starshot/bot"
)

// shutdownGrace is how long work in flight may take after a signal. Every answered move is committed already.
const shutdownGrace = 4500 * time.Millisecond

// version is set when a release is built.
var version string

func main() {
	if os.Getenv("GOGC") == "" {
		debug.SetGCPercent(200) // the heap is tiny, so a few megabytes more halve the collections
	}
	cobra.MousetrapHelpText = "" // on Windows, a double click should open the chat
	err := run(context.Background(), os.Args[1:], bot.Streams{In: os.Stdin, Out: os.Stdout, Err: os.Stderr})
	if exit, failed := errors.AsType[*exitError](err); failed {
		if exit.cause != nil {
			fmt.Fprintln(os.Stderr, "bot:", exit.cause)
		}
		os.Exit(exit.status)
	}
}

// untilSignal returns a context that ends at an interrupt or SIGTERM. The process then has shutdownGrace to end.
func untilSignal(parent context.Context) context.Context {
	ctx, stop := signal.NotifyContext(parent, os.Interrupt, syscall.SIGTERM)
	context.AfterFunc(ctx, func() {
		stop()
		if parent.Err() == nil { // or it was no signal, but the caller, who goes on
			time.AfterFunc(shutdownGrace, func() { os.Exit(0) })
		}
	})
	return ctx
}

func versionName() string {
	if info, ok := debug.ReadBuildInfo(); ok && version == "" {
		return info.Main.Version
	}
	return version
}
