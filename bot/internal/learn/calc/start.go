package calc

import (
	"context"
	"strings"

	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/chat/locale"
	"github.com/starshot/starshot/bot/internal/puzzle"
)

// Starts are the functions behind other features' commands, which help's buttons call too.
type Starts struct {
	Play                func(ctx context.Context, r *chat.Request, puzzle string) (chat.Reply, error)
	Night, Daily, Study chat.Handler
	// Check takes a puzzle's name and a language, either of which may be "".
	Check func(ctx context.Context, r *chat.Request, puzzle, language string) (chat.Reply, error)
}

const (
	runRoute   = "run"    // calls one of the Starts
	runOnRoute = "run_on" // checks the puzzle chosen in a menu
	// CheckRoute opens /check for a puzzle, or for any if its argument is empty.
	CheckRoute = "check"
)

// start names one of the Starts. Posted messages hold these values.
type start string

const (
	startPlay  start = "play"
	startNight start = "night"
	startDaily start = "daily"
	startStudy start = "study"
	startCheck start = "check"
)

// startControl is the arguments of the runRoute. Values has the function's own, with colons between.
type startControl struct {
	Start  start
	Values string
}

func runControl(what start, values string) chat.Control {
	return chat.ControlOf(runRoute, startControl{what, values})
}

// CheckControl leads to /check for a puzzle.
func CheckControl(puzzle string) chat.Control { return chat.NewControl(CheckRoute, puzzle) }

func checkButton(v *locale.Voice, p puzzle.Puzzle) chat.Button {
	return chat.Button{Control: CheckControl(p.Name), Label: v.Say("help.button.check"), Emoji: "🔎"}
}

func playButton(v *locale.Voice, p puzzle.Puzzle) chat.Button {
	return chat.Button{Control: runControl(startPlay, p.Name), Label: v.Say("help.button.play"), Emoji: "🎮"}
}

func (h Help) run(ctx context.Context, r *chat.Request, c startControl) (chat.Reply, error) {
	first, rest, _ := strings.Cut(c.Values, ":")
	switch c.Start {
	case startPlay:
		return h.Start.Play(ctx, r, first)
	case startNight:
		return h.Start.Night(ctx, r)
	case startDaily:
		return h.Start.Daily(ctx, r)
	case startStudy:
		return h.Start.Study(ctx, r)
	case startCheck:
		return h.Start.Check(ctx, r, first, rest)
	}
	return chat.Reply{}, chat.ErrUnknownControl
}

func (h Help) checkChosen(ctx context.Context, r *chat.Request) (chat.Reply, error) {
	return h.Start.Check(ctx, r, r.Value, "")
}
