package tuple

import (
	"iter"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"

	"github.com/starshot/starshot/bot/internal/chat/format"
	"github.com/starshot/starshot/bot/internal/puzzle"
	"github.com/starshot/starshot/games/tuple"
)

// generate draws small numbers, numbers that are parts of each other, and numbers up to the limit.
// Sets and members mostly come in any order, and sometimes in one that a solution might count on.
func generate(random *rand.Rand, most int) tuple.Input {
	count := puzzle.OneOf(random, most, most, most, puzzle.Between(random, 1, most))
	draws := []func() int{
		func() int { return puzzle.Between(random, 1, max(count, 9)) },
		func() int { return puzzle.Edgy(random, 1, tuple.MaxElement) },
		func() int { return puzzle.Edgy(random, tuple.MaxElement/10, tuple.MaxElement) },
		func() int { return lookAlike(random, count) },
	}
	draws = puzzle.OneOf(random, draws, draws, draws[:1], draws[2:3], draws[3:])
	var elements []int
	for len(elements) < count {
		if next := puzzle.OneOf(random, draws...)(); !slices.Contains(elements, next) {
			elements = append(elements, next)
		}
	}
	sets, order := setsOf(elements), random.IntN(8)
	for _, set := range sets {
		if order == 0 {
			slices.Sort(set)
		} else if order > 1 {
			shuffle(random, set)
		}
	}
	if order := random.IntN(6); order == 0 {
		slices.Reverse(sets)
	} else if order > 1 {
		shuffle(random, sets)
	}
	return write(sets)
}

// lookAlike picks among numbers with few different digits, of which there are enough for a tuple of some count.
func lookAlike(random *rand.Rand, count int) (number int) {
	digits, longest := 3, 3
	if count > 13 {
		digits, longest = 4, 5
	}
	number = puzzle.Between(random, 1, digits-1)
	for range random.IntN(longest) {
		number = 10*number + random.IntN(digits)
	}
	return number
}

func question(random *rand.Rand) tuple.Input {
	elements := []int{1, 2, 3, 4, 7, 11, 12, 21}
	shuffle(random, elements)
	sets := setsOf(elements[:puzzle.Between(random, 4, 5)])
	for _, set := range sets {
		shuffle(random, set)
	}
	shuffle(random, sets)
	return write(sets)
}

func shuffle[T any](random *rand.Rand, list []T) {
	random.Shuffle(len(list), func(i, j int) { list[i], list[j] = list[j], list[i] })
}

func setsOf(elements []int) (sets [][]int) {
	for i := range elements {
		sets = append(sets, slices.Clone(elements[:i+1]))
	}
	return sets
}

func write(sets [][]int) tuple.Input {
	texts := make([]string, len(sets))
	for i, set := range sets {
		texts[i] = format.Numbers(set, ",")
	}
	return tuple.Input{S: "{{" + strings.Join(texts, "},{") + "}}"}
}

// cuts changes all the sets at once, since a cut in one of them leaves no tuple.
func cuts(in tuple.Input) iter.Seq[tuple.Input] {
	return func(yield func(tuple.Input) bool) {
		sets, elements := tuple.Sets(in), tuple.Solve(in)
		for from, to := range puzzle.Spans(len(elements)) {
			if !yield(write(without(sets, elements, from, to))) {
				return
			}
		}
		ranked := slices.Sorted(slices.Values(elements))
		if !yield(renumber(sets, func(member int) int { return slices.Index(ranked, member) + 1 })) {
			return
		}
		unused := 1
		for slices.Contains(elements, unused) {
			unused++
		}
		for _, element := range elements {
			tail, _ := strconv.Atoi(strconv.Itoa(element)[1:]) // 0 if there is one digit, which is no element
			for _, lower := range []int{unused, element / 10, tail} {
				if lower > 0 && lower < element && !yield(renumber(sets, replacing(element, lower))) {
					return
				}
			}
		}
	}
}

// without takes a stretch of the tuple out of every set, and drops the sets that brought it in.
func without(sets [][]int, elements []int, from, to int) (kept [][]int) {
	isCut := map[int]bool{}
	for _, element := range elements[from:to] {
		isCut[element] = true
	}
	for _, set := range sets {
		if len(set) <= from || len(set) > to {
			kept = append(kept, slices.DeleteFunc(slices.Clone(set), func(member int) bool { return isCut[member] }))
		}
	}
	return kept
}

func replacing(old, with int) func(int) int {
	return func(member int) int {
		if member == old {
			return with
		}
		return member
	}
}

func renumber(sets [][]int, change func(member int) int) tuple.Input {
	changed := make([][]int, len(sets))
	for i, set := range sets {
		for _, member := range set {
			changed[i] = append(changed[i], change(member))
		}
	}
	return write(changed)
}
