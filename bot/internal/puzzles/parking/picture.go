package parking

import (
	"slices"
	"strconv"

	"github.com/starshot/starshot/bot/internal/chat/locale"
	"github.com/starshot/starshot/bot/internal/picture"
	"github.com/starshot/starshot/bot/internal/puzzle/lesson"
	"github.com/starshot/starshot/games/parking"
)

const (
	mostCars, mostBars  = 6, 12  // more bars in a row would run together
	headroom, rowHeight = 52, 52 // a panel has its ticks' labels, and then a row for each car
	axisLeft, axisRight = 116, 484
	plateX, resultX     = 60, 566
)

// day draws the first cars twice: their stays on a time line, and then their totals on the steps of the price.
func day(v *locale.Voice, t parking.Tariff, all []parking.Step) *lesson.Figure {
	cars := all[:min(len(all), mostCars)]
	key := v.Say("parking.key")
	if slices.ContainsFunc(cars, func(car parking.Step) bool { return len(car.Stays) > mostBars }) {
		return nil
	}
	if len(cars) < len(all) {
		key += " " + v.Say("parking.key.part", "shown", len(cars))
	}
	panel := float64(headroom + rowHeight*len(cars))
	return &lesson.Figure{
		Key: key, Alt: v.Say("parking.alt", "count", len(cars)), Height: 2*panel + 2*picture.Margin,
		Paint: func(c *picture.Canvas) {
			paintStays(c, headroom, cars)
			paintPrices(c, panel+picture.Margin+headroom, t, cars)
		},
	}
}

func rowMiddle(top float64, row int) float64 { return top + rowHeight*(float64(row)+0.5) }

func paintRow(c *picture.Canvas, top float64, row int, plate, result string, ink picture.Ink) {
	y := rowMiddle(top, row)
	c.Fill(picture.Box(picture.At(picture.Width/2, y), picture.Width-2*picture.Margin, rowHeight-6, 8), picture.Panel)
	c.Text(plate, picture.At(plateX, y), picture.Font{Height: 20, Room: 72}, picture.Bright)
	c.Text(result, picture.At(resultX, y), picture.Font{Height: 20, Room: 100}, ink)
}

// paintStays shows only the hours in use. A stay that no record ends ends in an arrow.
func paintStays(c *picture.Canvas, top float64, cars []parking.Step) {
	const mostGaps = 4 // between ticks
	first, last := parking.Closing, 0
	for row, car := range cars {
		paintRow(c, top, row, car.Plate, strconv.Itoa(car.Minutes)+" min", picture.Bright)
		first, last = min(first, car.Stays[0].In), max(last, car.Stays[len(car.Stays)-1].Out)
	}
	var gap, from, to int
	for _, gap = range []int{1, 5, 15, 30, hour, 2 * hour, 3 * hour, 6 * hour} {
		from, to = first/gap*gap, (last+gap-1)/gap*gap
		if to-from <= mostGaps*gap {
			break
		}
	}
	axis := picture.Axis{Left: axisLeft, Right: axisRight, From: float64(from), To: float64(min(to, parking.Closing))}
	for minute := from; minute <= to; minute += gap {
		tick := min(minute, parking.Closing)
		c.Tick(axis, float64(tick), clock(tick), top, top+float64(rowHeight*len(cars)))
	}
	for row, car := range cars {
		y := rowMiddle(top, row)
		for _, stay := range car.Stays {
			c.Bar(axis, float64(stay.In), float64(stay.Out), y, 22, picture.Blue)
			if stay.IsOpen {
				end := picture.At(axis.X(parking.Closing)+5, y)
				c.Fill(picture.Shape{{end.Add(0, -11), end.Add(13, 0), end.Add(0, 11)}}, picture.Blue)
			}
		}
	}
}

// paintPrices lays each car's total over what is paid for: the base minutes, and each unit that it touches.
func paintPrices(c *picture.Canvas, top float64, t parking.Tariff, cars []parking.Step) {
	const labelRoom, narrowestUnit = 52, 5
	paidFor := func(units int) float64 { return float64(t.BaseMinutes + units*t.UnitMinutes) }
	axis := picture.Axis{Left: axisLeft, Right: axisRight}
	for row, car := range cars {
		paintRow(c, top, row, car.Plate, strconv.Itoa(car.Fee), picture.Gold)
		axis.To = max(axis.To, paidFor(t.Units(car.Minutes)))
	}
	font := picture.Font{Height: 16, Room: 64}
	c.Text("min", picture.At(plateX, top-16), font, picture.Muted)
	c.Text("fee", picture.At(resultX, top-16), font, picture.Muted)
	// The base is named first, since the other labels give way to it.
	for i, minutes := range []float64{paidFor(0), 0, axis.To} {
		if apart := axis.X(minutes) - axis.X(paidFor(0)); i == 0 || max(apart, -apart) >= labelRoom {
			c.Tick(axis, minutes, strconv.Itoa(int(minutes)), top, top+float64(rowHeight*len(cars)))
		}
	}
	gap := 2 * axis.To / (axisRight - axisLeft) // two pixels, in minutes
	for row, car := range cars {
		y := rowMiddle(top, row)
		units := t.Units(car.Minutes)
		c.Bar(axis, 0, float64(car.Minutes), y-9, 16, picture.Blue)
		c.Bar(axis, 0, paidFor(0), y+10, 14, picture.Muted)
		together := 1
		if axis.X(paidFor(1))-axis.X(paidFor(0)) < narrowestUnit {
			together = units
		}
		for unit := 0; unit < units; unit += together {
			c.Bar(axis, paidFor(unit)+gap, paidFor(unit+together), y+10, 14, picture.Gold)
		}
	}
}
