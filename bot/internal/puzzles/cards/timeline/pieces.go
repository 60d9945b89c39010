package timeline

import (
	"strconv"

	"github.com/starshot/starshot/bot/internal/picture"
)

const (
	cardWidth  = 50
	cardHeight = 52
	cardCorner = 7

	coinX      = 552
	coinCountX = 593
)

const (
	felt      picture.Ink = 0x18524b
	playedInk picture.Ink = 0x8fe8c0
	coinShade picture.Ink = 0xc2901c
)

func drawCard(canvas *picture.Canvas, card int, center picture.Point, width float64, ink picture.Ink) {
	canvas.Fill(picture.Box(center, width, cardHeight, cardCorner), ink)
	canvas.Text(strconv.Itoa(card), center, picture.Font{Height: 24, Room: width - 6}, picture.Card)
}

func drawEmptySlot(canvas *picture.Canvas, center picture.Point) {
	canvas.Fill(picture.Box(center, cardWidth, cardHeight, cardCorner), picture.Faint)
	canvas.Fill(picture.Box(center, cardWidth-4, cardHeight-4, cardCorner-2), picture.Card)
}

// drawDiscard crosses a card out. The cross breaks off around the number, which stays readable.
func drawDiscard(canvas *picture.Canvas, card int, center picture.Point) {
	drawEmptySlot(canvas, center)
	canvas.Fill(picture.Cross(center, cardWidth-10, cardHeight-10, 4), picture.Red)
	canvas.Fill(picture.Box(center, 36, 25, 9), picture.Card)
	canvas.Text(strconv.Itoa(card), center, picture.Font{Height: 20, Room: 32}, picture.Muted)
}

func drawArrow(canvas *picture.Canvas, center picture.Point) {
	tip := center.Add(16, 0)
	for _, tail := range []picture.Point{center.Add(-16, 0), tip.Add(-9, -9), tip.Add(-9, 9)} {
		canvas.Fill(picture.Line(tail, tip, 4), picture.Faint)
	}
}

func drawCoins(canvas *picture.Canvas, coins int, y float64) {
	coin := picture.At(coinX, y)
	canvas.Fill(picture.Disc(coin, 14), picture.Gold)
	canvas.Fill(picture.Ring(coin, 8, 10.5), coinShade)
	canvas.Text(strconv.Itoa(coins), picture.At(coinCountX, y), picture.Font{Height: 24, Room: 42}, picture.Bright)
}
