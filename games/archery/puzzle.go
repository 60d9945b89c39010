package archery

import (
	"math/rand/v2"
	"slices"

	"github.com/starshot/starshot/games/internal/record"
)

const puzzleMinArrows = 7

// Puzzle is a volley of Apeach's, of 7 to 10 arrows, against which no greedy
// way of shooting finds the widest margin.
type Puzzle struct{ apeach Volley }

// NewPuzzle makes a puzzle.
func NewPuzzle(random *rand.Rand) Puzzle {
	for {
		p := Puzzle{weightedVolley(puzzleMinArrows+random.IntN(MaxArrows-puzzleMinArrows+1), random)}
		if widest := p.Margin(); widest > 0 && p.greedyMargin() < widest {
			return p
		}
	}
}

// Apeach is the volley to beat.
func (p Puzzle) Apeach() Volley { return p.apeach }

// Margin is the widest margin.
func (p Puzzle) Margin() int {
	ryan, _ := Solve(p.apeach)
	return Score(p.apeach, ryan).Margin()
}

// greedyMargin is the best of shooting from the top down and of taking most per
// arrow first, whether one counts points or swing, and however one breaks ties.
func (p Puzzle) greedyMargin() int {
	margin := Score(p.apeach, TopDown(p.apeach)).Margin()
	for _, gain := range []func(int) int{Value, func(i int) int { return swing(&p.apeach, i) }} {
		for _, order := range [][]int{{0, 1, 2, 3, 4, 5, 6, 7, 8, 9}, {9, 8, 7, 6, 5, 4, 3, 2, 1, 0}} {
			slices.SortStableFunc(order, func(a, b int) int {
				return gain(b)*(p.apeach[a]+1) - gain(a)*(p.apeach[b]+1)
			})
			margin = max(margin, Score(p.apeach, takeInOrder(p.apeach, order)).Margin())
		}
	}
	return margin
}

// MarshalJSON returns the puzzle's stored form.
func (p Puzzle) MarshalJSON() ([]byte, error) { return record.Encode([Rings]int(p.apeach)) }

// LoadPuzzle reads what MarshalJSON wrote.
func LoadPuzzle(data []byte) (Puzzle, error) {
	counts, err := record.Decode[[Rings]int](data)
	if apeach := Volley(counts); err == nil && (apeach.Arrows() > MaxArrows || !apeach.isValidWith(apeach.Arrows())) {
		err = record.ErrInvalid
	}
	return Puzzle{counts}, err
}
