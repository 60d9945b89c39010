package drops

import (
	"slices"
	"strconv"
	"strings"

	"github.com/starshot/starshot/bot/internal/chat/format"
	"github.com/starshot/starshot/bot/internal/chat/locale"
	"github.com/starshot/starshot/bot/internal/picture"
	"github.com/starshot/starshot/bot/internal/puzzle/lesson"
	"github.com/starshot/starshot/games/drops"
)

// A phone can read a tree of so many leaves, and of this height in pixels.
const mostLeaves, tallest = 10, 620

// tree draws the pointers as they are at first, and under each leaf its target, with the numbers that make it.
func tree(v *locale.Voice, in drops.Input, steps []drops.Step) *lesson.Figure {
	children := in.Children()
	leaves := leavesOf(in)
	layout := picture.TreeLayout(picture.Margin, root, children)
	if len(leaves) > mostLeaves || layout.Height > tallest {
		return nil
	}
	key := v.Say("drops.key")
	isSum := func(leaf int) bool { return strings.Contains(noteOf(in, steps, leaf, len(leaves)), "=") }
	if slices.ContainsFunc(leaves, isSum) {
		key += " " + v.Say("drops.key.sum")
	}
	overfull := 0
	if last := len(steps) - 1; last >= 0 && steps[last].IsOverfull {
		overfull = steps[last].Leaf
		key += " " + v.Say("drops.key.overfull")
	}
	paint := func(c *picture.Canvas) {
		for _, edge := range in.Edges {
			from, to := layout.At[edge[0]], layout.At[edge[1]]
			if edge[1] == children[edge[0]][0] {
				c.Arrow(from, to, picture.NodeRadius, 4, picture.Gold)
			} else {
				c.Fill(picture.Line(from, to, 3), picture.Faint)
			}
		}
		for node := root; node < len(children); node++ {
			c.Node(layout.At[node], strconv.Itoa(node), picture.Faint)
		}
		for _, leaf := range leaves {
			c.Node(layout.At[leaf], strconv.Itoa(leaf), picture.Blue)
			c.Note(picture.Below(layout.At[leaf]), noteOf(in, steps, leaf, len(leaves)), picture.Bright)
		}
		if overfull != 0 {
			c.Halo(layout.At[overfull], picture.Red)
		}
	}
	return &lesson.Figure{
		Key: key, Alt: v.Say("drops.alt", "nodes", len(in.Target), "leaves", format.Numbers(leaves, ", ")),
		Height: layout.Height, Paint: paint,
	}
}

// noteOf writes a leaf's target, as a sum where it has several numbers and the room for them.
func noteOf(in drops.Input, steps []drops.Step, leaf, leafCount int) string {
	const charactersAcross, longestNote = 45, 11
	var numbers []int
	for _, step := range steps {
		if step.Leaf == leaf && step.Number > 0 {
			numbers = append(numbers, step.Number)
		}
	}
	target := strconv.Itoa(in.Target[leaf-1])
	whole := target + "=" + format.Numbers(numbers, "+")
	if len(numbers) < 2 || len(whole) > min(charactersAcross/leafCount, longestNote) {
		return target
	}
	return whole
}
