// Package keypad is the lesson of the keypad puzzle.
package keypad

import (
	"embed"
	"slices"

	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/chat/format"
	"github.com/starshot/starshot/bot/internal/chat/locale"
	"github.com/starshot/starshot/bot/internal/picture"
	"github.com/starshot/starshot/bot/internal/puzzle"
	"github.com/starshot/starshot/bot/internal/puzzle/gen"
	"github.com/starshot/starshot/bot/internal/puzzle/lesson"
	"github.com/starshot/starshot/games/keypad"
)

//go:embed *.toml traps.txt solution.py
var files embed.FS

// New returns the puzzle.
func New(pool *picture.Pool) puzzle.Puzzle {
	return lesson.Def[keypad.Input, string]{
		Files:    files,
		Solve:    keypad.Solve,
		Explain:  explain,
		Mistakes: mistakes(),
		Generate: generate,
		Quiz:     &lesson.Quiz[keypad.Input, string]{Generate: question, Pose: pose, IsPossible: isPossible},
	}.Puzzle(pool)
}

func explain(v *locale.Voice, in keypad.Input) lesson.Working {
	steps := keypad.Steps(in)
	decided := map[keypad.Reason]int{}
	for _, step := range steps {
		decided[step.Reason]++
	}
	return lesson.Working{
		Opening: v.Say("keypad.opening"),
		Steps:   lesson.Each(steps, func(_ int, step keypad.Step) string { return stepLine(v, step) }),
		Why: v.Say("keypad.why", "own", decided[keypad.OwnColumn], "nearer", decided[keypad.Nearer],
			"ties", decided[keypad.Favoured], "hand", v.Say("keypad.hand."+in.Hand)),
		Figure: presses(v, in, steps),
	}
}

func stepLine(v *locale.Voice, step keypad.Step) string {
	key := "keypad.step.nearer"
	switch step.Reason {
	case keypad.OwnColumn:
		key = "keypad.step.column." + string(step.Thumb)
	case keypad.Favoured:
		key = "keypad.step.tie"
	}
	return v.Say(key, "key", chat.Code(step.Key.String()), "thumb", string(step.Thumb),
		"left", chat.Code(step.Left.String()), "fromLeft", step.Left.Distance(step.Key),
		"right", chat.Code(step.Right.String()), "fromRight", step.Right.Distance(step.Key))
}

func typed(g *gen.Gen, length int, keys string) keypad.Input {
	in := keypad.Input{Hand: gen.OneOf(g, keypad.Left, keypad.Right)}
	for _, key := range g.Word(length, keys) {
		in.Numbers = append(in.Numbers, int(key-'0'))
	}
	return in
}

// generate leans on the middle column. It also leaves a thumb on its first key for long, and repeats a few keys.
func generate(g *gen.Gen, length int) keypad.Input {
	const all, middle = "0123456789", "2580"
	keys := gen.OneOf(g, all, all+middle, all+middle+middle, middle, middle+"147", middle+"369", g.Word(3, all))
	return typed(g, gen.OneOf(g, length, length, g.Between(1, length)), keys)
}

func question(g *gen.Gen) keypad.Input { return typed(g, g.Between(4, 5), "01234567892580") }

func pose(v *locale.Voice, in keypad.Input) lesson.Posed {
	numbers := chat.Code(format.Numbers(in.Numbers, " "))
	return lesson.Posed{
		Text:    v.Say("keypad.pose", "numbers", numbers, "hand", v.Say("keypad.hand."+in.Hand)),
		Figure:  pad(v, in),
		Diagram: chat.Block("1 2 3", "4 5 6", "7 8 9", "L 0 R"),
	}
}

// isPossible is true of a thumb for each key, with the side columns pressed by their own.
func isPossible(in keypad.Input, thumbs string) bool {
	return slices.EqualFunc(keypad.Steps(in), []byte(thumbs), func(step keypad.Step, thumb byte) bool {
		return step.Reason != keypad.OwnColumn || step.Thumb == thumb
	})
}
