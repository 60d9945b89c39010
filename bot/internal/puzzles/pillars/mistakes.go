package pillars

import (
	"cmp"
	"slices"

	"github.com/starshot/starshot/bot/internal/chat/format"
	"github.com/starshot/starshot/bot/internal/puzzle/lesson"
	"github.com/starshot/starshot/games/pillars"
)

func mistakes() []lesson.Mistake[pillars.Input, [][]int] {
	return []lesson.Mistake[pillars.Input, [][]int]{
		lesson.Wrong("one_end_only",
			builder{ignoresRightEnd: true}.solve, builder{ignoresRightEnd: true, needsPiece: true}.solve),
		lesson.Wrong("one_beam_is_enough", builder{hangsFromOne: true}.solve),
		lesson.Wrong("removal_misses_a_neighbour",
			missing(func(removed, leaner pillars.Piece) bool {
				return removed.Shape == pillars.Beam && leaner.Shape == pillars.Beam
			}),
			missing(func(removed, leaner pillars.Piece) bool {
				return removed.Shape == pillars.Beam && leaner.Shape == pillars.Pillar
			}),
			missing(func(removed, leaner pillars.Piece) bool { return leaner.X < removed.X })),
		lesson.Wrong("removal_too_strict", builder{keepsIfTouched: true}.solve),
		lesson.Wrong("one_piece_per_point", builder{overwrites: true}.solve),
		lesson.Wrong("sorted_as_text", sortsAsText),
		lesson.Wrong("grid_too_small", crashesAtTheEdge),
	}
}

func missing(skips func(removed, leaner pillars.Piece) bool) func(pillars.Input) [][]int {
	return builder{skips: skips}.solve
}

func sortsAsText(in pillars.Input) [][]int {
	pieces := pillars.Solve(in)
	slices.SortFunc(pieces, func(a, b []int) int { return cmp.Compare(format.Numbers(a, ","), format.Numbers(b, ",")) })
	return pieces
}

func crashesAtTheEdge(in pillars.Input) [][]int {
	for _, command := range in.BuildFrame {
		lesson.CrashIf(max(command[0], command[1]) == in.N)
	}
	return pillars.Solve(in)
}

// frame is the set of standing pieces.
type frame map[pillars.Piece]bool

func pillar(x, y int) pillars.Piece { return pillars.Piece{X: x, Y: y, Shape: pillars.Pillar} }

func beam(x, y int) pillars.Piece { return pillars.Piece{X: x, Y: y, Shape: pillars.Beam} }

// builder is how commands are followed. The zero value is the right one.
type builder struct {
	ignoresRightEnd, hangsFromOne, keepsIfTouched, overwrites bool
	needsPiece                                                bool // It crashes on removing a piece that it has not built.
	skips                                                     func(removed, leaner pillars.Piece) bool
}

func (b builder) solve(in pillars.Input) [][]int {
	standing := frame{}
	for _, command := range in.BuildFrame {
		b.follow(standing, command)
	}
	pieces := [][]int{}
	for piece := range standing {
		pieces = append(pieces, []int{piece.X, piece.Y, int(piece.Shape)})
	}
	slices.SortFunc(pieces, slices.Compare)
	return pieces
}

func (b builder) follow(standing frame, command []int) {
	piece := pillars.Piece{X: command[0], Y: command[1], Shape: pillars.Shape(command[2])}
	switch {
	case command[3] == 0:
		b.remove(standing, piece)
	case b.isHeld(standing, piece):
		if b.overwrites {
			delete(standing, pillar(piece.X, piece.Y))
			delete(standing, beam(piece.X, piece.Y))
		}
		standing[piece] = true
	}
}

func (b builder) remove(standing frame, piece pillars.Piece) {
	if !standing[piece] {
		lesson.CrashIf(b.needsPiece)
		return
	}
	delete(standing, piece)
	for _, leaner := range piece.Leaners() {
		isChecked := standing[leaner] && (b.skips == nil || !b.skips(piece, leaner))
		if isChecked && (b.keepsIfTouched || !b.isHeld(standing, leaner)) {
			standing[piece] = true
		}
	}
}

func (b builder) isHeld(standing frame, piece pillars.Piece) bool {
	x, y := piece.X, piece.Y
	if piece.Shape == pillars.Pillar {
		return y == 0 || standing[pillar(x, y-1)] || standing[beam(x-1, y)] || standing[beam(x, y)]
	}
	left, right := standing[beam(x-1, y)], standing[beam(x+1, y)]
	hangs := left && right || b.hangsFromOne && (left || right)
	return hangs || standing[pillar(x, y-1)] || standing[pillar(x+1, y-1)] && !b.ignoresRightEnd
}
