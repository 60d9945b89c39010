package timeline

import (
	"strconv"

	"github.com/starshot/starshot/bot/internal/picture"
	"github.com/starshot/starshot/games/cards"
)

const (
	middle       = picture.Width / 2
	panelWidth   = 612
	panelCorner  = 14
	roundsTop    = 102
	rowHeight    = 68
	panelHeight  = rowHeight - 6
	bottomMargin = 10

	numberX      = 54
	numberRadius = 23
	firstDrawnX  = 142
	drawnPitch   = cardWidth + 12
	arrowX       = 280
	pairX        = 400
	pairReach    = 44 // from the plus sign to the middle of each card
)

// round is one row. Its step has no drawn cards if the run has drawn none in that round.
type round struct {
	cards.Step
	number int
	last   bool // the round reached
	ends   bool // the game ends here
}

func roundsOf(run *cards.Run) []round {
	rounds := make([]round, run.Round())
	steps := run.Steps()
	for i := range rounds {
		rounds[i] = round{number: i + 1, Step: cards.Step{Coins: run.Coins()}}
		if i < len(steps) {
			rounds[i].Step = steps[i]
		}
	}
	reached := &rounds[len(rounds)-1]
	reached.last, reached.ends = true, run.Over()
	return rounds
}

func (r round) y() float64 { return roundsTop + rowHeight*(float64(r.number)-0.5) }

func (r round) drawnAt(index int) picture.Point {
	return picture.At(firstDrawnX+drawnPitch*float64(index), r.y())
}

func (r round) draw(canvas *picture.Canvas) {
	r.drawPanel(canvas)
	r.drawNumber(canvas)
	for i, card := range r.Drawn {
		switch {
		case card == 0:
			drawEmptySlot(canvas, r.drawnAt(i))
		case r.Choice.Keeps(i):
			drawCard(canvas, card, r.drawnAt(i), cardWidth, picture.Bright)
		default:
			drawDiscard(canvas, card, r.drawnAt(i))
		}
	}
	drawArrow(canvas, picture.At(arrowX, r.y()))
	r.drawOutcome(canvas)
	drawCoins(canvas, r.Coins, r.y())
}

func (r round) drawPanel(canvas *picture.Canvas) {
	center := picture.At(middle, r.y())
	if r.last {
		canvas.Fill(picture.Box(center, panelWidth+4, panelHeight+4, panelCorner+2), picture.Gold)
	}
	canvas.Fill(picture.Box(center, panelWidth, panelHeight, panelCorner), picture.Panel)
}

func (r round) drawNumber(canvas *picture.Canvas) {
	center := picture.At(numberX, r.y())
	ink := picture.Muted
	if r.last {
		canvas.Fill(picture.Disc(center, numberRadius), picture.Gold)
		ink = picture.Card
	} else {
		canvas.Fill(picture.Ring(center, numberRadius-2, numberRadius), picture.Faint)
	}
	canvas.Text(strconv.Itoa(r.number), center, picture.Font{Height: 22, Room: 32}, ink)
}

func (r round) drawOutcome(canvas *picture.Canvas) {
	center := picture.At(pairX, r.y())
	switch {
	case r.ends:
		canvas.Fill(picture.Cross(center, 28, 28, 8), picture.Red)
	case r.Played != cards.Pair{}:
		drawCard(canvas, r.Played[0], center.Add(-pairReach, 0), cardWidth, playedInk)
		canvas.Text("+", center, picture.Font{Height: 24, Room: 24}, picture.Muted)
		drawCard(canvas, r.Played[1], center.Add(pairReach, 0), cardWidth, playedInk)
	}
}
