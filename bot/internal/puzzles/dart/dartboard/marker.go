package dartboard

import (
	"slices"
	"strconv"

	"github.com/starshot/starshot/bot/internal/picture"
	"github.com/starshot/starshot/games/dart"
)

// marker is a dart as it is drawn, wholly within its radius.
type marker struct {
	owner  int // the throw or the seat, from 0
	label  string
	throw  dart.Throw
	center picture.Point
	radius float64
}

func (m marker) cell() cell { return cell{m.throw.Number, m.throw.Ring} }

func byThrow(game dart.Game) (markers []marker) {
	for i, throw := range game {
		markers = append(markers, marker{owner: i, label: strconv.Itoa(i + 1), throw: throw})
	}
	return markers
}

func bySeat(games []dart.Game) (markers []marker) {
	for seat, game := range games {
		for i, throw := range game {
			if !slices.Contains(game[:i], throw) {
				markers = append(markers, marker{owner: seat, label: picture.PlayerLetter(seat), throw: throw})
			}
		}
	}
	return markers
}

func drawMarkers(canvas *picture.Canvas, markers []marker) {
	for _, m := range markers {
		m.draw(canvas)
	}
}

func (m marker) draw(canvas *picture.Canvas) {
	shape, numeral := m.shape()
	canvas.Fill(shape, picture.PlayerInk(m.owner))
	canvas.Text(m.label, m.center, picture.Font{Height: numeral, Room: numeral}, picture.Card)
}

// shape returns the sign of the marker's prize, and the height of the numeral that it can hold.
func (m marker) shape() (picture.Shape, float64) {
	switch m.throw.Prize {
	case dart.Star:
		return picture.Star(m.center, m.radius), 0.8 * m.radius
	case dart.Oops:
		side := 1.48 * m.radius
		return picture.Box(m.center, side, side, 0.12*m.radius), 0.98 * m.radius
	default:
		return picture.Disc(m.center, 0.88*m.radius), 0.98 * m.radius
	}
}
