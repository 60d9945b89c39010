package traversal

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/starshot/starshot/bot/internal/chat/locale"
	"github.com/starshot/starshot/bot/internal/picture"
	"github.com/starshot/starshot/bot/internal/puzzle/lesson"
	"github.com/starshot/starshot/games/traversal"
)

// plot spaces the nodes evenly, since only the order of their coordinates matters.
type plot struct {
	in     traversal.Input
	xs, ys []int // of the columns and of the rows
}

const levelHeight = 72

func plotOf(in traversal.Input) plot {
	p := plot{in: in}
	for _, point := range in.NodeInfo {
		p.xs = append(p.xs, point[0])
		p.ys = append(p.ys, point[1])
	}
	slices.Sort(p.xs)
	slices.Sort(p.ys)
	p.ys = slices.Compact(p.ys)
	slices.Reverse(p.ys)
	return p
}

func (p plot) cell(node int) (row, column int) {
	return slices.Index(p.ys, yOf(p.in, node)), slices.Index(p.xs, xOf(p.in, node))
}

// point is the middle of a cell. The rulers are in column -1, and in the row after the last.
func (p plot) point(row, column int) picture.Point {
	grid := picture.CenteredGrid(0, len(p.xs)+1, 80)
	return picture.At(grid.Center(0, column+1).X, float64(picture.Margin+picture.NodeRadius+levelHeight*row))
}

func (p plot) at(node int) picture.Point { return p.point(p.cell(node)) }

// floor is where the lines that the nodes drop end.
func (p plot) floor() float64 { return p.point(len(p.ys), 0).Y - levelHeight/2 }

func (p plot) height() float64 { return p.floor() + 26 + picture.Margin }

func (p plot) paintRulers(c *picture.Canvas) {
	font := picture.Font{Height: 16, Room: p.point(0, 1).X - p.point(0, 0).X - 4}
	for row, y := range p.ys {
		c.Text(fmt.Sprintf("y=%d", y), p.point(row, -1), font, picture.Muted)
	}
	for column, x := range p.xs {
		c.Text(fmt.Sprintf("x=%d", x), picture.At(p.point(0, column).X, p.floor()+16), font, picture.Muted)
	}
	for node := 1; node <= len(p.xs); node++ {
		c.Fill(picture.Line(p.at(node), picture.At(p.at(node).X, p.floor()), 2), picture.Faint)
	}
}

func (p plot) paintNodes(c *picture.Canvas) {
	for node := 1; node <= len(p.xs); node++ {
		c.Node(p.at(node), strconv.Itoa(node), picture.Blue)
	}
}

// strips draws the tree, with the line that each node drops.
func strips(v *locale.Voice, in traversal.Input) *lesson.Figure {
	const mostNodes, mostLevels = 12, 8
	if len(in.NodeInfo) > mostNodes || levelsOf(in) > mostLevels {
		return nil
	}
	p := plotOf(in)
	paint := func(c *picture.Canvas) {
		p.paintRulers(c)
		for step := range traversal.Steps(in) {
			if step.IsLeaving && step.Parent != 0 {
				c.Fill(picture.Line(p.at(step.Parent), p.at(step.Node), 5), picture.Gold)
			}
		}
		p.paintNodes(c)
	}
	return &lesson.Figure{Key: v.Say("traversal.key"), Alt: v.Say("traversal.alt"), Height: p.height(), Paint: paint}
}

// scatter draws the nodes without the tree.
func scatter(v *locale.Voice, p plot) *lesson.Figure {
	paint := func(c *picture.Canvas) {
		p.paintRulers(c)
		p.paintNodes(c)
	}
	return &lesson.Figure{
		Key: v.Say("traversal.points_key"), Alt: v.Say("traversal.points_alt"), Height: p.height(), Paint: paint,
	}
}
