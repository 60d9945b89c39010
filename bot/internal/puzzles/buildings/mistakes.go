package buildings

import (
	"github.com/starshot/starshot/bot/internal/puzzle/lesson"
	"github.com/starshot/starshot/games/buildings"
)

func mistakes() []lesson.Mistake[buildings.Input, int] {
	return []lesson.Mistake[buildings.Input, int]{
		lesson.Wrong("zero_stands", marker{countsZero: true}.solve),
		lesson.Wrong("floored_at_zero", floored),
		lesson.Wrong("far_edge_excluded", marker{stopsShort: true}.solve),
		lesson.Wrong("fourth_corner_missing", marker{skipsFourth: true}.solve),
		lesson.Wrong("marks_clamped", marker{clamps: true}.solve, withoutRim),
	}
}

// count says of how many of the board's cells something holds.
func count(in buildings.Input, holds func(row, column int) bool) (cells int) {
	for row, durabilities := range in.Board {
		for column := range durabilities {
			if holds(row, column) {
				cells++
			}
		}
	}
	return cells
}

func floored(in buildings.Input) int {
	return count(in, func(row, column int) bool {
		durability := in.Board[row][column]
		for _, entry := range in.Skill {
			if s := skillOf(entry); s.covers(row, column) {
				durability = max(durability+s.change, 0)
			}
		}
		return durability > 0
	})
}

func withoutRim(in buildings.Input) int {
	for _, entry := range in.Skill {
		s := skillOf(entry)
		lesson.CrashIf(s.bottom+1 == len(in.Board) || s.right+1 == len(in.Board[0]))
	}
	return buildings.Solve(in)
}

// marker is a way to mark the corners.
type marker struct{ countsZero, stopsShort, skipsFourth, clamps bool }

func (m marker) marks(in buildings.Input) (marks []buildings.Mark) {
	for _, entry := range in.Skill {
		s := skillOf(entry)
		below, beyond := s.bottom+1, s.right+1
		if m.stopsShort {
			below, beyond = s.bottom, s.right
		} else if m.clamps {
			below, beyond = min(below, len(in.Board)-1), min(beyond, len(in.Board[0])-1)
		}
		marks = append(marks,
			buildings.Mark{Row: s.top, Column: s.left, Amount: s.change},
			buildings.Mark{Row: s.top, Column: beyond, Amount: -s.change},
			buildings.Mark{Row: below, Column: s.left, Amount: -s.change})
		if !m.skipsFourth {
			marks = append(marks, buildings.Mark{Row: below, Column: beyond, Amount: s.change})
		}
	}
	return marks
}

// solve gives each cell the marks above it and to its left, as the two sweeps do.
func (m marker) solve(in buildings.Input) int {
	marks := m.marks(in)
	return count(in, func(row, column int) bool {
		durability := in.Board[row][column]
		for _, mark := range marks {
			if mark.Row <= row && mark.Column <= column {
				durability += mark.Amount
			}
		}
		return durability > 0 || m.countsZero && durability == 0
	})
}
