// Package timeline draws a run of the card game: the hand, and then a row for each round.
package timeline

import (
	"errors"
	"fmt"

	"github.com/starshot/starshot/bot/internal/picture"
	"github.com/starshot/starshot/games/cards"
)

// MaxCards is the largest deck whose hand fits across a picture.
const MaxCards = 36

// Drawer draws timelines as PNG files. It is safe for concurrent use.
type Drawer struct {
	pool *picture.Pool
}

// New returns a drawer. Its font is read on first use.
func New(pool *picture.Pool) *Drawer { return &Drawer{pool: pool} }

// Run draws a run of a game of at most MaxCards cards, down to the round that it has reached.
func (p *Drawer) Run(game cards.Game, run *cards.Run) ([]byte, error) {
	if game.Size() == 0 || game.Size() > MaxCards {
		return nil, fmt.Errorf("cannot draw a deck of %d cards", game.Size())
	}
	if run == nil {
		return nil, errors.New("no run to draw")
	}
	rounds := roundsOf(run)
	canvas, err := p.pool.Canvas(roundsTop + len(rounds)*rowHeight + bottomMargin)
	if err != nil {
		return nil, err
	}
	drawHand(canvas, game)
	for _, r := range rounds {
		r.draw(canvas)
	}
	return canvas.PNG()
}
