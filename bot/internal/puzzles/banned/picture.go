package banned

import (
	"github.com/starshot/starshot/bot/internal/chat/locale"
	"github.com/starshot/starshot/bot/internal/picture"
	"github.com/starshot/starshot/bot/internal/puzzle/lesson"
	"github.com/starshot/starshot/games/banned"
)

const (
	mostSets            = 6
	headroom, rowHeight = 60, 56
	tagWidth            = 124
	maskX, idX          = 80, 330
	firstSetX, setPitch = 426, 36
)

func rowMiddle(row int) float64 { return headroom + rowHeight*(float64(row)+0.5) }

// fitLines joins each mask to the IDs that it fits, and marks the members of the first sets beside the IDs.
func fitLines(v *locale.Voice, in banned.Input, steps []banned.Step) *lesson.Figure {
	sets := steps[len(steps)-1].Sets
	key := v.Say("banned.key")
	if len(sets) > mostSets {
		sets = sets[:mostSets]
		key += " " + v.Say("banned.key.part", "shown", mostSets)
	}
	paint := func(c *picture.Canvas) {
		paintHeading(c, "mask", maskX)
		paintHeading(c, "ID", idX)
		paintHeading(c, "sets", firstSetX+setPitch*float64(len(sets)-1)/2)
		for i, step := range steps {
			y := rowMiddle(i) + rowHeight*float64(len(in.UserID)-len(steps))/2
			for _, user := range step.Fits {
				line := picture.Line(picture.At(maskX+tagWidth/2, y), picture.At(idX-tagWidth/2, rowMiddle(user)), 3)
				c.Fill(line, picture.PlayerInk(i))
			}
			paintTag(c, step.Mask, picture.At(maskX, y), picture.PlayerInk(i))
		}
		for user, id := range in.UserID {
			paintTag(c, id, picture.At(idX, rowMiddle(user)), picture.Panel)
		}
		for i, set := range sets {
			paintSet(c, set, firstSetX+setPitch*float64(i), len(in.UserID))
		}
	}
	return &lesson.Figure{
		Key: key, Alt: v.Say("banned.alt", "masks", len(steps), "ids", len(in.UserID)),
		Height: float64(headroom + rowHeight*len(in.UserID) + picture.Margin), Paint: paint,
	}
}

func paintHeading(c *picture.Canvas, text string, x float64) {
	c.Text(text, picture.At(x, headroom/2), picture.Font{Height: 19, Room: tagWidth}, picture.Muted)
}

func paintTag(c *picture.Canvas, text string, center picture.Point, ink picture.Ink) {
	c.Fill(picture.Box(center, tagWidth, rowHeight-12, 8), ink)
	c.Text(text, center, picture.Font{Height: 20, Room: tagWidth - 12}, ink.Lettering())
}

func paintSet(c *picture.Canvas, set banned.Set, x float64, users int) {
	height := float64(rowHeight * users)
	c.Fill(picture.Box(picture.At(x, headroom+height/2), setPitch-6, height-12, 8), picture.Panel)
	for user := range users {
		if set.Has(user) {
			c.Fill(picture.Disc(picture.At(x, rowMiddle(user)), 10), picture.Gold)
		}
	}
}
