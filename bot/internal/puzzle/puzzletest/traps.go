package puzzletest

import (
	"fmt"
	"iter"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/starshot/starshot/bot/internal/puzzle"
	"github.com/starshot/starshot/bot/internal/puzzle/coach"
	"github.com/starshot/starshot/bot/internal/puzzle/lesson"
)

// first returns the first cases of a stage.
func first(stage iter.Seq[coach.Case], count int) (cases []coach.Case) {
	for next := range stage {
		if cases = append(cases, next); len(cases) == count {
			break
		}
	}
	return cases
}

func always() bool { return true }

func exposes(variant coach.Variant, c coach.Case) bool {
	return coach.Observation{Case: c, Got: variant(c)}.IsWrong()
}

// deriveTraps writes the smallest input found that exposes each variant.
// Where two mistakes agree on all of those, it adds the smallest that tells them apart.
func deriveTraps(t *testing.T, p puzzle.Puzzle, folder string) {
	const perStage, shrunk = 1500, 5
	var pool []coach.Case
	for _, stage := range p.Coach.Stages[:p.Coach.Quick] {
		pool = append(pool, first(stage, perStage)...)
	}
	sizes := map[coach.Case]int{}
	for _, c := range pool {
		sizes[c] = c.Size()
	}
	slices.SortStableFunc(pool, func(a, b coach.Case) int { return sizes[a] - sizes[b] })

	var traps []coach.Trap
	add := func(mistake string, shows func(coach.Case) bool) {
		var found []coach.Case
		for i := 0; i < len(pool) && len(found) < shrunk; i++ {
			if shows(pool[i]) {
				found = append(found, coach.Shrink(pool[i], always, shows))
			}
		}
		if found == nil {
			return
		}
		smallest := slices.MinFunc(found, func(a, b coach.Case) int { return a.Size() - b.Size() })
		isAsGood := func(t coach.Trap) bool { return t.Mistake == mistake && shows(t.Case) && t.Size() <= smallest.Size() }
		if !slices.ContainsFunc(traps, isAsGood) {
			traps = append(traps, coach.Trap{Case: smallest, Mistake: mistake})
		}
	}
	small := slices.DeleteFunc(slices.Clone(p.Coach.Mistakes),
		func(m coach.Mistake) bool { return m.NeedsScale || m.Kind != "" })
	for _, mistake := range small {
		for _, variant := range mistake.Variants {
			add(mistake.Name, func(c coach.Case) bool { return exposes(variant, c) })
		}
	}
	for i, mistake := range small {
		for _, rival := range small[i+1:] {
			for _, variant := range mistake.Variants {
				for _, other := range rival.Variants {
					if !slices.ContainsFunc(traps, func(t coach.Trap) bool { return variant(t.Case) != other(t.Case) }) {
						add(mistake.Name, func(c coach.Case) bool { return exposes(variant, c) && variant(c) != other(c) })
					}
				}
			}
		}
	}
	var file strings.Builder
	for _, trap := range traps {
		fmt.Fprintf(&file, "%s\t%s\n", strings.TrimPrefix(trap.Mistake, p.Name+"."), trap.Case)
	}
	if err := os.WriteFile(filepath.Join(folder, lesson.TrapsFile), []byte(file.String()), 0o644); err != nil {
		t.Fatal(err)
	}
	p.Coach.Traps = func() []coach.Trap { return traps }
}

// checkMistakes checks that each variant is exposed, by a trap or else at scale, and is then named and no other.
func checkMistakes(t *testing.T, p puzzle.Puzzle) {
	const perLargeStage = 4
	c := p.Coach
	sample := c.Sample(40)
	var large []coach.Case
	if slices.ContainsFunc(c.Mistakes, func(m coach.Mistake) bool { return m.NeedsScale && m.Kind == "" }) {
		for _, stage := range c.Stages[c.Quick:] {
			large = append(large, first(stage, perLargeStage)...)
		}
	}
	diagnose := func(solve coach.Variant, cases []coach.Case) []string {
		var seen []coach.Observation
		for _, next := range cases {
			got := solve(next)
			if got.Outcome == coach.Untried {
				continue
			}
			seen = append(seen, coach.Observation{Case: next, Got: got})
		}
		return coach.Names(c.Diagnose(seen))
	}
	all := slices.Concat(sample, large)
	before := answersTo(all)
	for _, mistake := range c.Mistakes {
		for i, variant := range mistake.Variants {
			isTrapped := slices.ContainsFunc(c.Traps(), func(trap coach.Trap) bool {
				return trap.Mistake == mistake.Name && exposes(variant, trap.Case)
			})
			cases := sample
			if mistake.NeedsScale {
				cases = all
			} else if !isTrapped {
				t.Errorf("no trap exposes variant %d of %s; run this test with -update", i, mistake.Name)
			}
			if names := diagnose(variant, cases); !slices.Equal(names, []string{mistake.Name}) {
				t.Errorf("variant %d of %s is taken for %v", i, mistake.Name, names)
			}
		}
	}
	right := func(next coach.Case) coach.Result { return coach.Result{Answer: next.Answer()} }
	for _, solve := range []coach.Variant{right, func(coach.Case) coach.Result { return coach.Returned(-77) }} {
		if names := diagnose(solve, sample); names != nil {
			t.Errorf("a solution with no listed mistake is taken for %v", names)
		}
	}
	if !slices.Equal(answersTo(all), before) {
		t.Error("a mistake or the solver changes its input")
	}
}

// answersTo solves some cases anew, so that it shows a change to any of them.
func answersTo(cases []coach.Case) (answers []puzzle.Answer) {
	for _, c := range cases {
		answers = append(answers, c.(puzzle.Input).Solve())
	}
	return answers
}
