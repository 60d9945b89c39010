// Package pillars adds and removes pillars and beams, as long as every piece stays held.
// It is Programmers problem 60061.
package pillars

import (
	"cmp"
	"iter"
	"maps"
	"slices"
)

// Input is the arguments of solution(…). A command is x, y, a Shape, and 1 to add or 0 to remove.
type Input struct {
	N          int     `json:"n"`
	BuildFrame [][]int `json:"build_frame"`
}

// Shape tells a pillar from a beam, by the judge's numbers.
type Shape int

// The shapes.
const (
	Pillar Shape = iota // reaches up from its point
	Beam                // reaches right from its point
)

// Piece is a pillar or a beam, and the grid point at which it starts.
type Piece struct {
	X, Y  int
	Shape Shape
}

// Leaners lists the pieces that this one can hold, whether or not they stand or lie within the wall.
func (p Piece) Leaners() []Piece {
	x, y := p.X, p.Y
	if p.Shape == Beam {
		return []Piece{{x - 1, y, Beam}, {x, y, Pillar}, {x + 1, y, Pillar}, {x + 1, y, Beam}}
	}
	return []Piece{{x - 1, y + 1, Beam}, {x, y + 1, Pillar}, {x, y + 1, Beam}}
}

// Support is what holds a piece. Where several would do, the first in this list is given.
type Support int

// The supports.
const (
	Unheld          Support = iota
	Ground                  // the pillar's y is 0
	PillarAtStart           // a pillar is under the pillar's foot, or under the beam's left end
	PillarAtEnd             // a pillar is under the beam's right end
	BeamToTheLeft           // a beam ends at the pillar's foot
	BeamToTheRight          // a beam starts at the pillar's foot
	BeamsAtBothEnds         // the beam hangs between two others
)

// Check is the answer to whether a piece would be held after a command.
type Check struct {
	Piece   Piece
	Support Support
}

// Step is one command. The next step overwrites Checks and Standing.
type Step struct {
	Piece     Piece
	IsAdd     bool
	Checks    []Check        // the piece to add, or those that can lean on the piece to remove
	IsIgnored bool           // one of Checks is Unheld
	Standing  map[Piece]bool // afterwards; only standing pieces are keys
}

// Steps takes the commands of a valid input in order.
func Steps(in Input) iter.Seq[Step] {
	return func(yield func(Step) bool) {
		standing := frame{}
		var checks []Check
		for _, command := range in.BuildFrame {
			piece, isAdd := parse(command)
			standing.set(piece, isAdd)
			checks = checks[:0]
			if isAdd {
				checks = append(checks, Check{piece, standing.support(piece)})
			} else {
				checks = standing.checkLeaners(checks, piece)
			}
			isIgnored := slices.ContainsFunc(checks, func(c Check) bool { return c.Support == Unheld })
			if isIgnored {
				standing.set(piece, !isAdd)
			}
			if !yield(Step{piece, isAdd, checks, isIgnored, standing}) {
				return
			}
		}
	}
}

func parse(command []int) (piece Piece, isAdd bool) {
	return Piece{command[0], command[1], Shape(command[2])}, command[3] == 1
}

// frame is the set of standing pieces.
type frame map[Piece]bool

func (f frame) set(piece Piece, isStanding bool) {
	if isStanding {
		f[piece] = true
	} else {
		delete(f, piece)
	}
}

func (f frame) support(piece Piece) Support {
	x, y := piece.X, piece.Y
	isPillar := piece.Shape == Pillar
	switch {
	case isPillar && y == 0:
		return Ground
	case f[Piece{x, y - 1, Pillar}]:
		return PillarAtStart
	case !isPillar && f[Piece{x + 1, y - 1, Pillar}]:
		return PillarAtEnd
	case isPillar && f[Piece{x - 1, y, Beam}]:
		return BeamToTheLeft
	case isPillar && f[Piece{x, y, Beam}]:
		return BeamToTheRight
	case !isPillar && f[Piece{x - 1, y, Beam}] && f[Piece{x + 1, y, Beam}]:
		return BeamsAtBothEnds
	}
	return Unheld
}

// checkLeaners appends a check of each standing piece that can have leant on the removed one.
// No other piece can have lost its support.
func (f frame) checkLeaners(checks []Check, removed Piece) []Check {
	for _, leaner := range removed.Leaners() {
		if f[leaner] {
			checks = append(checks, Check{leaner, f.support(leaner)})
		}
	}
	return checks
}

// Solve returns the pieces that a valid input leaves standing, as rows of x, y and shape, sorted.
func Solve(in Input) [][]int {
	var standing map[Piece]bool
	for step := range Steps(in) {
		standing = step.Standing
	}
	rows := make([][]int, 0, len(standing))
	for _, piece := range slices.SortedFunc(maps.Keys(standing), compare) {
		rows = append(rows, []int{piece.X, piece.Y, int(piece.Shape)})
	}
	return rows
}

func compare(a, b Piece) int {
	return cmp.Or(cmp.Compare(a.X, b.X), cmp.Compare(a.Y, b.Y), cmp.Compare(a.Shape, b.Shape))
}
