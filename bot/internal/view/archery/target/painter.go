// Package target draws archers' arrows on a target, above a grid of who took each ring.
package target

import (
	"fmt"

	"github.com/starshot/starshot/bot/internal/view/picture"
	"github.com/starshot/starshot/games/archery"
)

// Painter draws targets as PNG files. It is safe for concurrent use.
type Painter struct {
	emptyTarget func(height int) (*picture.Canvas, error)
}

// New returns a painter. The empty target is drawn on first use.
func New() *Painter {
	return &Painter{emptyTarget: picture.NewStudio().Backdrop(gridTop, func(canvas *picture.Canvas) {
		drawFace(canvas)
		drawGridHeading(canvas)
	})}
}

// Duel draws Apeach as archer 1 and Ryan as archer 2. A tied ring is Apeach's.
func (p *Painter) Duel(apeach, ryan archery.Volley) ([]byte, error) {
	return p.draw(duelArchers(apeach, ryan))
}

// End draws up to eight seats, numbered from 1. A seat takes each ring in which it scores.
func (p *Painter) End(end archery.End) ([]byte, error) {
	if len(end) == 0 || len(end) > picture.MaxPlayers {
		return nil, fmt.Errorf("cannot draw an end of %d seats", len(end))
	}
	return p.draw(endArchers(end))
}

func (p *Painter) draw(archers []archer) ([]byte, error) {
	for _, a := range archers {
		if err := a.check(); err != nil {
			return nil, err
		}
	}
	canvas, err := p.emptyTarget(gridTop + len(archers)*rowHeight + bottomMargin)
	if err != nil {
		return nil, err
	}
	for _, a := range archers {
		drawSpoke(canvas, a, spokeAngle(a.seat, len(archers)))
		drawGridRow(canvas, a)
	}
	return canvas.PNG()
}
