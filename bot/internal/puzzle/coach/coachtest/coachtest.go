// Package coachtest holds the checks that every game's Coach must pass.
package coachtest

import (
	"fmt"
	"iter"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/starshot/starshot/bot/internal/puzzle/coach"
)

// Traps checks that each variant of a mistake fails on one of that mistake's traps. With update it first derives
// traps.txt again, from the inputs that rising lists in order of size, which can take a minute.
func Traps(t *testing.T, c *coach.Coach, rising iter.Seq[coach.Case], update bool) {
	t.Helper()
	if update {
		var file strings.Builder
		c.Traps = derive(c.Mistakes, rising)
		for _, trap := range c.Traps {
			fmt.Fprintf(&file, "%s\t%s\n", trap.Mistake, trap.Case)
		}
		if err := os.WriteFile("traps.txt", []byte(file.String()), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	for _, mistake := range c.Mistakes {
		for i, variant := range mistake.Variants {
			exposes := func(trap coach.Trap) bool { return trap.Mistake == mistake.Name && variant(trap.Case) != trap.Answer() }
			if !slices.ContainsFunc(c.Traps, exposes) && !isOnlySlow(variant, rising) {
				t.Errorf("no trap exposes variant %d of %s; run this test with -update", i, mistake.Name)
			}
		}
	}
}

func isOnlySlow(variant coach.Variant, rising iter.Seq[coach.Case]) bool {
	for next := range rising {
		if got := variant(next); got != next.Answer() {
			return got == coach.Slow
		}
	}
	return false
}

// derive finds the first input that exposes each variant.
// Where two mistakes agree on all of those, it adds the first that tells them apart.
func derive(mistakes []coach.Mistake, rising iter.Seq[coach.Case]) (traps []coach.Trap) {
	add := func(mistake string, variant, other coach.Variant) {
		for next := range rising {
			if got := variant(next); got != next.Answer() && got != other(next) {
				if got != coach.Slow && !slices.ContainsFunc(traps, func(t coach.Trap) bool {
					return t.Mistake == mistake && t.String() == next.String()
				}) {
					traps = append(traps, coach.Trap{Case: next, Mistake: mistake})
				}
				return
			}
		}
	}
	for _, mistake := range mistakes {
		for _, variant := range mistake.Variants {
			add(mistake.Name, variant, coach.Case.Answer)
		}
	}
	for i, mistake := range mistakes {
		for _, rival := range mistakes[i+1:] {
			for _, variant := range mistake.Variants {
				for _, other := range rival.Variants {
					if !slices.ContainsFunc(traps, func(t coach.Trap) bool { return variant(t.Case) != other(t.Case) }) {
						add(mistake.Name, variant, other)
					}
				}
			}
		}
	}
	return traps
}

// Contract checks that the sample names every variant's mistake, that it names none for right answers,
// and that shrinking ends.
func Contract(t *testing.T, c *coach.Coach) {
	t.Helper()
	sample := c.Sample(40)
	observe := func(solve coach.Variant) (seen []coach.Observation) {
		for _, next := range sample {
			seen = append(seen, coach.Observation{
				Case: next, Got: coach.Answer(strings.Replace(string(solve(next)), string(coach.Slow), string(coach.Timeout), 1)),
			})
		}
		return seen
	}
	for _, mistake := range c.Mistakes {
		for i, variant := range mistake.Variants {
			if names := c.Diagnose(observe(variant)); !slices.Equal(names, []string{mistake.Name}) {
				t.Errorf("variant %d of %s is taken for %v", i, mistake.Name, names)
			}
		}
	}
	for _, solve := range []coach.Variant{coach.Case.Answer, func(coach.Case) coach.Answer { return "7" }} {
		if names := c.Diagnose(observe(solve)); names != nil {
			t.Errorf("a solution with no listed mistake is taken for %v", names)
		}
	}
	for large := range c.Stages[len(c.Stages)-1] {
		for smaller := range large.Smaller() {
			if smaller.Size() >= large.Size() {
				t.Fatalf("%s is no smaller than %s", smaller, large)
			}
		}
		if least := coach.Shrink(large, func(coach.Case) bool {
			return true
		}); least.Size() > slices.MinFunc(sample, BySize).Size() {
			t.Errorf("shrinking stops at %s", least)
		}
		break
	}
}

// BySize orders cases from small to large.
func BySize(a, b coach.Case) int { return a.Size() - b.Size() }
