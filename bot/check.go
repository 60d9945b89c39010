package bot

import (
	"context"
	"time"

	"github.com/starshot/starshot/bot/internal/chat/locale"
	"github.com/starshot/starshot/bot/internal/learn/check"
	"github.com/starshot/starshot/bot/internal/puzzles"
)

// CheckOptions says which solution Check runs, and how.
type CheckOptions struct {
	Puzzle string
	// File holds solution(…) in Python, JavaScript, Java or C++. If it is empty, Command is run for each case.
	File    string
	Command []string
	// Timeout is the time for one case.
	Timeout time.Duration
	// All tries every input, in a puzzle that has few enough.
	All  bool
	JSON bool
	// Locale is the terminal's, such as ko_KR.UTF-8.
	Locale string
}

// Check runs a solution on this machine, and reports the smallest input that it finds it failing on.
// Its error, in the terminal's language, says why it could not run. When ctx ends it stops, and leaves nothing behind.
func Check(ctx context.Context, options CheckOptions, streams Streams) (passed bool, err error) {
	return check.Terminal{
		Puzzle: options.Puzzle, File: options.File, Command: options.Command,
		Timeout: options.Timeout, Budget: check.Budget,
		All: options.All, JSON: options.JSON, Locale: locale.Language(options.Locale),
		Out: streams.Out, Progress: streams.Err,
	}.Run(ctx, puzzles.All())
}
