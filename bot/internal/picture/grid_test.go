package picture_test

import (
	"testing"

	"github.com/starshot/starshot/bot/internal/picture"
	"github.com/starshot/starshot/bot/internal/picture/picturetest"
)

func TestTilesAndBarsStandWhereTheirValuesDo(t *testing.T) {
	grid, axis := picture.CenteredGrid(20, 30, 60), picture.Axis{Left: 100, Right: 600, From: 10, To: 20}
	drawn := picturetest.Check(t, picture.NewPool().Drawing(200, func(c *picture.Canvas) {
		c.Tile(grid, 1, 29, picture.Gold)
		c.Frame(grid, 0, 0, 1, 1, picture.Red)
		c.Bar(axis, 12, 14, 150, 20, picture.Blue)
		c.Bar(axis, 18, 18, 150, 20, picture.Green)
		c.Tick(axis, 20, "km", 130, 170)
	}))
	for point, want := range map[picture.Point]picture.Ink{
		{X: 610, Y: 50}: picture.Gold, {X: 590, Y: 50}: picture.Card,
		{X: 60, Y: 40}: picture.Red, {X: 40, Y: 40}: picture.Card,
		{X: 198, Y: 150}: picture.Card, {X: 202, Y: 150}: picture.Blue, {X: 298, Y: 150}: picture.Blue,
		{X: 302, Y: 150}: picture.Card, {X: 501, Y: 150}: picture.Green,
	} {
		if got := picturetest.InkAt(drawn, point); got != want {
			t.Errorf("at %v: got %06x, want %06x", point, got, want)
		}
	}
}
