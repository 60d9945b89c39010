package target

import (
	"strconv"

	"github.com/starshot/starshot/bot/internal/picture"
	"github.com/starshot/starshot/games/archery"
)

const (
	firstEndX  = 140
	endWidth   = 136
	sumEqualsX = 482
	totalX     = 558
)

// drawSumRow adds up an archer's ends, with a dash for each that they did not shoot.
func drawSumRow(canvas *picture.Canvas, a archer, ends []archery.End) {
	y := faceHeight + rowHeight*(float64(a.seat)+0.5)
	canvas.Fill(picture.Box(picture.At(middle, y), gridWidth, rowHeight-6, 12), picture.Panel)
	a.drawBadge(canvas, picture.At(badgeX, y))
	font, total := picture.Font{Height: 23, Room: 80}, 0
	for i := range archery.Ends {
		at := picture.At(firstEndX+endWidth*float64(i), y)
		if i >= len(ends) || ends[i][a.seat].Arrows() == 0 {
			canvas.Text("-", at, font, picture.Faint)
			continue
		}
		if i > 0 {
			canvas.Text("+", at.Add(-endWidth/2, 0), font, picture.Muted)
		}
		points := ends[i].Points(a.seat)
		canvas.Text(strconv.Itoa(points), at, font, picture.Bright)
		total += points
	}
	canvas.Text("=", picture.At(sumEqualsX, y), font, picture.Muted)
	canvas.Text(strconv.Itoa(total), picture.At(totalX, y), picture.Font{Height: 26, Room: 80}, picture.Gold)
}
