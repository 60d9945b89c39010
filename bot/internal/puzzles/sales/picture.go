package sales

import (
	"fmt"
	"strconv"

	"github.com/starshot/starshot/bot/internal/chat/locale"
	"github.com/starshot/starshot/bot/internal/picture"
	"github.com/starshot/starshot/bot/internal/puzzle/lesson"
	"github.com/starshot/starshot/games/sales"
)

// costs is nil for a company whose notes would touch, or which is too deep for a phone.
func costs(v *locale.Voice, in sales.Input, chosen string) *lesson.Figure {
	const mostPeople, mostLeaves, highest = 14, 6, 640
	if len(in.Sales) > mostPeople || len(in.Sales)-len(teamsOf(in)) > mostLeaves {
		return nil
	}
	figure := drawChart(in, func(c *picture.Canvas, at picture.Point, step sales.Step) {
		ink := picture.Faint
		if step.IsChosen {
			ink = picture.Gold
			c.Halo(at, ink)
		}
		c.Node(at, "#"+strconv.Itoa(step.Employee), ink)
		c.Note(picture.Below(at).Add(0, 4), fmt.Sprintf("%d/%d", step.Goes, step.Stays), picture.Bright)
	})
	if figure.Height > highest {
		return nil
	}
	figure.Key = v.Say("sales.key")
	figure.Alt = v.Say("sales.alt", "people", chosen)
	return figure
}

// drawChart draws the links, and leaves the people and the words to its caller.
func drawChart(in sales.Input, paintPerson func(*picture.Canvas, picture.Point, sales.Step)) *lesson.Figure {
	members := make([][]int, len(in.Sales)+1)
	for _, link := range in.Links {
		members[link[0]] = append(members[link[0]], link[1])
	}
	layout := picture.TreeLayout(picture.Margin, 1, members)
	return &lesson.Figure{Height: layout.Height, Paint: func(c *picture.Canvas) {
		for _, link := range in.Links {
			c.Fill(picture.Line(layout.At[link[0]], layout.At[link[1]], 3), picture.Faint)
		}
		for step := range sales.Steps(in) {
			paintPerson(c, layout.At[step.Employee], step)
		}
	}}
}
