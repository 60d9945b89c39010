package target

import (
	"strconv"

	"github.com/starshot/starshot/bot/internal/picture"
	"github.com/starshot/starshot/games/archery"
)

const (
	headingHeight = 38
	gridTop       = faceHeight + headingHeight
	rowHeight     = 50
	bottomMargin  = 10

	gridWidth   = 612
	columnWidth = 43
	countRadius = 18
	badgeX      = 38
	firstRingX  = 88
	equalsX     = 555
	scoreX      = 592
)

func columnX(index int) float64 { return firstRingX + columnWidth*float64(index) }

func rowY(seat int) float64 { return gridTop + rowHeight*(float64(seat)+0.5) }

// drawGridHeading names the rings, each on the ink that it has on the target.
func drawGridHeading(canvas *picture.Canvas) {
	for index := range archery.Rings {
		at := picture.At(columnX(index), faceHeight+headingHeight/2-1)
		canvas.Fill(picture.Box(at, columnWidth-3, headingHeight-6, 8), ringInk(index))
		canvas.Text(strconv.Itoa(archery.Value(index)), at, picture.Font{Height: 19, Room: 32}, picture.Bright)
	}
}

func drawGridRow(canvas *picture.Canvas, a archer, score int) {
	y := rowY(a.seat)
	canvas.Fill(picture.Box(picture.At(middle, y), gridWidth, rowHeight-6, 12), picture.Panel)
	a.drawBadge(canvas, picture.At(badgeX, y))
	for index, count := range a.volley {
		at := picture.At(columnX(index), y)
		if count > 0 {
			a.drawCount(canvas, index, at, countRadius)
		} else {
			canvas.Fill(picture.Disc(at, 3), picture.Faint)
		}
	}
	canvas.Text("=", picture.At(equalsX, y), picture.Font{Height: 20, Room: 20}, picture.Muted)
	canvas.Text(strconv.Itoa(score), picture.At(scoreX, y), picture.Font{Height: 26, Room: 48}, picture.Gold)
}
