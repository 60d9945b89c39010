// Package personality is the lesson of the personality test.
package personality

import (
	"embed"
	"fmt"
	"slices"
	"strings"

	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/chat/format"
	"github.com/starshot/starshot/bot/internal/chat/locale"
	"github.com/starshot/starshot/bot/internal/picture"
	"github.com/starshot/starshot/bot/internal/puzzle"
	"github.com/starshot/starshot/bot/internal/puzzle/gen"
	"github.com/starshot/starshot/bot/internal/puzzle/lesson"
	"github.com/starshot/starshot/games/personality"
)

//go:embed *.toml traps.txt solution.py
var files embed.FS

// New returns the puzzle.
func New(pool *picture.Pool) puzzle.Puzzle {
	return lesson.Def[personality.Input, string]{
		Files:    files,
		Solve:    personality.Solve,
		Explain:  explain,
		Mistakes: mistakes(),
		Generate: generate,
		Quiz:     &lesson.Quiz[personality.Input, string]{Generate: question, Pose: pose, IsPossible: isPossible},
	}.Puzzle(pool)
}

const scales = len(personality.Early)

func explain(v *locale.Voice, in personality.Input) lesson.Working {
	steps := slices.Collect(personality.Steps(in))
	ropes := steps[len(steps)-1].Ropes
	var endings []string
	for scale, rope := range ropes {
		endings = append(endings, v.Say("personality.ending", "scale", scaleName(scale), "rope", position(rope),
			"letter", string(ropes.Winners()[scale])))
	}
	why := v.Say("personality.why", "endings", strings.Join(endings, ", "))
	if slices.Contains(ropes[:], 0) {
		why += " " + v.Say("personality.why.tie")
	}
	return lesson.Working{
		Opening: v.Say("personality.opening"),
		Steps:   lesson.Each(steps, func(_ int, step personality.Step) string { return stepLine(v, step) }),
		Why:     why,
		Figure:  tugs(v, ropes),
	}
}

func scaleName(scale int) string {
	return fmt.Sprintf("%c/%c", personality.Early[scale], personality.Late[scale])
}

func position(rope int) string {
	if rope == 0 {
		return "0"
	}
	return format.Signed(rope)
}

func stepLine(v *locale.Voice, step personality.Step) string {
	key := "personality.step.pull"
	if step.Points == 0 {
		key = "personality.step.neutral"
	}
	return v.Say(key, "question", chat.Code(step.Question), "choice", step.Choice, "letter", string(step.Letter),
		"points", step.Points, "scale", scaleName(step.Scale), "rope", position(step.Ropes[step.Scale]))
}

// tugs draws where each rope ends up, between its two letters.
func tugs(v *locale.Voice, ropes personality.Ropes) *lesson.Figure {
	const top, rowHeight, inset = 44, 68, 50
	const bottom = top + rowHeight*float64(scales)
	reach := float64(max(slices.Max(ropes[:]), -slices.Min(ropes[:]), 3))
	axis := picture.Axis{Left: 2.5 * inset, Right: picture.Width - 2.5*inset, From: -reach, To: reach}
	paint := func(c *picture.Canvas) {
		c.Tick(axis, 0, "0", top, bottom)
		for scale, rope := range ropes {
			y := top + rowHeight*(float64(scale)+0.5)
			ends := []picture.Point{picture.At(inset, y), picture.At(picture.Width-inset, y)}
			c.Path(ends, 3, picture.Faint)
			c.Bar(axis, float64(min(rope, 0)), float64(max(rope, 0)), y, 10, picture.Blue)
			c.Node(picture.At(axis.X(float64(rope)), y), position(rope), picture.Blue)
			for side, letter := range []byte{personality.Early[scale], personality.Late[scale]} {
				ink := picture.Faint
				if letter == ropes.Winners()[scale] {
					ink = picture.Gold
					c.Halo(ends[side], ink)
				}
				c.Node(ends[side], string(letter), ink)
			}
		}
	}
	return &lesson.Figure{
		Key: v.Say("personality.key"), Alt: v.Say("personality.alt", "winners", ropes.Winners()),
		Height: bottom + picture.Margin, Paint: paint,
	}
}

// asking spells a scale either way round.
func asking(g *gen.Gen, scale int) string {
	return string(gen.Shuffled(g, []byte{personality.Early[scale], personality.Late[scale]}))
}

// generate leaves scales unasked, and often pulls a rope back toward 0, so that long surveys end close too.
func generate(g *gen.Gen, questions int) (in personality.Input) {
	asked := g.Distinct(g.Between(1, scales), 0, scales-1)
	isClose := g.OneIn(2)
	var ropes personality.Ropes
	for range questions {
		scale := gen.OneOf(g, asked...)
		pull := g.Between(1, personality.MaxChoice) - personality.Neutral
		if isClose && pull*ropes[scale] > 0 {
			pull = -pull
		}
		ropes[scale] += pull
		spelling := asking(g, scale)
		if spelling[0] == personality.Late[scale] {
			pull = -pull
		}
		in.Survey = append(in.Survey, spelling)
		in.Choices = append(in.Choices, personality.Neutral+pull)
	}
	return in
}

// question asks about every scale, and about one of them twice.
func question(g *gen.Gen) (in personality.Input) {
	for _, scale := range gen.Shuffled(g, []int{0, 1, 2, 3, g.Below(scales)}) {
		in.Survey = append(in.Survey, asking(g, scale))
	}
	in.Choices = g.Numbers(len(in.Survey), 1, personality.MaxChoice)
	return in
}

func pose(v *locale.Voice, in personality.Input) lesson.Posed {
	questions, choices := strings.Join(in.Survey, "  "), " "+format.Numbers(in.Choices, "   ")
	return lesson.Posed{Text: chat.Lines(v.Say("personality.pose"), chat.Block(questions, choices))}
}

// isPossible is true of one letter from each scale, in order.
func isPossible(_ personality.Input, letters string) bool {
	for scale := range min(len(letters), scales) {
		if letters[scale] != personality.Early[scale] && letters[scale] != personality.Late[scale] {
			return false
		}
	}
	return len(letters) == scales
}
