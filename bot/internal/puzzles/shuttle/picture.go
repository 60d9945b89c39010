package shuttle

import (
	"slices"

	"github.com/starshot/starshot/bot/internal/chat/format"
	"github.com/starshot/starshot/bot/internal/chat/locale"
	"github.com/starshot/starshot/bot/internal/picture"
	"github.com/starshot/starshot/bot/internal/puzzle/lesson"
	"github.com/starshot/starshot/games/shuttle"
)

const (
	mostSeats = 5
	seatPitch = 88
	rowPitch  = 66
)

// buses draws each bus with its riders, and under a line the last one again, with Con on it.
func buses(v *locale.Voice, in shuttle.Input, steps []shuttle.Step) *lesson.Figure {
	if in.M > mostSeats {
		return nil
	}
	const top = picture.Margin + rowPitch/2
	rule := top + rowPitch*(float64(in.N)-0.5) + picture.Margin/2
	paint := func(c *picture.Canvas) {
		for i, step := range steps {
			paintBus(c, top+rowPitch*float64(i), in.M, step)
		}
		c.Fill(picture.Box(picture.At(picture.Width/2, rule), picture.Width-2*picture.Margin, 2, 0), picture.Muted)
		paintCon(c, rule+rowPitch/2+picture.Margin/2, in.M, steps[in.N-1])
	}
	return &lesson.Figure{
		Key: v.Say("shuttle.key"), Alt: v.Say("shuttle.alt", "buses", in.N, "seats", in.M, "latest", shuttle.Solve(in)),
		Height: rule + rowPitch + 3*picture.Margin, Paint: paint,
	}
}

// seatAt is the middle of a seat. The bus's time stands at seat -1, and its queue after the last.
func seatAt(seat, seats int, y float64) picture.Point {
	return picture.At(picture.Width/2+seatPitch*(float64(seat)-float64(seats-1)/2), y)
}

func paintSeat(c *picture.Canvas, center picture.Point, text string, ink picture.Ink) {
	c.Fill(picture.Box(center, seatPitch-8, 42, 8), ink)
	c.Text(text, center, picture.Font{Height: 18, Room: seatPitch - 18}, ink.Lettering())
}

func paintBus(c *picture.Canvas, y float64, seats int, step shuttle.Step) {
	font := picture.Font{Height: 19, Room: seatPitch - 18}
	c.Text(shuttle.Clock(step.Time), seatAt(-1, seats, y), font, picture.Bright)
	c.Fill(picture.Box(picture.At(picture.Width/2, y), seatPitch*float64(seats)+6, 56, 12), picture.Faint)
	for seat := range seats {
		if seat < len(step.Riders) {
			paintSeat(c, seatAt(seat, seats, y), shuttle.Clock(step.Riders[seat]), picture.Blue)
		} else {
			paintSeat(c, seatAt(seat, seats, y), "", picture.Card)
		}
	}
	if waiting := len(step.LeftBehind); waiting > 0 {
		c.Text(format.Signed(waiting), seatAt(seats, seats, y), font, picture.Red)
	}
}

// paintCon seats him behind all who came by his time, which pushes one rider off a full bus.
func paintCon(c *picture.Canvas, y float64, seats int, last shuttle.Step) {
	seat, _ := slices.BinarySearch(last.Riders, last.Latest+1)
	riders := slices.Insert(slices.Clone(last.Riders), seat, last.Latest)
	last.Riders = riders[:min(len(riders), seats)]
	last.LeftBehind = slices.Concat(riders[len(last.Riders):], last.LeftBehind)
	paintBus(c, y, seats, last)
	paintSeat(c, seatAt(seat, seats, y), shuttle.Clock(last.Latest), picture.Gold)
	c.Text("Con", seatAt(seat, seats, y+44), picture.Font{Height: 18, Room: seatPitch}, picture.Gold)
}
