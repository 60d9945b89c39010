// Package buildings is the lesson of the puzzle of the buildings left standing.
package buildings

import (
	"embed"
	"fmt"
	"slices"
	"strconv"

	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/chat/format"
	"github.com/starshot/starshot/bot/internal/chat/locale"
	"github.com/starshot/starshot/bot/internal/picture"
	"github.com/starshot/starshot/bot/internal/puzzle"
	"github.com/starshot/starshot/bot/internal/puzzle/gen"
	"github.com/starshot/starshot/bot/internal/puzzle/lesson"
	"github.com/starshot/starshot/games/buildings"
)

//go:embed *.toml traps.txt solution.py
var files embed.FS

const (
	// mostListed keeps the skills from crowding out the sweeps.
	mostListed = 8
	// A working shows the top left corner of a larger grid, whose totals depend on no other cell.
	cornerSide   = 7
	blockColumns = 28
)

// New returns the puzzle.
func New(pool *picture.Pool) puzzle.Puzzle {
	return lesson.Def[buildings.Input, int]{
		Files:    files,
		Solve:    buildings.Solve,
		Explain:  explain,
		Mistakes: mistakes(),
		Generate: generate,
		Quiz:     &lesson.Quiz[buildings.Input, int]{Generate: question, Pose: pose, IsPossible: isPossible},
	}.Puzzle(pool)
}

// skill names the entries of one of an input's skills.
type skill struct{ top, left, bottom, right, change int }

func skillOf(row []int) skill {
	s := skill{top: row[1], left: row[2], bottom: row[3], right: row[4], change: row[5]}
	if row[0] == buildings.Attack {
		s.change = -s.change
	}
	return s
}

func (s skill) covers(row, column int) bool {
	return s.top <= row && row <= s.bottom && s.left <= column && column <= s.right
}

func (s skill) describe(v *locale.Voice) string {
	key := "buildings.repair"
	if s.change < 0 {
		key = "buildings.attack"
	}
	area := cell(s.top, s.left)
	if last := cell(s.bottom, s.right); last != area {
		area += "–" + last
	}
	return v.Say(key, "degree", max(s.change, -s.change), "area", area)
}

func cell(row, column int) string { return fmt.Sprintf("(%d,%d)", row, column) }

// stages holds the corner of the grid after each stage.
type stages [buildings.Applied + 1][][]int

func explain(v *locale.Voice, in buildings.Input) lesson.Working {
	var lines []string
	var grids stages
	var marked, standing int
	for step := range buildings.Steps(in) {
		if step.Stage == buildings.Marked {
			if marked < mostListed {
				lines = append(lines, skillLine(v, skillOf(in.Skill[marked]), step.Marks))
			}
			marked++
		}
		if marked == len(in.Skill) {
			grids[step.Stage] = corner(step.Grid)
		}
		standing = step.Standing
	}
	if marked > mostListed {
		lines = append(lines, v.Say("buildings.more", "count", marked-mostListed))
	}
	rows, columns := len(in.Board), len(in.Board[0])
	for stage, grid := range grids {
		heading := v.Say("buildings.stage." + strconv.Itoa(stage+1))
		block, shown := table(grid)
		if shown < len(grid[0]) || max(rows, columns) >= cornerSide {
			heading += " " + v.Say("buildings.corner")
		}
		lines = append(lines, chat.Lines(heading, block))
	}
	return lesson.Working{
		Opening: v.Say("buildings.opening"),
		Steps:   lesson.Lines(lines...),
		Why:     v.Say("buildings.why", "standing", standing, "all", rows*columns),
		Figure:  sweeps(v, in, grids),
	}
}

func skillLine(v *locale.Voice, s skill, marks [4]buildings.Mark) string {
	at := func(i int) string { return cell(marks[i].Row, marks[i].Column) }
	return v.Say("buildings.step", "skill", s.describe(v),
		"change", format.Signed(s.change), "first", at(0), "last", at(3),
		"opposite", format.Signed(-s.change), "beyond", at(1), "below", at(2))
}

func corner(grid [][]int) (part [][]int) {
	for _, row := range grid[:min(len(grid), cornerSide)] {
		part = append(part, slices.Clone(row[:min(len(row), cornerSide)]))
	}
	return part
}

// table writes as many of a grid's columns as fit a phone.
func table(grid [][]int) (block string, columns int) {
	width := 3
	for _, value := range slices.Concat(grid...) {
		width = max(width, 1+len(strconv.Itoa(value)))
	}
	columns = min(len(grid[0]), blockColumns/width)
	lines := make([]string, len(grid))
	for i, row := range grid {
		for _, value := range row[:columns] {
			lines[i] += fmt.Sprintf("%*d", width, value)
		}
	}
	return chat.Block(lines...), columns
}

// accuracyLimit is the most rows, columns and skills in the judge's accuracy test.
const accuracyLimit = 100

// generate mostly keeps its numbers low, so that many buildings end at exactly 0 or 1.
func generate(g *gen.Gen, skills int) buildings.Input {
	if skills == buildings.MaxSkills {
		return largest(g)
	}
	strongest := gen.OneOf(g, 2, 3, 5, 100)
	if skills >= accuracyLimit {
		return battle(g, accuracyLimit, accuracyLimit-g.Below(10), skills, strongest)
	}
	side := min(skills+1, 5)
	return battle(g, g.Edgy(1, side), g.Edgy(1, side), skills, strongest)
}

func battle(g *gen.Gen, rows, columns, skills, strongest int) buildings.Input {
	return buildings.Input{
		Board: gen.List(rows, func() []int { return g.Numbers(columns, 1, strongest) }),
		Skill: gen.List(skills, func() []int {
			kind := gen.OneOf(g, buildings.Attack, buildings.Attack, buildings.Repair)
			if skills > 10 {
				kind = g.Between(buildings.Attack, buildings.Repair) // or else nothing would stand
			}
			top, left := g.Below(rows), g.Below(columns)
			return []int{kind, top, left, g.Edgy(top, rows-1), g.Edgy(left, columns-1), g.Between(1, strongest)}
		}),
	}
}

// largest has only skills that cover most of the board.
func largest(g *gen.Gen) buildings.Input {
	const side, rim = buildings.MaxSide, buildings.MaxSide / 10
	return buildings.Input{
		Board: gen.List(side, func() []int { return g.Numbers(side, 1, buildings.MaxDurability) }),
		Skill: gen.List(buildings.MaxSkills, func() []int {
			return []int{
				g.Between(buildings.Attack, buildings.Repair), g.Below(rim), g.Below(rim),
				side - 1 - g.Below(rim), side - 1 - g.Below(rim), g.Between(1, buildings.MaxDegree),
			}
		}),
	}
}

func question(g *gen.Gen) buildings.Input { return battle(g, 2, 3, 3, 3) }

func pose(v *locale.Voice, in buildings.Input) lesson.Posed {
	board, _ := table(in.Board)
	lines := []string{v.Say("buildings.pose"), board}
	for _, row := range in.Skill {
		lines = append(lines, "- "+skillOf(row).describe(v))
	}
	return lesson.Posed{Text: chat.Lines(lines...)}
}

// isPossible is true from the buildings that are never attacked up to all of them.
func isPossible(in buildings.Input, standing int) bool {
	spared := count(in, func(row, column int) bool {
		return !slices.ContainsFunc(in.Skill, func(entry []int) bool {
			return entry[0] == buildings.Attack && skillOf(entry).covers(row, column)
		})
	})
	return spared <= standing && standing <= len(in.Board)*len(in.Board[0])
}
