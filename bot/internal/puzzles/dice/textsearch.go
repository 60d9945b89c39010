package dice

import (
	"sort"

	"github.com/starshot/starshot/games/dice"
)

const highestTotal = dice.MaxFace * dice.MaxDice / 2

// textSearch counts wins as a binary search does on a list of B's totals that is sorted as text.
// It never makes that list, and follows all of A's totals down the search at once.
type textSearch struct {
	lean  int   // 1 if the search's upper end is the last index and not the length, which moves its middle down
	order []int // the totals, sorted as text
	runs  []run
	upTo  [highestTotal + 1]int // how many of A's rolls give at most each total
}

// run is where one total stands in the list. The list rises through neighbouring runs that have the same climb.
type run struct{ total, from, to, climb int }

func newTextSearch(lean int) *textSearch {
	s := &textSearch{lean: lean}
	var list func(first, last int)
	list = func(first, last int) {
		for total := first; total <= min(last, highestTotal); total++ {
			s.order = append(s.order, total)
			list(10*total, 10*total+9)
		}
	}
	list(1, 9)
	return s
}

func (s *textSearch) wins(ours, theirs []int) int {
	sum := 0
	for total, rolls := range ours {
		sum += rolls
		s.upTo[total] = sum
	}
	var last run
	s.runs = s.runs[:0]
	for _, total := range s.order {
		if total >= len(theirs) || theirs[total] == 0 {
			continue
		} else if total < last.total {
			last.climb++
		}
		last.total, last.from, last.to = total, last.to, last.to+theirs[total]
		s.runs = append(s.runs, last)
	}
	return s.search(s.runs, 0, last.to, 0, len(ours)-1)
}

// search adds up where it ends for each of A's rolls above one total and at most another,
// once it has narrowed them to the indexes from low up to high, which lie in some runs.
func (s *textSearch) search(runs []run, low, high, above, atMost int) int {
	rollsAbove := func(total int) int { return max(0, s.upTo[atMost]-s.upTo[total]) }
	rolls := rollsAbove(above)
	if rolls == 0 || low == high {
		return low * rolls
	}
	if runs[0].climb == runs[len(runs)-1].climb { // this stretch is in order, so the search counts it rightly
		wins := low * rolls
		for _, r := range runs {
			wins += (min(r.to, high) - max(r.from, low)) * rollsAbove(max(above, r.total))
		}
		return wins
	}
	middle := (low + high - s.lean) / 2
	at := sort.Search(len(runs), func(i int) bool { return runs[i].to > middle })
	return s.search(runs[:at+1], low, middle, above, min(atMost, runs[at].total)) +
		s.search(runs[at:], middle+1, high, max(above, runs[at].total), atMost)
}
