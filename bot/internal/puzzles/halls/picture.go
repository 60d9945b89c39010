package halls

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/starshot/starshot/bot/internal/chat/format"
	"github.com/starshot/starshot/bot/internal/chat/locale"
	"github.com/starshot/starshot/bot/internal/picture"
	"github.com/starshot/starshot/bot/internal/puzzle/lesson"
	"github.com/starshot/starshot/bot/internal/puzzle/signature"
	"github.com/starshot/starshot/games/halls"
)

const (
	mostHalls = 14
	// tallestTree has room for five levels.
	tallestTree = 450
	headingRoom = 56
)

func layoutOf(in halls.Input, top float64) picture.Layout {
	children := make([][]int, len(in.Num))
	for hall := range children {
		children[hall] = childrenOf(in, hall)
	}
	return picture.TreeLayout(top, rootOf(in), children)
}

// splits draws the tree once for each cap.
func splits(v *locale.Voice, in halls.Input, caps []int) *lesson.Figure {
	if len(in.Num) > mostHalls || layoutOf(in, 0).Height > tallestTree {
		return nil
	}
	pitch := layoutOf(in, headingRoom).Height - picture.Margin
	paint := func(c *picture.Canvas) {
		for i, sizeCap := range caps {
			top := pitch * float64(i)
			split := halls.Split(in, sizeCap)
			heading := fmt.Sprintf("cap %d, groups: %d", sizeCap, groupsOf(split))
			c.Text(heading, picture.At(picture.Width/2, top+28), picture.Font{Height: 19, Room: 500}, picture.Bright)
			paintSplit(c, layoutOf(in, top+headingRoom), split)
		}
	}
	return &lesson.Figure{
		Key:    v.Say("halls.key"),
		Alt:    v.Say("halls.alt", "caps", format.Numbers(caps, ", ")),
		Height: pitch * float64(len(caps)),
		Paint:  paint,
	}
}

// paintSplit goes from the root down, so that each hall has the ink of its group.
func paintSplit(c *picture.Canvas, layout picture.Layout, split []halls.Gathering) {
	groupOf := make([]int, len(split))
	cuts := 0
	for _, gathering := range slices.Backward(split) {
		at := layout.At[gathering.Hall]
		ink := picture.PlayerInk(groupOf[gathering.Hall])
		for _, child := range gathering.Children {
			if child.Hall == halls.None {
				continue
			}
			to := layout.At[child.Hall]
			if child.IsCut {
				cuts++
				groupOf[child.Hall] = cuts
				c.Fill(picture.Line(at, to, 2), picture.Faint)
				c.Note(at.Along(to, 0.5), fmt.Sprint("cut ", child.Load), picture.Red)
			} else {
				groupOf[child.Hall] = groupOf[gathering.Hall]
				c.Fill(picture.Line(at, to, 5), ink)
				c.Note(at.Along(to, 0.5), strconv.Itoa(child.Load), picture.Bright)
			}
		}
		c.Node(at, strconv.Itoa(gathering.People), ink)
		name := "#" + strconv.Itoa(gathering.Hall)
		c.Text(name, at.Add(-picture.NodeRadius-16, 0), picture.Font{Height: 14, Room: 28}, picture.Muted)
	}
}

func plan(v *locale.Voice, in halls.Input) *lesson.Figure {
	layout := layoutOf(in, picture.Margin)
	paint := func(c *picture.Canvas) {
		for hall := range in.Num {
			for _, child := range childrenOf(in, hall) {
				c.Fill(picture.Line(layout.At[hall], layout.At[child], 4), picture.Muted)
			}
		}
		for hall, people := range in.Num {
			c.Node(layout.At[hall], strconv.Itoa(people), picture.Blue)
		}
	}
	return &lesson.Figure{
		Key:    v.Say("halls.plan_key"),
		Alt:    v.Say("halls.plan_alt", "people", signature.Of(in.Num), "links", signature.Of(in.Links)),
		Height: layout.Height,
		Paint:  paint,
	}
}
