package pages

import (
	"math"
	"strconv"

	"github.com/starshot/starshot/bot/internal/chat/locale"
	"github.com/starshot/starshot/bot/internal/picture"
	"github.com/starshot/starshot/bot/internal/puzzle/lesson"
	"github.com/starshot/starshot/games/pages"
)

// web draws the pages in a ring, with an arrow for each link from one of them to another.
func web(v *locale.Voice, steps []pages.Step) *lesson.Figure {
	const mostPages, scoreRoom = 5, 30
	if len(steps) < 2 || len(steps) > mostPages {
		return nil
	}
	layout := picture.RingLayout(picture.Margin+scoreRoom, len(steps))
	best := steps[len(steps)-1].Best
	paint := func(c *picture.Canvas) {
		eachLink(steps, layout, func(from, to picture.Point, _ pages.Step) {
			c.Arrow(from, to, picture.NodeRadius+4, 3, picture.Muted)
		})
		eachLink(steps, layout, func(from, to picture.Point, giver pages.Step) {
			c.Note(from.Along(to, 0.36), "+"+giver.Share.RatString(), picture.Green)
		})
		for page, step := range steps {
			center := layout.At[page]
			c.Node(center, strconv.Itoa(page), picture.Blue)
			if page == best {
				c.Halo(center, picture.Gold)
			}
			tag := picture.Below(center).Add(0, 6)
			if center.Y < layout.Height/2 {
				tag.Y = 2*center.Y - tag.Y // above the node, clear of the arrows
			}
			c.Note(tag, "= "+step.Score.RatString(), picture.Gold)
		}
	}
	return &lesson.Figure{Key: v.Say("pages.key"), Alt: v.Say("pages.alt"), Height: layout.Height, Paint: paint}
}

// eachLink shifts each link to its own side, so that two pages can link to each other.
func eachLink(steps []pages.Step, layout picture.Layout, draw func(from, to picture.Point, giver pages.Step)) {
	const shift = 12
	for page, step := range steps {
		for _, giver := range step.Givers {
			if from, to := layout.At[giver], layout.At[page]; giver != page {
				across := math.Atan2(to.Y-from.Y, to.X-from.X)
				draw(from.Toward(across, shift), to.Toward(across, shift), steps[giver])
			}
		}
	}
}
