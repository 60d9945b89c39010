// Package bot is Starshot's settings, and a function for each subcommand of its binary.
package bot

import (
	crypto "crypto/rand"
	"io"
	"log/slog"
	"math/rand/v2"
	"time"

	"github.com/starshot/starshot/bot/internal/app"
	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/learn/check"
	"github.com/starshot/starshot/bot/internal/puzzles"
)

// Streams is a process's standard input, output and error. Logs go to Err.
type Streams struct {
	In       io.Reader
	Out, Err io.Writer
}

// newApp wires the bot to the real clock and real luck.
func newApp(config Config, outlet chat.Outlet, runs *check.Runs, log *slog.Logger) (*app.App, error) {
	catalogue, err := puzzles.All().Catalogue()
	if err != nil {
		return nil, err
	}
	started := time.Now()
	return app.New(app.Options{
		Database: config.database, Round: config.round, Zone: config.zone, RateLimit: config.rateLimit,
		Catalogue: catalogue, Outlet: outlet, Log: log, Now: time.Now, Random: unpredictableRandom, Runs: runs,
		Puzzles: puzzles.DrawnWith, Uptime: func() time.Duration { return time.Since(started) },
	})
}

func unpredictableRandom() *rand.Rand {
	var seed [32]byte
	_, _ = crypto.Read(seed[:]) // it never fails
	return rand.New(rand.NewChaCha8(seed))
}
