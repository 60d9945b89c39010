package sheep

import (
	"fmt"
	"slices"

	"github.com/starshot/starshot/bot/internal/picture"
	"github.com/starshot/starshot/bot/internal/puzzle/lesson"
	"github.com/starshot/starshot/games/sheep"
)

// tree draws the animals. With a route, it lights only the visited ones and crosses the wolves that stay blocked.
func tree(in sheep.Input, route []sheep.Step, key, alt string) *lesson.Figure {
	layout := picture.TreeLayout(picture.Margin, 0, childrenOf(in))
	var best sheep.Step
	if route != nil {
		best = route[len(route)-1]
	}
	paint := func(c *picture.Canvas) {
		for _, edge := range in.Edges {
			from, to := layout.At[edge[0]], layout.At[edge[1]]
			ink := picture.Faint
			if slices.Contains(best.Visited, edge[1]) {
				ink = picture.Gold
			}
			c.Fill(picture.Line(from, to, 4), ink)
		}
		for node, center := range layout.At {
			paintAnimal(c, in, node, center, route == nil || slices.Contains(best.Visited, node))
		}
		for i, step := range route {
			note := fmt.Sprintf("#%d %d>%d", i+1, step.Sheep, step.Wolves)
			c.Note(picture.Below(layout.At[step.Visited[i]]), note, picture.Gold)
		}
		for _, node := range best.Blocked {
			c.Fill(picture.Cross(picture.Below(layout.At[node]), 13, 13, 4), picture.Red)
		}
	}
	return &lesson.Figure{Key: key, Alt: alt, Height: layout.Height, Paint: paint}
}

func paintAnimal(c *picture.Canvas, in sheep.Input, node int, center picture.Point, isLit bool) {
	const side = 2 * picture.NodeRadius
	isWolf := in.Info[node] == sheep.Wolf
	ink := picture.Bright
	if !isLit {
		ink = picture.Faint
	} else if isWolf {
		ink = picture.Red
	}
	if isWolf {
		c.Fill(picture.Box(center, side, side, 4), ink)
	}
	c.Node(center, nameOf(in, node), ink)
}
