package coach

import (
	"cmp"
	"slices"
)

// Observation is what a solution did with a case.
type Observation struct {
	Case
	Got Result
}

// IsWrong reports whether the solution failed the case.
func (o Observation) IsWrong() bool { return o.Got != Result{Answer: o.Answer()} }

func (v Variant) gives(o Observation) bool {
	switch result := v(o.Case); result.Outcome {
	case Untried:
		return !o.IsWrong()
	case TimedOut:
		return o.Got.IsExhausted()
	case Crashed:
		return o.Got.isNothing()
	default:
		return result == o.Got
	}
}

// isBorneOut reports whether the solution fails at least half of the cases that the variant fails.
// If not, an answer that they share is chance.
func (v Variant) isBorneOut(seen []Observation) bool {
	balance := 0
	for _, o := range seen {
		switch result := v(o.Case); {
		case result.Outcome == Untried, !(Observation{o.Case, result}).IsWrong():
		case o.IsWrong():
			balance++
		default:
			balance--
		}
	}
	return balance >= 0
}

// DiagnoseOne names the mistakes that give one wrong answer, for a solution that may make several.
func (c *Coach) DiagnoseOne(failure Observation, seen []Observation) []Mistake {
	return c.mistakesThat(func(m Mistake) bool {
		return slices.ContainsFunc(m.Variants, func(v Variant) bool { return v.gives(failure) && v.isBorneOut(seen) })
	})
}

// Diagnose names the mistakes that give every answer seen, the right ones too. With no wrong answer it names none.
//
// People mix the variants of a mistake. So if no single variant fits,
// a mistake counts whose variants give all the answers between them.
func (c *Coach) Diagnose(seen []Observation) []Mistake {
	wrong := slices.DeleteFunc(slices.Clone(seen), func(o Observation) bool { return !o.IsWrong() })
	if len(wrong) == 0 {
		return nil
	}
	wrongFirst := slices.Concat(wrong, seen) // the wrong answers rule out most variants at once
	givesAll := func(variants ...Variant) bool {
		return !slices.ContainsFunc(wrongFirst, func(o Observation) bool {
			return !slices.ContainsFunc(variants, func(v Variant) bool { return v.gives(o) })
		})
	}
	fitting := c.mistakesThat(func(m Mistake) bool {
		return slices.ContainsFunc(m.Variants, func(v Variant) bool { return givesAll(v) })
	})
	if fitting == nil && len(seen) > 1 {
		return c.mistakesThat(func(m Mistake) bool {
			return givesAll(m.Variants...) && slices.ContainsFunc(m.Variants, func(v Variant) bool { return v.isBorneOut(seen) })
		})
	}
	return fitting
}

// Names lists the names of some mistakes.
func Names(mistakes []Mistake) (names []string) {
	for _, m := range mistakes {
		names = append(names, m.Name)
	}
	return names
}

func (c *Coach) mistakesThat(fit func(Mistake) bool) (fitting []Mistake) {
	for _, m := range c.Mistakes {
		if fit(m) {
			fitting = append(fitting, m)
		}
	}
	return fitting
}

// Smallest returns the wrong observation with the smallest input, and reports false if there is none.
func Smallest(seen []Observation) (smallest Observation, found bool) {
	for _, o := range seen {
		if o.IsWrong() && (!found || o.Size() < smallest.Size()) {
			smallest, found = o, true
		}
	}
	return smallest, found
}

// Shrink returns the simplest case that it can reach from c through cases that fail, for as long as it may go on.
func Shrink(c Case, mayGoOn func() bool, fails func(Case) bool) Case {
	for smaller := range c.Smaller() {
		if !mayGoOn() {
			break
		} else if fails(smaller) {
			return Shrink(smaller, mayGoOn, fails)
		}
	}
	return c
}

// Decisive picks at most so many traps, which expose as many mistakes as they can, and then tell them apart.
func (c *Coach) Decisive(most int) (chosen []Case) {
	type pair struct{ one, other Variant }
	var unexposed, alike []pair
	right := func(next Case) Result { return Result{Answer: next.Answer()} }
	small := c.mistakesThat(func(m Mistake) bool { return !m.NeedsScale && m.Kind == "" })
	for i, mistake := range small {
		// The commonest variant counts for more than all rarer ones.
		unexposed = append(unexposed, slices.Repeat([]pair{{mistake.Variants[0], right}}, len(mistake.Variants))...)
		for _, variant := range mistake.Variants[1:] {
			unexposed = append(unexposed, pair{variant, right})
		}
		for _, rival := range small[:i] {
			alike = append(alike, pair{mistake.Variants[0], rival.Variants[0]})
		}
	}
	left := func(pairs []pair, after Case) []pair {
		return slices.DeleteFunc(slices.Clone(pairs), func(p pair) bool { return p.one(after) != p.other(after) })
	}
	for len(unexposed)+len(alike) > 0 && len(chosen) < most {
		best := slices.MinFunc(c.TrapCases(), func(a, b Case) int {
			return cmp.Or(len(left(unexposed, a))-len(left(unexposed, b)), len(left(alike, a))-len(left(alike, b)))
		})
		before := len(unexposed) + len(alike)
		unexposed = left(unexposed, best)
		alike = left(alike, best)
		if len(unexposed)+len(alike) == before {
			break
		}
		chosen = append(chosen, best)
	}
	return chosen
}
