// Package matrix is the lesson of the matrix whose rows shift and whose border turns.
package matrix

import (
	"embed"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/chat/locale"
	"github.com/starshot/starshot/bot/internal/picture"
	"github.com/starshot/starshot/bot/internal/puzzle"
	"github.com/starshot/starshot/bot/internal/puzzle/gen"
	"github.com/starshot/starshot/bot/internal/puzzle/lesson"
	"github.com/starshot/starshot/games/matrix"
)

//go:embed *.toml traps.txt solution.py
var files embed.FS

// New returns the puzzle.
func New(pool *picture.Pool) puzzle.Puzzle {
	return lesson.Def[matrix.Input, [][]int]{
		Files:    files,
		Solve:    matrix.Solve,
		Explain:  explain,
		Mistakes: mistakes(),
		Generate: generate,
		Quiz:     &lesson.Quiz[matrix.Input, [][]int]{Generate: question, Pose: pose, IsPossible: isPossible},
	}.Puzzle(pool)
}

// isSmall reports whether a phone can show a matrix.
func isSmall(rows [][]int) bool {
	const longestSide, largestValue = 6, 999
	return max(len(rows), len(rows[0])) <= longestSide && slices.Max(slices.Concat(rows...)) <= largestValue
}

func explain(v *locale.Voice, in matrix.Input) lesson.Working {
	turns := rotations(in)
	rows, columns := len(in.Rows), len(in.Rows[0])
	working := lesson.Working{
		Opening: v.Say("matrix.opening"),
		Why: v.Say("matrix.why",
			"rotations", turns, "border", 2*(rows+columns)-4, "shifts", len(in.Operations)-turns),
	}
	if columns == matrix.MinSide {
		working.Opening += " " + v.Say("matrix.opening.narrow")
	}
	isShown := isSmall(in.Rows)
	if isShown {
		working.Opening = chat.Lines(working.Opening, inParts(in.Rows, " | "))
		working.Figure = operations(v, in)
	}
	working.Steps = lesson.EachOf(matrix.Steps(in), func(i int, step matrix.Step) string {
		line := v.Say("matrix.step."+step.Operation, "number", i+1,
			"topLeft", step.Crossing.TopLeft, "topRight", step.Crossing.TopRight,
			"bottomRight", step.Crossing.BottomRight, "bottomLeft", step.Crossing.BottomLeft)
		if isShown {
			return chat.Lines(line, inParts(step.Rows(), " | "))
		}
		return line
	})
	return working
}

func rotations(in matrix.Input) (count int) {
	for _, operation := range in.Operations {
		if operation == matrix.Rotate {
			count++
		}
	}
	return count
}

// inParts writes a matrix as a code block, with a cut on each side of the middles.
func inParts(rows [][]int, cut string) string {
	width := len(strconv.Itoa(slices.Max(slices.Concat(rows...))))
	var lines []string
	for _, row := range rows {
		var cells []string
		for _, value := range row {
			cells = append(cells, fmt.Sprintf("%*d", width, value))
		}
		last := len(cells) - 1
		lines = append(lines, cells[0]+cut+strings.Join(cells[1:last], " ")+cut+cells[last])
	}
	return chat.Block(lines...)
}

func shaped(values []int, columns int) [][]int { return slices.Collect(slices.Chunk(values, columns)) }

// generate mostly has different values, so that any cell out of place shows. A large matrix is mostly
// as thin as can be, which puts every cell on the border, and has as many operations as cells.
func generate(g *gen.Gen, cells int) matrix.Input {
	const large = 100
	rows := g.Between(matrix.MinSide, cells/matrix.MinSide)
	count := g.Between(1, cells/2+1)
	if cells >= large {
		rows = gen.OneOf(g, cells/matrix.MinSide, matrix.MinSide, int(math.Sqrt(float64(cells))))
		count = cells
	}
	columns := cells / rows
	values := g.Permutation(rows*columns, gen.OneOf(g, 1, 1, 1, matrix.MaxValue-cells+1))
	if g.OneIn(6) {
		values = g.Numbers(rows*columns, 1, 3)
	}
	return matrix.Input{
		Rows:       shaped(values, columns),
		Operations: gen.List(count, func() string { return gen.OneOf(g, matrix.Rotate, matrix.ShiftRow) }),
	}
}

// question has one of each operation, on a matrix of three by three.
func question(g *gen.Gen) matrix.Input {
	return matrix.Input{
		Rows:       shaped(g.Permutation(9, 1), 3),
		Operations: gen.Shuffled(g, []string{matrix.Rotate, matrix.ShiftRow}),
	}
}

func pose(v *locale.Voice, in matrix.Input) lesson.Posed {
	heading := v.Say("matrix.pose", "operations", strings.Join(in.Operations, " → "))
	return lesson.Posed{Text: chat.Lines(heading, inParts(in.Rows, " "))}
}

// isPossible is true of the same numbers in the same shape.
func isPossible(in matrix.Input, rows [][]int) bool {
	sorted := func(rows [][]int) []int { return slices.Sorted(slices.Values(slices.Concat(rows...))) }
	isAsLong := func(a, b []int) bool { return len(a) == len(b) }
	return slices.EqualFunc(rows, in.Rows, isAsLong) && slices.Equal(sorted(rows), sorted(in.Rows))
}
