package escape

import (
	"cmp"
	"strings"

	"github.com/starshot/starshot/bot/internal/puzzle/lesson"
	"github.com/starshot/starshot/games/escape"
)

const alphabetical = "dlru"

func mistakes() []lesson.Mistake[escape.Input, string] {
	return []lesson.Mistake[escape.Input, string]{
		lesson.Wrong("parity_unchecked", ifOdd(walker{}.walk), ifOdd(walker{lastResort: "u"}.walk), searchesForEver),
		lesson.Wrong("too_far_unchecked", ifTooFar(walker{}.walk), ifTooFar(shortest)),
		lesson.Wrong("letter_order", ifReachable(walker{order: "udlr"}.walk), ifReachable(walker{order: "lrud"}.walk),
			ifReachable(walker{order: "urdl"}.walk), ifReachable(walker{order: "drlu"}.walk)),
		lesson.Wrong("exit_first", ifReachable(shuttlesAtExit), ifReachable(roamsFromExit)),
		lesson.Wrong("bounds_off_by_one", ifReachable(walker{before: 1}.walk), ifReachable(walker{beyond: 1}.walk),
			ifReachable(walker{before: 1, beyond: -1}.walk)),
	}
}

type variant = func(escape.Input) string

// onlyIf goes wrong for some numbers of spare moves, and is right for the rest.
func onlyIf(holds func(spare int) bool, wrong variant) variant {
	return func(in escape.Input) string {
		if holds(in.Spare()) {
			return wrong(in)
		}
		return escape.Solve(in)
	}
}

func ifReachable(wrong variant) variant {
	return onlyIf(func(spare int) bool { return spare >= 0 && spare%2 == 0 }, wrong)
}

func ifOdd(wrong variant) variant {
	return onlyIf(func(spare int) bool { return spare > 0 && spare%2 != 0 }, wrong)
}

func ifTooFar(wrong variant) variant {
	return onlyIf(func(spare int) bool { return spare < 0 && spare%2 == 0 }, wrong)
}

func searchesForEver(in escape.Input) string {
	lesson.HangIf(in.Spare() > 0 && in.Spare()%2 != 0)
	return escape.Solve(in)
}

// walker takes the first letter that fits, without asking whether there is a route. The zero value is right.
type walker struct {
	order          string
	before, beyond int    // the rows and columns that it adds at each end of the grid
	lastResort     string // what it writes where no letter fits
}

func (w walker) walk(in escape.Input) string {
	var route strings.Builder
	for ; in.Moves > 0; in.Moves-- {
		written := w.lastResort
		for _, letter := range cmp.Or(w.order, alphabetical) {
			if next := moved(in, letter); w.isInside(next) && next.Distance() < in.Moves {
				in = next
				written = string(letter)
				break
			}
		}
		route.WriteString(written)
	}
	return route.String()
}

func (w walker) isInside(in escape.Input) bool {
	return min(in.StartRow, in.StartColumn) >= 1-w.before &&
		in.StartRow <= in.Rows+w.beyond && in.StartColumn <= in.Columns+w.beyond
}

func moved(in escape.Input, letter rune) escape.Input {
	switch letter {
	case 'd':
		in.StartRow++
	case 'l':
		in.StartColumn--
	case 'r':
		in.StartColumn++
	case 'u':
		in.StartRow--
	}
	return in
}

func shortest(in escape.Input) string {
	in.Moves = in.Distance()
	return escape.Solve(in)
}

// fromExit is the best route that leaves the exit and comes back in so many moves.
func fromExit(in escape.Input, moves int) string {
	in.StartRow, in.StartColumn = in.ExitRow, in.ExitColumn
	in.Moves = moves
	return walker{}.walk(in)
}

func shuttlesAtExit(in escape.Input) string {
	return shortest(in) + strings.Repeat(fromExit(in, 2), in.Spare()/2)
}

func roamsFromExit(in escape.Input) string { return shortest(in) + fromExit(in, in.Spare()) }
