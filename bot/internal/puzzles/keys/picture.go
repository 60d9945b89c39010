package keys

import (
	"github.com/starshot/starshot/bot/internal/chat/locale"
	"github.com/starshot/starshot/bot/internal/picture"
	"github.com/starshot/starshot/bot/internal/puzzle/lesson"
	"github.com/starshot/starshot/games/keys"
)

const (
	mostColumns         = 4
	boxWidth, boxHeight = 92, 58
	layerHeight         = 96
)

// layers draws the sets by size, and joins each unique one to those with one more column.
func layers(v *locale.Voice, steps []keys.Step) *lesson.Figure {
	columns := len(steps[len(steps)-1].Columns)
	if columns > mostColumns {
		return nil
	}
	centers := placed(steps)
	paint := func(c *picture.Canvas) {
		for i, step := range steps {
			for j, larger := range steps {
				if step.Twins == nil && len(larger.Columns) == len(step.Columns)+1 && isSubset(step.Columns, larger.Columns) {
					c.Arrow(centers[i].Add(0, boxHeight/2), centers[j].Add(0, -boxHeight/2), 2, 2, picture.Muted)
				}
			}
			paintSet(c, centers[i], step)
		}
	}
	return &lesson.Figure{
		Key: v.Say("keys.key"), Alt: v.Say("keys.alt"),
		Height: centers[len(centers)-1].Y + boxHeight/2 + picture.Margin, Paint: paint,
	}
}

// placed centers each layer of sets.
func placed(steps []keys.Step) (centers []picture.Point) {
	const pitch = boxWidth + 8
	var inLayer, before [mostColumns + 1]float64
	for _, step := range steps {
		inLayer[len(step.Columns)]++
	}
	for _, step := range steps {
		size := len(step.Columns)
		x := picture.Width/2 + pitch*(before[size]-(inLayer[size]-1)/2)
		centers = append(centers, picture.At(x, float64(picture.Margin+boxHeight/2+layerHeight*(size-1))))
		before[size]++
	}
	return centers
}

func paintSet(c *picture.Canvas, center picture.Point, step keys.Step) {
	box := picture.Box(center, boxWidth, boxHeight, 8)
	font := picture.Font{Height: 17, Room: boxWidth - 8}
	name, mark := center.Add(0, -13), center.Add(0, 14)
	switch {
	case step.IsKey:
		c.Fill(box, picture.Gold)
		c.Text(named(step.Columns), name, font, picture.Card)
		c.Fill(picture.Star(mark, 12), picture.Card)
	case step.Within != nil:
		c.Fill(box, picture.Faint)
		c.Text(named(step.Columns), center, font, picture.Bright)
	default:
		c.Fill(box, picture.Panel)
		c.Text(named(step.Columns), name, font, picture.Bright)
		c.Fill(picture.Cross(mark, 14, 14, 3), picture.Red)
	}
}
