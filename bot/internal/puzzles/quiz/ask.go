package quiz

import (
	"cmp"
	"math"
	"math/big"
	"math/rand/v2"
	"slices"
	"strconv"

	"github.com/starshot/starshot/bot/internal/puzzle"
	"github.com/starshot/starshot/bot/internal/puzzle/coach"
	"github.com/starshot/starshot/bot/internal/puzzle/signature"
	"github.com/starshot/starshot/games"
)

const (
	// A question is the best of so many inputs, each with so many tries at its wrong answers.
	inputTries, choiceTries = 4, 150
	mostInputTries          = 40
	// samples is how many other inputs show what a puzzle's answers look like.
	samples = 16
	// nearMisses is how many of each kind are tried.
	nearMisses    = 6
	longestAnswer = 70
)

// Ask makes a question. Wrong answers lie around the right one, which would give it away as the middle or the
// most typical of the four. So it first draws what rank the right one shall have in each of the looks, and then
// finds wrong answers that give it those ranks, with as many of the named mistakes among them as that allows.
// It reports false if none of many inputs had enough wrong answers that are possible.
func Ask(p puzzle.Puzzle, random *rand.Rand) (Question, bool) {
	var usual []puzzle.Answer
	for range samples {
		usual = append(usual, p.Question(random).Answer())
	}
	var wanted [len(looks{})]int
	for i := range wanted {
		wanted[i] = random.IntN(choiceCount)
	}
	best, bestMerit := Question{Puzzle: p.Name}, math.MinInt
	for try := 0; try < inputTries || best.Input == ""; try++ {
		if try == mostInputTries {
			return best, false
		}
		input := p.Question(random)
		pool := wrongAnswers(p, input, usual)
		usual = append(usual, input.Answer())
		for i := 0; i < choiceTries && len(pool) >= choiceCount-1; i++ {
			choices := draw(choice{Answer: input.Answer()}, pool, random)
			if merit := meritOf(choices, wanted); merit > bestMerit {
				best.Input = input.String()
				best.input = input
				best.Choices = choices
				bestMerit = merit
			}
		}
	}
	right := best.Choices[0]
	random.Shuffle(choiceCount, func(a, b int) { best.Choices[a], best.Choices[b] = best.Choices[b], best.Choices[a] })
	best.Right = games.Move(slices.Index(best.Choices[:], right))
	return best, true
}

// draw puts the right choice first. It favours the start of the pool, where the mistakes are.
func draw(right choice, pool []choice, random *rand.Rand) (choices [choiceCount]choice) {
	choices[0] = right
	for filled := 1; filled < choiceCount; {
		next := pool[min(random.IntN(len(pool)), random.IntN(len(pool)))]
		if !slices.Contains(choices[:filled], next) {
			choices[filled], filled = next, filled+1
		}
	}
	return choices
}

// meritOf counts each rank that the first choice is off for more than any number of mistakes.
func meritOf(choices [choiceCount]choice, wanted [len(looks{})]int) (merit int) {
	var all [choiceCount]looks
	for i, c := range choices {
		all[i] = looksOf(c.Answer, choices)
		if c.Mistake != "" {
			merit++
		}
	}
	for look, rank := range wanted {
		lowest, highest := 0, 0
		for _, other := range all[1:] {
			if other[look] < all[0][look] {
				lowest++
			}
			if other[look] <= all[0][look] {
				highest++
			}
		}
		merit -= choiceCount * max(lowest-rank, rank-highest, 0)
	}
	return merit
}

// looks are what can be seen of an answer without the question: its size, how far it lies from the others,
// and for one that is no number, where it sorts among them.
type looks [3]int

func looksOf(a puzzle.Answer, among [choiceCount]choice) looks {
	size, isNumber := numberOf(a)
	if !isNumber {
		size = len(a)
	}
	apart, order := math.MaxInt, 0
	if !isNumber {
		apart = 0
	}
	for _, other := range among {
		if !isNumber {
			apart, order = apart+distance(a, other.Answer), order+cmp.Compare(a, other.Answer)
		} else if other.Answer != a {
			apart = min(apart, distance(a, other.Answer))
		}
	}
	return looks{size, apart, order}
}

func numberOf(a puzzle.Answer) (int, bool) {
	number, err := strconv.Atoi(string(a))
	return number, err == nil
}

// distance is that of two numbers, or else at how many bytes two answers differ once their common ending is cut off.
func distance(a, b puzzle.Answer) int {
	if one, isNumber := numberOf(a); isNumber {
		other, _ := numberOf(b)
		return max(one-other, other-one)
	}
	for a != "" && b != "" && a[len(a)-1] == b[len(b)-1] {
		a, b = a[:len(a)-1], b[:len(b)-1]
	}
	differing := max(len(a)-len(b), len(b)-len(a))
	for i := range min(len(a), len(b)) {
		if a[i] != b[i] {
			differing++
		}
	}
	return differing
}

// wrongAnswers lists what the named mistakes give, and then near misses.
func wrongAnswers(p puzzle.Puzzle, input puzzle.Input, usual []puzzle.Answer) (pool []choice) {
	right := input.Answer()
	add := func(a puzzle.Answer, mistake string) {
		read, fits := p.Signature.Result.Read(string(a))
		isKnown := a == right || slices.ContainsFunc(pool, func(c choice) bool { return c.Answer == a })
		if fits && read == a && !isKnown && input.IsPossible(a) && len([]rune(a)) <= longestAnswer {
			pool = append(pool, choice{a, mistake})
		}
	}
	for _, mistake := range p.Coach.Mistakes {
		for _, variant := range mistake.Variants {
			if got := variant(input); got.Outcome == coach.Answered {
				add(got.Answer, mistake.Name)
			}
		}
	}
	misses := answersNear(input, usual)
	if _, isNumber := numberOf(right); isNumber {
		misses = numbersNear(right, pool, usual)
	}
	for _, miss := range misses {
		add(miss, "")
	}
	return pool
}

// numbersNear lists numbers around the right answer and the mistakes'. They keep to what the usual answers
// have in common, such as being even, or not negative.
func numbersNear(right puzzle.Answer, traps []choice, usual []puzzle.Answer) (near []puzzle.Answer) {
	centre, _ := numberOf(right)
	step, lowest := big.NewInt(int64(centre)), min(centre, 1)
	for _, a := range usual {
		number, _ := numberOf(a)
		step, lowest = step.GCD(nil, nil, step, big.NewInt(int64(number))), min(lowest, number)
	}
	unit := max(int(step.Int64()), 1)
	const percent = 8
	stride := unit * max(1, max(centre, -centre)*percent/100/unit)
	around := func(centre int, gaps ...int) {
		for _, gap := range gaps {
			for _, number := range []int{centre - gap, centre + gap} {
				if number >= lowest || lowest < 0 {
					near = append(near, signature.Of(number))
				}
			}
		}
	}
	around(centre, unit, stride, 2*stride, 3*stride, 3*stride+unit, 4*stride)
	for _, trap := range traps {
		number, _ := numberOf(trap.Answer)
		around(number, unit)
	}
	return near
}

// answersNear lists likely answers: those to a slightly cut input and to others, and the right one out of order.
// If enough have the right one's length, it keeps to those, since the question often gives the length away.
func answersNear(input puzzle.Input, usual []puzzle.Answer) []puzzle.Answer {
	const mostCuts = 60
	right := input.Answer()
	var cut []puzzle.Answer
	for smaller := range input.Smaller() {
		cut = append(cut, smaller.Answer())
		if len(cut) == mostCuts {
			break
		}
	}
	nearest := func(answers []puzzle.Answer, fits func(puzzle.Answer) bool) []puzzle.Answer {
		answers = slices.Compact(slices.Sorted(slices.Values(answers)))
		answers = slices.DeleteFunc(answers, func(a puzzle.Answer) bool { return a == right || !fits(a) })
		slices.SortStableFunc(answers, func(a, b puzzle.Answer) int { return distance(a, right) - distance(b, right) })
		return answers[:min(len(answers), nearMisses)]
	}
	isAsLong := func(a puzzle.Answer) bool { return lengthOf(a) == lengthOf(right) }
	alike := slices.Concat(nearest(cut, isAsLong), nearest(swapsOf(right, usual), isAsLong), nearest(usual, isAsLong))
	if len(alike) >= nearMisses {
		return alike
	}
	always := func(puzzle.Answer) bool { return true }
	return slices.Concat(nearest(cut, always), nearest(usual, always))
}

// lengthOf counts a list's entries, or a string's characters.
func lengthOf(a puzzle.Answer) int {
	text, _ := a.Text()
	return len(a.Entries()) + len(text)
}

// swapsOf lists a list with two neighbours swapped, unless the puzzle's answers are always in order.
func swapsOf(a puzzle.Answer, usual []puzzle.Answer) (swaps []puzzle.Answer) {
	if !slices.ContainsFunc(usual, func(other puzzle.Answer) bool { return !slices.IsSorted(other.Entries()) }) {
		return nil
	}
	for i := range len(a.Entries()) - 1 {
		entries := a.Entries()
		entries[i], entries[i+1] = entries[i+1], entries[i]
		swaps = append(swaps, puzzle.Answer("["+signature.Join(entries, ",")+"]"))
	}
	return swaps
}
