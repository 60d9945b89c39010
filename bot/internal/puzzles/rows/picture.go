package rows

import (
	"slices"
	"strconv"

	"github.com/starshot/starshot/bot/internal/chat/format"
	"github.com/starshot/starshot/bot/internal/chat/locale"
	"github.com/starshot/starshot/bot/internal/picture"
	"github.com/starshot/starshot/bot/internal/puzzle/lesson"
	"github.com/starshot/starshot/games/rows"
)

const (
	mostRows, mostCommands = 10, 12
	side                   = 42
	lineHeight             = side + 20
	headerRoom             = 52
	// The middles of the columns for the command and for the stack.
	commandX, stackX = 52, 570
)

// history draws the table at the start and after each of the first commands. Its rows lie side by side.
func history(v *locale.Voice, in rows.Input) *lesson.Figure {
	if in.N > mostRows {
		return nil
	}
	key := v.Say("rows.key")
	if len(in.Cmd) > mostCommands {
		in.Cmd = in.Cmd[:mostCommands]
		key += " " + v.Say("rows.key.part", "commands", mostCommands)
	}
	paint := func(c *picture.Canvas) {
		c.Text("stack", picture.At(stackX, headerRoom/2), picture.Font{Height: 17, Room: 100}, picture.Muted)
		paintTable(c, 0, "start", in.N, rows.Step{To: in.K})
		line := 0
		for step := range rows.Steps(in) {
			paintTable(c, line+1, in.Cmd[line], in.N, step)
			line++
		}
	}
	return &lesson.Figure{
		Key:    key,
		Alt:    v.Say("rows.alt", "marks", rows.Solve(in)),
		Height: float64(headerRoom + lineHeight*(len(in.Cmd)+1)),
		Paint:  paint,
	}
}

func paintTable(c *picture.Canvas, line int, command string, count int, step rows.Step) {
	left := float64(commandX+stackX-side*count)/2 - 8
	grid := picture.Grid{Corner: picture.At(left, float64(headerRoom+lineHeight*line)), Side: side}
	y := grid.Center(0, 0).Y
	c.Text(command, picture.At(commandX, y), picture.Font{Height: 18, Room: 68}, picture.Bright)
	c.Text(format.Numbers(step.Deleted, ", "), picture.At(stackX, y), picture.Font{Height: 18, Room: 104}, picture.Red)
	above := rows.None
	for row := range count {
		if slices.Contains(step.Deleted, row) {
			c.Label(grid, 0, row, "X", picture.Red)
			continue
		}
		if above != rows.None && above < row-1 {
			from, to := grid.Center(0, above).Add(0, -side/2), grid.Center(0, row).Add(0, -side/2)
			c.Path([]picture.Point{from, from.Add(10, -9), to.Add(-10, -9), to}, 3, picture.Blue)
		}
		c.Cell(grid, 0, row, strconv.Itoa(row), picture.Faint)
		above = row
	}
	c.Frame(grid, 0, step.To, 0, step.To, picture.Gold)
}
