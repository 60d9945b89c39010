package counting

import (
	"strconv"

	"github.com/starshot/starshot/bot/internal/chat/locale"
	"github.com/starshot/starshot/bot/internal/picture"
	"github.com/starshot/starshot/bot/internal/puzzle/lesson"
	"github.com/starshot/starshot/games/counting"
)

// A phone can read a grid of so many seats and rounds.
const mostSeats, mostRounds = 14, 8

// rounds breaks the line of digits into a row for each round, so that a seat's digits make a column.
func rounds(v *locale.Voice, in counting.Input) *lesson.Figure {
	if in.Players > mostSeats {
		return nil
	}
	key := v.Say("counting.key", "seat", in.Seat)
	if in.Rounds > mostRounds {
		in.Rounds = mostRounds
		key += " " + v.Say("counting.key.part", "rounds", mostRounds)
	}
	grid := picture.CenteredGrid(picture.Margin, in.Players, 60)
	paint := func(c *picture.Canvas) {
		for seat := 1; seat <= in.Players; seat++ {
			c.Label(grid, 0, seat-1, strconv.Itoa(seat), picture.Muted)
			for round := 1; round <= in.Rounds; round++ {
				paintDigit(c, grid.Center(round, seat-1), grid.Side, counting.TurnOf(in, round, seat))
			}
		}
		c.Frame(grid, 0, in.Seat-1, in.Rounds, in.Seat-1, picture.Gold)
	}
	return &lesson.Figure{
		Key: key, Alt: v.Say("counting.alt", "players", in.Players, "seat", in.Seat, "spoken", counting.Solve(in)),
		Height: grid.Bottom(in.Rounds+1) + picture.Margin, Paint: paint,
	}
}

// paintDigit draws a digit's part of the pill that its number is written on.
func paintDigit(c *picture.Canvas, center picture.Point, side float64, turn counting.Turn) {
	ink := [2]picture.Ink{picture.Blue, picture.Bright}[turn.Number%2]
	c.Fill(picture.Disc(center, 0.38*side), ink)
	if turn.Index > 0 {
		c.Fill(picture.Box(center.Add(-side/4, 0), side/2+1, 0.76*side, 0), ink)
	}
	if turn.Index < len(turn.Digits)-1 {
		c.Fill(picture.Box(center.Add(side/4, 0), side/2+1, 0.76*side, 0), ink)
	}
	c.Text(turn.Digits[turn.Index:][:1], center, picture.Font{Height: 0.4 * side, Room: side}, picture.Card)
}
