// Package podium draws the best three of a night.
package podium

import (
	"fmt"
	"strconv"
	"strings"
	"unicode"

	"github.com/starshot/starshot/bot/internal/picture"
)

// Steps is how many stand on the podium.
const Steps = 3

const (
	height, floor = 496, 388
	stepWidth     = 188
	medalRadius   = 54
)

// Step is one player's figures.
type Step struct {
	// Name is drawn if the typeface has all of it. The step's letter always is.
	Name string
	// Place is from 1 to Steps. Players who share one stand as high as each other.
	Place  int
	Points int
	// Games is the sum that gave the points, such as "100+50+0".
	Games string
}

// Drawer draws podiums as PNG files. It is safe for concurrent use.
type Drawer struct{ pool *picture.Pool }

// New returns a drawer.
func New(pool *picture.Pool) *Drawer { return &Drawer{pool} }

// Draw takes the steps from first place down.
func (p *Drawer) Draw(steps []Step) ([]byte, error) {
	if len(steps) == 0 || len(steps) > Steps {
		return nil, fmt.Errorf("cannot draw a podium of %d", len(steps))
	}
	canvas, err := p.pool.Canvas(height)
	if err != nil {
		return nil, err
	}
	for rank, step := range steps {
		drawStep(canvas, rank, step)
	}
	canvas.Fill(picture.Line(picture.At(24, floor), picture.At(picture.Width-24, floor), 4), picture.Faint)
	return canvas.PNG()
}

// top is the middle of a step's upper edge.
func top(rank, place int) picture.Point {
	const gap = 8
	return picture.At(picture.Width/2+[Steps]float64{0, -1, 1}[rank]*(stepWidth+gap),
		floor-[Steps]float64{180, 130, 90}[place-1])
}

func metal(place int) picture.Ink {
	return [Steps]picture.Ink{picture.Gold, 0xd3d9e6, 0xe39a62}[place-1]
}

func drawStep(canvas *picture.Canvas, rank int, step Step) {
	edge := top(rank, step.Place)
	medal := edge.Add(0, -medalRadius-12)
	ink := metal(step.Place)
	if step.Place == 1 {
		drawSparks(canvas, medal)
	}
	middle := picture.At(edge.X, (edge.Y+floor)/2)
	canvas.Fill(picture.Box(middle, stepWidth, floor-edge.Y, 6), picture.Panel)
	canvas.Fill(picture.Box(edge.Add(0, 5), stepWidth, 10, 5), ink)
	canvas.Text("#"+strconv.Itoa(step.Place), middle.Add(0, 4), picture.Font{Height: 44, Room: stepWidth}, ink)
	canvas.Fill(picture.Disc(medal, medalRadius), ink)
	canvas.Text(strconv.Itoa(step.Points), medal, picture.Font{Height: 34, Room: 1.5 * medalRadius}, picture.Card)
	canvas.Text(step.Games, picture.At(edge.X, floor+76), picture.Font{Height: 20, Room: stepWidth - 12}, picture.Muted)
	drawName(canvas, picture.At(edge.X, floor+34), picture.PlayerLetter(rank), step.Name, ink)
}

func drawName(canvas *picture.Canvas, center picture.Point, letter, name string, ink picture.Ink) {
	const badgeRadius, longest = 17, 12
	badge := center
	if name != "" && !strings.ContainsFunc(name, func(r rune) bool { return r > unicode.MaxASCII }) {
		badge = center.Add(badgeRadius+4-stepWidth/2, 0)
		font := picture.Font{Height: 20, Room: stepWidth - 2*badgeRadius - 16}
		canvas.Text(name[:min(len(name), longest)], center.Add(badgeRadius+4, 0), font, picture.Bright)
	}
	canvas.Fill(picture.Disc(badge, badgeRadius), ink)
	canvas.Text(letter, badge, picture.Font{Height: 19, Room: 2 * badgeRadius}, picture.Card)
}

// drawSparks fans stars out over the champion.
func drawSparks(canvas *picture.Canvas, medal picture.Point) {
	for i, radius := range []float64{10, 15, 22, 15, 10} {
		canvas.Fill(picture.Star(medal.Toward(0.5*float64(i-2), medalRadius+20+radius), radius), picture.Gold)
	}
}
