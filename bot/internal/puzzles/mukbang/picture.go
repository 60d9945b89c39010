package mukbang

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/starshot/starshot/bot/internal/chat/locale"
	"github.com/starshot/starshot/bot/internal/picture"
	"github.com/starshot/starshot/bot/internal/puzzle/lesson"
	"github.com/starshot/starshot/games/mukbang"
)

// blocks draws each dish as a column with a block for each second, and rules off the slabs that fit.
func blocks(v *locale.Voice, in mukbang.Input) *lesson.Figure {
	const mostDishes, mostLaps = 12, 9
	laps := slices.Max(in.FoodTimes)
	dishes := len(in.FoodTimes)
	if dishes > mostDishes || laps > mostLaps {
		return nil
	}
	grid := picture.CenteredGrid(picture.Margin, dishes+2, 60)
	paint := func(c *picture.Canvas) {
		paintBlocks(c, grid, in, laps)
		for step := range mukbang.Steps(in) {
			if step.Fits {
				y := grid.Bottom(laps - step.Top)
				right := grid.Center(0, dishes+1).X + grid.Side/2
				c.Fill(picture.Line(picture.At(grid.Corner.X+grid.Side, y), picture.At(right, y), 3), picture.Bright)
				c.Label(grid, laps-step.Top, dishes+1, fmt.Sprintf("%ds", step.Cost), picture.Bright)
			}
		}
		for dish := 1; dish <= dishes; dish++ {
			c.Node(grid.Center(laps, dish), strconv.Itoa(dish), picture.Muted)
		}
	}
	return &lesson.Figure{
		Key: v.Say("mukbang.key"), Alt: v.Say("mukbang.alt"), Height: grid.Bottom(laps+1) + picture.Margin, Paint: paint,
	}
}

func paintBlocks(c *picture.Canvas, grid picture.Grid, in mukbang.Input, laps int) {
	var second int64
	for lap := 1; lap <= laps; lap++ {
		for i, time := range in.FoodTimes {
			if time < lap {
				continue
			}
			second++
			row, column := laps-lap, i+1
			switch {
			case second <= in.K:
				c.Cell(grid, row, column, fmt.Sprint(second), picture.Blue)
			case second == in.K+1:
				c.Tile(grid, row, column, picture.Gold)
				c.Fill(picture.Star(grid.Center(row, column), grid.Side/3), picture.Card)
			default:
				c.Tile(grid, row, column, picture.Faint)
			}
		}
	}
}
