// Package target draws archers' arrows on a target, above a row for each that explains the score.
package target

import (
	"fmt"

	"github.com/starshot/starshot/bot/internal/picture"
	"github.com/starshot/starshot/games/archery"
)

// Drawer draws targets as PNG files. It is safe for concurrent use.
type Drawer struct {
	emptyTarget func(height int) (*picture.Canvas, error)
}

// New returns a drawer. The empty target is drawn on first use.
func New(pool *picture.Pool) *Drawer {
	return &Drawer{emptyTarget: pool.Backdrop(faceHeight, drawFace)}
}

// Duel draws Apeach as archer A and Ryan as archer R, above a grid of who took each ring. A tied ring is Apeach's.
func (p *Drawer) Duel(apeach, ryan archery.Volley) ([]byte, error) {
	archers, duel := duelArchers(apeach, ryan), archery.Score(apeach, ryan)
	canvas, err := p.target(archers, gridTop)
	if err != nil {
		return nil, err
	}
	drawGridHeading(canvas)
	drawGridRow(canvas, archers[0], duel.Apeach)
	drawGridRow(canvas, archers[1], duel.Ryan)
	return canvas.PNG()
}

// Table draws the last of the ends for up to eight seats, lettered from A, above each seat's
// points in every end and its total. A seat takes each ring in which it scores.
func (p *Drawer) Table(ends ...archery.End) ([]byte, error) {
	if len(ends) == 0 || len(ends) > archery.Ends {
		return nil, fmt.Errorf("cannot draw a match of %d ends", len(ends))
	}
	last := ends[len(ends)-1]
	for _, end := range ends {
		if len(end) == 0 || len(end) > picture.MaxPlayers || len(end) != len(last) {
			return nil, fmt.Errorf("cannot draw an end of %d seats", len(end))
		}
	}
	archers := endArchers(last)
	canvas, err := p.target(archers, faceHeight)
	if err != nil {
		return nil, err
	}
	for _, a := range archers {
		drawSumRow(canvas, a, ends)
	}
	return canvas.PNG()
}

// target draws the archers' arrows, and leaves room from rowsTop for a row each.
func (p *Drawer) target(archers []archer, rowsTop int) (*picture.Canvas, error) {
	for _, a := range archers {
		if err := a.check(); err != nil {
			return nil, err
		}
	}
	canvas, err := p.emptyTarget(rowsTop + len(archers)*rowHeight + bottomMargin)
	if err != nil {
		return nil, err
	}
	for _, a := range archers {
		drawSpoke(canvas, a, spokeAngle(a.seat, len(archers)))
	}
	return canvas, nil
}
