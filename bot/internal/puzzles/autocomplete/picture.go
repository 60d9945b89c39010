package autocomplete

import (
	"strconv"

	"github.com/starshot/starshot/bot/internal/chat/locale"
	"github.com/starshot/starshot/bot/internal/picture"
	"github.com/starshot/starshot/bot/internal/puzzle/lesson"
	"github.com/starshot/starshot/games/autocomplete"
)

// trie draws the nodes that are typed, each with its count.
func trie(v *locale.Voice, in autocomplete.Input) *lesson.Figure {
	const mostWords, longestPrefix = 7, 6
	if len(in.Words) > mostWords {
		return nil
	}
	nodes := []autocomplete.Step{{}} // the root comes first
	children := [][]int{nil}
	var path [longestPrefix + 1]int // the latest node of each depth
	for step := range autocomplete.Steps(in) {
		depth := len(step.Prefix)
		if depth > longestPrefix {
			return nil
		}
		parent := path[depth-1]
		path[depth] = len(nodes)
		children[parent] = append(children[parent], len(nodes))
		children = append(children, nil)
		nodes = append(nodes, step)
	}
	layout := picture.TreeLayout(picture.Margin, 0, children)
	paint := func(c *picture.Canvas) {
		for parent, own := range children {
			for _, child := range own {
				c.Fill(picture.Line(layout.At[parent], layout.At[child], 3), picture.Faint)
			}
		}
		c.Fill(picture.Disc(layout.At[0], 8), picture.Muted)
		for i, step := range nodes[1:] {
			paintNode(c, layout.At[i+1], step)
		}
	}
	return &lesson.Figure{
		Key: v.Say("autocomplete.key"), Alt: v.Say("autocomplete.alt"), Height: layout.Height, Paint: paint,
	}
}

func paintNode(c *picture.Canvas, center picture.Point, step autocomplete.Step) {
	if step.Settled == "" {
		c.Node(center, step.Prefix, picture.Blue)
	} else {
		c.Node(center, step.Prefix, picture.Gold)
		c.Halo(center, picture.Gold)
	}
	c.Note(center.Add(picture.NodeRadius+20, 0), strconv.Itoa(step.Count), picture.Bright)
}
