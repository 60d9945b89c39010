package timeline

import (
	"github.com/starshot/starshot/bot/internal/picture"
	"github.com/starshot/starshot/games/cards"
)

const (
	handY      = 54
	handHeight = 80
	handLeft   = 24
	handWidth  = 504
	handGap    = 4
)

// drawHand draws the free cards, and the coins to start with.
func drawHand(canvas *picture.Canvas, game cards.Game) {
	canvas.Fill(picture.Box(picture.At(middle, handY), panelWidth, handHeight, panelCorner), felt)
	hand := game.Hand()
	pitch := min(cardWidth+handGap, handWidth/float64(len(hand)))
	for i, card := range hand {
		center := picture.At(handLeft+pitch*(float64(i)+0.5), handY)
		drawCard(canvas, card, center, pitch-handGap, picture.Bright)
	}
	drawCoins(canvas, game.Coins(), handY)
}
