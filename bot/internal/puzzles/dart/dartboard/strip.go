package dartboard

import (
	"strconv"

	"github.com/starshot/starshot/bot/internal/picture"
	"github.com/starshot/starshot/games/dart"
)

const (
	gameStripHeight = 84
	seatRowHeight   = 50
	bottomMargin    = 10

	stripWidth = 612
	rowGap     = 6
	equalsX    = 482
	totalX     = 558
	totalRoom  = 116
)

// drawGameStrip writes each throw beside its marker, and then the total.
func drawGameStrip(canvas *picture.Canvas, game dart.Game) {
	y := drawPanel(canvas, faceHeight, gameStripHeight)
	for i, m := range byThrow(game) {
		x := 50 + 148*float64(i)
		m.center, m.radius = picture.At(x, y), 23
		m.draw(canvas)
		canvas.Text(m.throw.String(), picture.At(x+68, y), picture.Font{Height: 27, Room: 84}, picture.Bright)
	}
	drawTotal(canvas, game, y, 32)
}

// drawSeatRow writes a seat's letter, its throws with a dash for each that is missing, and its total.
func drawSeatRow(canvas *picture.Canvas, seat int, game dart.Game) {
	y := drawPanel(canvas, faceHeight+seat*seatRowHeight, seatRowHeight)
	font := picture.Font{Height: 23, Room: 110}
	tab := picture.At(48, y)
	canvas.Fill(picture.Box(tab, 56, 32, 16), picture.PlayerInk(seat))
	canvas.Text(picture.PlayerLetter(seat), tab, picture.Font{Height: 21, Room: 30}, picture.Card)
	for i := range dart.Throws {
		at := picture.At(152+124*float64(i), y)
		if i < len(game) {
			canvas.Text(game[i].String(), at, font, picture.Bright)
		} else {
			canvas.Text("-", at, font, picture.Faint)
		}
	}
	drawTotal(canvas, game, y, 25)
}

// drawPanel draws a row's background, and returns the y of its middle.
func drawPanel(canvas *picture.Canvas, top, height int) float64 {
	y := float64(top + height/2)
	canvas.Fill(picture.Box(picture.At(middle, y), stripWidth, float64(height-rowGap), 14), picture.Panel)
	return y
}

func drawTotal(canvas *picture.Canvas, game dart.Game, y, height float64) {
	canvas.Text("=", picture.At(equalsX, y), picture.Font{Height: 23, Room: 24}, picture.Muted)
	total := strconv.Itoa(game.Total())
	canvas.Text(total, picture.At(totalX, y), picture.Font{Height: height, Room: totalRoom}, picture.Gold)
}
