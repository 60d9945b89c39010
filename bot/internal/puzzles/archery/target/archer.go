package target

import (
	"fmt"
	"strconv"

	"github.com/starshot/starshot/bot/internal/picture"
	"github.com/starshot/starshot/games/archery"
)

// archer is one volley and what came of it, whichever rules judged it.
type archer struct {
	seat   int
	label  string
	volley archery.Volley
	took   [archery.Rings]bool
}

func duelArchers(apeach, ryan archery.Volley) []archer {
	first := archer{seat: 0, label: "A", volley: apeach}
	second := archer{seat: 1, label: "R", volley: ryan}
	for index := range archery.Rings {
		second.took[index] = ryan[index] > apeach[index]
		first.took[index] = apeach[index] > 0 && !second.took[index]
	}
	return []archer{first, second}
}

func endArchers(end archery.End) []archer {
	archers := make([]archer, len(end))
	for seat, volley := range end {
		archers[seat] = archer{seat: seat, label: picture.PlayerLetter(seat), volley: volley}
		for index := range archery.Rings {
			archers[seat].took[index] = end.Take(seat, index) > 0
		}
	}
	return archers
}

func (a archer) check() error {
	for index, count := range a.volley {
		if count < 0 || count > archery.MaxArrows {
			return fmt.Errorf("cannot draw %d arrows in ring %d", count, archery.Value(index))
		}
	}
	return nil
}

// drawBadge draws the archer's label in a square, which no one can take for a count of arrows.
func (a archer) drawBadge(canvas *picture.Canvas, center picture.Point) {
	canvas.Fill(picture.Box(center, badgeSide, badgeSide, 7), picture.PlayerInk(a.seat))
	canvas.Text(a.label, center, picture.Font{Height: 21, Room: badgeSide}, picture.Card)
}

// drawCount draws the archer's arrows in one ring: filled if they took it, and hollow if not.
func (a archer) drawCount(canvas *picture.Canvas, index int, center picture.Point, radius float64) {
	ink := picture.PlayerInk(a.seat)
	numeral := picture.Card
	canvas.Fill(picture.Disc(center, radius), ink)
	if !a.took[index] {
		canvas.Fill(picture.Disc(center, radius-2), picture.Card)
		numeral = picture.Bright
	}
	font := picture.Font{Height: 1.08 * radius, Room: 1.36 * radius}
	canvas.Text(strconv.Itoa(a.volley[index]), center, font, numeral)
}
