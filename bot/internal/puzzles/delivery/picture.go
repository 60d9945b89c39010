package delivery

import (
	"slices"
	"strconv"

	"github.com/starshot/starshot/bot/internal/chat/format"
	"github.com/starshot/starshot/bot/internal/chat/locale"
	"github.com/starshot/starshot/bot/internal/picture"
	"github.com/starshot/starshot/bot/internal/puzzle/lesson"
	"github.com/starshot/starshot/games/delivery"
)

const (
	// A phone can read a road of mostHouses, above mostTrips.
	mostHouses, mostTrips = 14, 8

	roadTop, roadLeft, roadRight = 50, 36, 548
	deliveriesY, pickupsY        = 80, 128
	deliveryInk, pickupInk       = picture.Blue, picture.Green
	labelX                       = 600
	tripsTop                     = 168
	tripHeight                   = 92
	countsHeight                 = 36
	boxSide                      = 32
)

// trips draws the boxes along the road, and under them the longest trips, each with the boxes that it handles.
// At the bottom is how many trips drive each stretch.
func trips(v *locale.Voice, in delivery.Input) *lesson.Figure {
	if in.Houses > mostHouses {
		return nil
	}
	var turns []int // the farthest house of each trip
	for step := range delivery.Steps(in) {
		for range min(step.Turning, mostTrips-len(turns)) {
			turns = append(turns, step.House)
		}
	}
	stretches := slices.Collect(delivery.Stretches(in))
	key := v.Say("delivery.key")
	if all := stretches[in.Houses-1].Trips; len(turns) < all {
		key += " " + v.Say("delivery.key.part", "shown", len(turns), "trips", all)
	}
	road := picture.Axis{Left: roadLeft, Right: roadRight, To: float64(in.Houses)}
	bottom := float64(tripsTop + tripHeight*len(turns))
	paint := func(c *picture.Canvas) {
		for house := range in.Houses + 1 {
			c.Tick(road, float64(house), strconv.Itoa(house), roadTop, bottom+countsHeight)
		}
		c.Text("D", picture.At(labelX, deliveriesY), picture.Font{Height: 20, Room: boxSide}, deliveryInk)
		c.Text("P", picture.At(labelX, pickupsY), picture.Font{Height: 20, Room: boxSide}, pickupInk)
		paintBoxes(c, road, in.Deliveries, deliveriesY, deliveryInk)
		paintBoxes(c, road, in.Pickups, pickupsY, pickupInk)
		c.Fill(picture.Line(picture.At(picture.Margin, tripsTop-6), picture.At(picture.Width-picture.Margin, tripsTop-6), 3),
			picture.Faint)
		for trip, house := range turns {
			const aside = boxSide/2 + 7
			y := tripsTop + tripHeight*(float64(trip)+0.5)
			c.Bar(road, 0, float64(house), y, 10, picture.Gold)
			paintBoxes(c, road, load(in.Deliveries, in.Cap, trip), y-aside, deliveryInk)
			paintBoxes(c, road, load(in.Pickups, in.Cap, trip), y+aside, pickupInk)
		}
		font := picture.Font{Height: 22, Room: road.X(1) - road.X(0) - 6}
		for _, stretch := range stretches {
			under := picture.At(road.X(float64(stretch.House)-0.5), bottom+countsHeight/2)
			c.Text(strconv.Itoa(stretch.Trips), under, font, picture.Gold)
		}
	}
	return &lesson.Figure{
		Key: key, Height: bottom + countsHeight + picture.Margin, Paint: paint,
		Alt: v.Say("delivery.alt", "houses", in.Houses, "turns", format.Numbers(turns, ", ")),
	}
}

// load is how many boxes of one kind a trip handles at each house, if every trip takes the farthest that are left.
func load(boxes []int, capacity, trip int) []int {
	taken := make([]int, len(boxes))
	beyond := 0
	for i, count := range slices.Backward(boxes) {
		taken[i] = max(0, min(beyond+count, (trip+1)*capacity)-max(beyond, trip*capacity))
		beyond += count
	}
	return taken
}

func paintBoxes(c *picture.Canvas, road picture.Axis, boxes []int, y float64, ink picture.Ink) {
	for i, count := range boxes {
		if center := picture.At(road.X(float64(i+1)), y); count > 0 {
			c.Fill(picture.Box(center, boxSide, boxSide, 6), ink)
			c.Text(strconv.Itoa(count), center, picture.Font{Height: 18, Room: boxSide - 6}, picture.Card)
		}
	}
}
