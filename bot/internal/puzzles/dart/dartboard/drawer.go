// Package dartboard draws darts where they landed, above a strip of the throws and their total.
package dartboard

import (
	"fmt"

	"github.com/starshot/starshot/bot/internal/picture"
	"github.com/starshot/starshot/games/dart"
)

// Drawer draws dart boards as PNG files. It is safe for concurrent use.
type Drawer struct {
	emptyBoard func(height int) (*picture.Canvas, error)
}

// New returns a drawer. The empty board is drawn on first use.
func New(pool *picture.Pool) *Drawer {
	return &Drawer{emptyBoard: pool.Backdrop(faceHeight, drawFace)}
}

// Game draws one game, with each dart labelled by its throw: 1, 2 or 3.
func (p *Drawer) Game(game dart.Game) ([]byte, error) {
	if err := check(game); err != nil {
		return nil, err
	}
	canvas, err := p.emptyBoard(faceHeight + gameStripHeight + bottomMargin)
	if err != nil {
		return nil, err
	}
	drawMarkers(canvas, place(byThrow(game)))
	drawGameStrip(canvas, game)
	return canvas.PNG()
}

// Table draws the games of up to eight seats, with each dart labelled by its seat, from A.
// A game may be unfinished. A seat's darts that are alike in every way share one marker.
func (p *Drawer) Table(games []dart.Game) ([]byte, error) {
	if len(games) == 0 || len(games) > picture.MaxPlayers {
		return nil, fmt.Errorf("cannot draw a dart table of %d seats", len(games))
	}
	for _, game := range games {
		if err := check(game); err != nil {
			return nil, err
		}
	}
	canvas, err := p.emptyBoard(faceHeight + len(games)*seatRowHeight + bottomMargin)
	if err != nil {
		return nil, err
	}
	drawMarkers(canvas, place(bySeat(games)))
	for seat, game := range games {
		drawSeatRow(canvas, seat, game)
	}
	return canvas.PNG()
}

func check(game dart.Game) error {
	if len(game) > dart.Throws {
		return fmt.Errorf("cannot draw a game of %d throws", len(game))
	}
	for i, throw := range game {
		if throw.Number < 0 || throw.Number > dart.MaxNumber ||
			throw.Ring < dart.Single || throw.Ring > dart.Triple ||
			throw.Prize < dart.NoPrize || throw.Prize > dart.Oops {
			return fmt.Errorf("throw %d is not on the board", i+1)
		}
	}
	return nil
}
