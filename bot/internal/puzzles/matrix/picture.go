package matrix

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/starshot/starshot/bot/internal/chat/locale"
	"github.com/starshot/starshot/bot/internal/picture"
	"github.com/starshot/starshot/bot/internal/puzzle/lesson"
	"github.com/starshot/starshot/games/matrix"
)

// operations draws the parts pulled apart before each of the first operations, and after them.
func operations(v *locale.Voice, in matrix.Input) *lesson.Figure {
	const mostDrawn = 5
	key := v.Say("matrix.key")
	ending := "Result"
	if len(in.Operations) > mostDrawn {
		in.Operations = in.Operations[:mostDrawn]
		key += " " + v.Say("matrix.key.part", "operations", mostDrawn)
		ending = "..."
	}
	columns := len(in.Rows[0]) + 2 // with the two cuts
	panels := picture.Panels{Across: 2, Rows: len(in.Rows), Columns: columns, Side: min(52, 264/float64(columns))}
	paint := func(c *picture.Canvas) {
		rows := in.Rows
		drawn := 0
		for step := range matrix.Steps(in) {
			c.Heading(panels, drawn, fmt.Sprintf("%d. %s", drawn+1, step.Operation), picture.Bright)
			paintParts(c, panels.Grid(drawn), rows, step.Operation)
			rows = step.Rows()
			drawn++
		}
		c.Heading(panels, drawn, ending, picture.Gold)
		paintParts(c, panels.Grid(drawn), rows, "")
	}
	return &lesson.Figure{
		Key: key, Alt: v.Say("matrix.alt", "operations", strings.Join(in.Operations, ", ")),
		Height: panels.Height(len(in.Operations) + 1), Paint: paint,
	}
}

// paintParts leaves a column empty for each cut. It marks what an operation, if there is one, is about to move.
func paintParts(c *picture.Canvas, grid picture.Grid, rows [][]int, operation string) {
	bottom, right := len(rows)-1, len(rows[0])-1
	crossing := []cell{{0, 0}, {0, right - 1}, {bottom, right}, {bottom, 1}}
	for i, row := range rows {
		for j, value := range row {
			ink := picture.Panel
			isCrossing := operation == matrix.Rotate && slices.Contains(crossing, cell{i, j})
			if isCrossing || operation == matrix.ShiftRow && i == bottom {
				ink = picture.Gold
			}
			cutsBefore := min(j, 1) + j/right
			c.Cell(grid, i, j+cutsBefore, strconv.Itoa(value), ink)
		}
	}
	reach := 0.4 * grid.Side
	for _, cut := range []int{1, right + 1} {
		top, foot := grid.Center(0, cut), grid.Center(bottom, cut)
		switch operation {
		case matrix.Rotate:
			c.Arrow(top.Add(-reach, 0), top.Add(reach, 0), 0, 3, picture.Gold)
			c.Arrow(foot.Add(reach, 0), foot.Add(-reach, 0), 0, 3, picture.Gold)
		case matrix.ShiftRow:
			c.Arrow(foot, top.Add(0, -reach), 0, 3, picture.Gold)
		}
	}
}
