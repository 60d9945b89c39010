// Package bintree is the lesson of representable binary trees.
package bintree

import (
	"embed"
	"fmt"
	"math/bits"
	"slices"
	"strconv"
	"strings"

	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/chat/locale"
	"github.com/starshot/starshot/bot/internal/picture"
	"github.com/starshot/starshot/bot/internal/puzzle"
	"github.com/starshot/starshot/bot/internal/puzzle/gen"
	"github.com/starshot/starshot/bot/internal/puzzle/lesson"
	"github.com/starshot/starshot/games/bintree"
)

//go:embed *.toml traps.txt solution.py
var files embed.FS

// New returns the puzzle.
func New(pool *picture.Pool) puzzle.Puzzle {
	return lesson.Def[bintree.Input, []int]{
		Files:    files,
		Solve:    bintree.Solve,
		Explain:  explain,
		Mistakes: mistakes(),
		Generate: generate,
		Quiz:     &lesson.Quiz[bintree.Input, []int]{Generate: question, Pose: pose, IsPossible: isPossible},
	}.Puzzle(pool)
}

// mostDrawn is the digits of the largest tree that fits a phone, as text or in a picture.
const mostDrawn = 15

func explain(v *locale.Voice, in bintree.Input) lesson.Working {
	trees := 0
	for _, answer := range bintree.Solve(in) {
		trees += answer
	}
	return lesson.Working{
		Opening: v.Say("bintree.opening"),
		Steps:   lesson.EachOf(bintree.Steps(in), func(_ int, step bintree.Step) string { return numberLines(v, step) }),
		Why:     v.Say("bintree.why", "trees", trees, "numbers", len(in.Numbers)),
		Figure:  forest(v, in),
	}
}

func numberLines(v *locale.Voice, step bintree.Step) string {
	key := "bintree.padded"
	if step.Padding == 0 {
		key = "bintree.full"
	}
	padded := v.Say(key, "number", step.Number, "binary", step.Digits[step.Padding:],
		"length", len(step.Digits), "digits", step.Digits)
	verdict := v.Say("bintree.tree")
	if step.Orphan != bintree.None {
		parent := step.Parent(step.Orphan)
		reach := 1<<bintree.Height(parent) - 1
		verdict = v.Say("bintree.orphan", "orphan", step.Orphan, "parent", parent,
			"subtree", step.Digits[parent-reach:parent+reach+1])
	}
	return chat.Lines(padded, lifted(step.Digits), verdict)
}

// lifted keeps each digit in its column, and raises it to its level.
func lifted(digits string) string {
	if len(digits) == 1 || len(digits) > mostDrawn {
		return ""
	}
	levels := make([]string, levelsOf(digits))
	for index, digit := range digits {
		level := &levels[len(levels)-1-bintree.Height(index)]
		*level += strings.Repeat(" ", index-len(*level)) + string(digit)
	}
	return chat.Block(levels...)
}

func levelsOf(digits string) int { return bits.Len(uint(len(digits))) }

// generate makes trees, trees with one digit changed, and plain numbers of every length.
// Few long numbers are trees by chance, so those are grown.
func generate(g *gen.Gen, count int) bintree.Input {
	// The quick sizes keep to short numbers, since long ones make an input count as too large for the mistakes.
	const mostQuick, quickLevels, mostLevels = 5, 5, 6
	levels := mostLevels
	if count <= mostQuick {
		levels = quickLevels
	}
	return bintree.Input{Numbers: gen.List(count, func() int64 {
		return min(max(numberWithin(g, levels), 1), bintree.MaxNumber)
	})}
}

// numberWithin leaves out the first quarter of the tallest tree, a whole subtree, which the limit has no room for.
func numberWithin(g *gen.Gen, levels int) int64 {
	length := 3 << (levels - 2)
	if g.OneIn(4) {
		// Drawing digit by digit lets shrinking clear them, where it would count one large draw down.
		rest := g.Word(g.Below(length+2), gen.OneOf(g, "0", "1", "01", "01"))
		number, _ := strconv.ParseInt("1"+rest, 2, 64)
		return number
	}
	tree := grown(g, g.Between(1, levels)) & (1<<length - 1)
	if g.OneIn(2) {
		tree ^= 1 << g.Below(bits.Len64(uint64(tree)))
	}
	return tree
}

// grown is the number of a tree that has a real root, and room for so many levels.
func grown(g *gen.Gen, levels int) int64 {
	half := 1<<(levels-1) - 1
	number := int64(1) << half
	for _, shift := range []int{0, half + 1} {
		if levels > 1 && g.Below(4) > 0 {
			number |= grown(g, levels-1) << shift
		}
	}
	return number
}

func question(g *gen.Gen) bintree.Input {
	var in bintree.Input
	for _, length := range g.Distinct(3, 3, 6) {
		in.Numbers = append(in.Numbers, int64(g.Between(1<<(length-1), 1<<length-1)))
	}
	return in
}

// pose gives the binary digits, which would take most of the time to work out.
func pose(_ *locale.Voice, in bintree.Input) lesson.Posed {
	var lines []string
	for _, number := range in.Numbers {
		lines = append(lines, fmt.Sprintf("- %d = `%b`", number, number))
	}
	return lesson.Posed{Text: chat.Lines(lines...)}
}

func isPossible(in bintree.Input, answers []int) bool {
	return len(answers) == len(in.Numbers) && slices.Min(answers) >= 0 && slices.Max(answers) <= 1
}
