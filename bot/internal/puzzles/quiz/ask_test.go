package quiz

import (
	"maps"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/starshot/starshot/bot/internal/effort"
	"github.com/starshot/starshot/bot/internal/puzzle"
	"github.com/starshot/starshot/bot/internal/puzzle/playable"
	"github.com/starshot/starshot/bot/internal/puzzles"
)

// guesses score each choice from the choices alone. A player picks the highest, or with a minus the lowest.
func guesses() map[string]func(i int, all [choiceCount]choice) int {
	sum := func(term func(a, b string) int) func(int, [choiceCount]choice) int {
		return func(i int, all [choiceCount]choice) (total int) {
			for _, other := range all {
				total += term(string(all[i].Answer), string(other.Answer))
			}
			return total
		}
	}
	count := func(holds bool) int { return map[bool]int{true: 1}[holds] }
	isLess := func(a, b string) bool {
		x, isNumber := numberOf(puzzle.Answer(a))
		y, _ := numberOf(puzzle.Answer(b))
		return isNumber && x < y || !isNumber && a < b
	}
	rank := sum(func(a, b string) int { return count(isLess(b, a)) })
	return map[string]func(int, [choiceCount]choice) int{
		"first or last place": func(i int, _ [choiceCount]choice) int { return i },
		"inner place":         func(i int, _ [choiceCount]choice) int { return i * (choiceCount - 1 - i) },
		"length":              sum(func(a, _ string) int { return len(a) }),
		"usual length":        sum(func(a, b string) int { return count(len(a) == len(b)) }),
		"order":               rank,
		"middle": func(i int, all [choiceCount]choice) int {
			return rank(i, all) * (choiceCount - 1 - rank(i, all))
		},
		"usual parity": sum(func(a, b string) int { return count(a[len(a)-1]%2 == b[len(b)-1]%2) }),
		"edits":        sum(edits),
	}
}

// edits is the Levenshtein distance, which is not the measure that ask goes by.
func edits(a, b string) int {
	row := make([]int, len(b)+1)
	for k := range row {
		row[k] = k
	}
	for i := range len(a) {
		corner := row[0]
		row[0]++
		for k := range len(b) {
			if a[i] != b[k] {
				corner++
			}
			corner, row[k+1] = row[k+1], min(corner, row[k]+1, row[k+1]+1)
		}
	}
	return row[len(b)]
}

// share is the chance that a player who picks among the highest scores is right.
func share(q Question, score func(int, [choiceCount]choice) int, sign int) float64 {
	own, tied := sign*score(int(q.Right), q.Choices), 0.0
	for i := range choiceCount {
		if other := sign * score(i, q.Choices); other > own {
			return 0
		} else if other == own {
			tied++
		}
	}
	return 1 / tied
}

func TestTheChoicesAloneGiveNothingAway(t *testing.T) {
	effort.OnlyExhaustive(t)
	const mostOverall, mostForOne = 0.31, 0.55
	all := puzzles.All().WithQuestions()
	tallies := make([]tally, len(all))
	t.Run("in", func(t *testing.T) {
		for i, p := range all {
			t.Run(p.Name, func(t *testing.T) {
				t.Parallel()
				tallies[i] = tallyOf(t, p)
				for name, found := range tallies[i].found {
					if found > mostForOne {
						t.Errorf("%q finds %.2f", name, found)
					}
				}
			})
		}
	})
	overall, trapped := map[string]float64{}, 0.0
	for _, own := range tallies {
		if own.found == nil {
			return // It failed or -run left it out, and the overall limits are for all puzzles together.
		}
		for name, found := range own.found {
			overall[name] += found / float64(len(all))
		}
		trapped += own.trapped / float64(len(all))
	}
	best := slices.Max(slices.Collect(maps.Values(overall)))
	t.Logf("the best guess finds %.3f, and %.3f of questions have a named mistake", best, trapped)
	if best > mostOverall || trapped < 0.75 {
		t.Errorf("guesses find %v", overall)
	}
}

// A tally has the share of a puzzle's questions that each guess gets right, and the share with a named mistake.
type tally struct {
	found   map[string]float64
	trapped float64
}

func tallyOf(t *testing.T, p puzzle.Puzzle) tally {
	const each = 60
	random, own := rand.New(rand.NewPCG(1, 1)), tally{found: map[string]float64{}}
	for range each {
		q, isAsked := Ask(p, random)
		if !isAsked {
			t.Fatal("no input had three possible wrong answers")
		}
		checkQuestion(t, p, q)
		for name, score := range guesses() {
			own.found[name] += share(q, score, 1) / each
			own.found["-"+name] += share(q, score, -1) / each
		}
		if slices.ContainsFunc(q.Choices[:], func(c choice) bool { return c.Mistake != "" }) {
			own.trapped += 1.0 / each
		}
	}
	return own
}

func checkQuestion(t *testing.T, p puzzle.Puzzle, q Question) {
	input, err := puzzle.InputOf(p, q.Input)
	if err != nil {
		t.Fatalf("%+v: %v", q, err)
	}
	seen := map[puzzle.Answer]bool{}
	for i, c := range q.Choices {
		if seen[c.Answer] || (c.Answer == input.Answer()) != (i == int(q.Right)) {
			t.Fatalf("%+v has a choice twice, or not one right one", q)
		}
		seen[c.Answer] = true
	}
}

func TestAQuestionHasOneRightChoiceAmongFour(t *testing.T) {
	for _, p := range puzzles.All().WithQuestions() {
		q, _ := Ask(p, rand.New(rand.NewPCG(2, 2)))
		checkQuestion(t, p, q)
	}
}

func BenchmarkDeal(b *testing.B) {
	quiz, random := New(puzzles.All()), rand.New(rand.NewPCG(1, 1))
	for b.Loop() {
		quiz.Table.NewMatch(playable.Terms{Seats: 2}, random)
	}
}
