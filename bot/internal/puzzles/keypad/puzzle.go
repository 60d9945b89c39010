// Package keypad shows the keypad puzzle.
package keypad

import (
	"embed"

	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/chat/format"
	"github.com/starshot/starshot/bot/internal/chat/locale"
	"github.com/starshot/starshot/bot/internal/picture"
	"github.com/starshot/starshot/bot/internal/puzzle"
	"github.com/starshot/starshot/games/keypad"
)

//go:embed words.*.toml traps.txt
var files embed.FS

type view struct{ pool *picture.Pool }

// New returns the puzzle.
func New(pool *picture.Pool) puzzle.Puzzle {
	w := view{pool}
	return puzzle.Def[keypad.Input, string]{
		Name: "keypad", Files: files,
		Source: puzzle.Source{
			Number: 67256, Test: puzzle.Test{Year: 2020, Kind: puzzle.Intern}, Level: 1, Topic: puzzle.Grids,
		},
		Validate: keypad.Input.Validate, Solve: keypad.Solve, Explain: w.explain,
		Examples: []puzzle.Example{
			{Input: `[1,0,5,8] "right"`, Answer: `"LRRR"`},
			{Input: `[1,3,4,5,8,2,1,4,5,9,5] "right"`, Answer: `"LRLLLRLLRRL"`},
			{Input: `[7,0,8,2,8,3,1,5,7,6,2] "left"`, Answer: `"LRLLRRLLLRR"`},
			{Input: `[1,2,3,4,5,6,7,8,9,0] "right"`, Answer: `"LLRLLRLLRL"`},
		},
		Mistakes: mistakes(), Generate: generate, Sizes: []int{2, 4, 8, 20, 200, keypad.MaxNumbers}, Quick: 4,
		Quiz: &puzzle.Quiz[keypad.Input]{
			Generate: puzzle.Telling(8, question, keypad.Solve, mistakes()), Pose: pose, Picture: w.pad,
		},
	}.Puzzle()
}

func (w view) explain(v *locale.Voice, in keypad.Input) puzzle.Working {
	steps := keypad.Steps(in)
	decided := map[keypad.Reason]int{}
	for _, step := range steps {
		decided[step.Reason]++
	}
	return puzzle.Working{
		Opening: v.Say("keypad.opening"),
		Steps:   puzzle.Each(steps, func(_ int, step keypad.Step) string { return stepLine(v, step) }),
		Why: v.Say("keypad.why", "own", decided[keypad.OwnColumn], "nearer", decided[keypad.Nearer],
			"ties", decided[keypad.Favoured], "hand", v.Say("keypad.hand."+in.Hand)),
		Picture: w.presses(v, in, steps),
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

func pose(v *locale.Voice, in keypad.Input) string {
	return chat.Lines(chat.Block("1 2 3", "4 5 6", "7 8 9", "L 0 R"),
		v.Say("keypad.pose", "numbers", chat.Code(format.Numbers(in.Numbers, " ")), "hand", v.Say("keypad.hand."+in.Hand)))
}
