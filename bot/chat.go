package bot

import (
	"context"
	"errors"
	"io"
	"os"
	"time"

	"github.com/starshot/starshot/bot/internal/chat/console"
	"github.com/starshot/starshot/bot/internal/learn/check"
	"github.com/starshot/starshot/bot/internal/learn/check/runner"
)

var errNoInput = errors.New("there is no terminal and no input, so the local chat has nothing to do")

// Chat runs the local chat until its input or ctx ends. Its games are kept in
// starshot-chat.db in the working folder, and never in the bot's database. It fails
// if it has neither a terminal nor a line to read.
func Chat(ctx context.Context, config Config, streams Streams) error {
	input, out, err := console.Open(streams.In, streams.Out)
	if err != nil {
		return err
	}
	defer input.Close()
	return withConsole(ctx, config, streams, out, func(c *console.Console) error {
		entered, err := c.Run(ctx, input)
		if err == nil && entered == 0 && ctx.Err() == nil && !console.IsTerminal(streams.In) {
			return errNoInput
		}
		return err
	})
}

// ChatOnce answers one line of the local chat.
func ChatOnce(ctx context.Context, config Config, streams Streams, line string) error {
	return withConsole(ctx, config, streams, streams.Out, func(c *console.Console) error {
		c.Enter(ctx, line)
		return nil
	})
}

func withConsole(
	ctx context.Context, config Config, streams Streams, out io.Writer, use func(*console.Console) error,
) error {
	config.database = chatDatabase
	config.rateLimit = 0
	screen := &console.Screen{
		Out: out, Styled: console.IsStyled(streams.Out), Width: console.Width(streams.Out),
		Now: time.Now, Folder: os.TempDir(),
	}
	runs := check.NewRuns(runner.Direct{}, 1, time.Now)
	runs.ShowEvery = 0 // a terminal would print each edit anew
	a, err := newApp(config, screen, runs, config.logger(streams.Err))
	if err != nil {
		return err
	}
	defer a.Store.Close()
	a.Contact.Listen(1, nil)
	a.Contact.Heard(0)
	// Waiting for the store's first use keeps the calculators from leaving a file behind.
	defer a.StartJobs(ctx, a.Store.InUse)()
	if err := use(&console.Console{
		Router: a.Router, Screen: screen, Language: config.language, Settle: a.Repainter.Settle,
	}); err != nil {
		return err
	}
	return screen.Err()
}
