package dice

import "slices"

// Step is one total that either side can roll, once A has chosen.
type Step struct {
	Total        int
	Ours, Theirs int // how many of A's rolls give it, and how many of B's
	Lower        int // how many of B's rolls give less, each of which loses to each of Ours
}

// Steps counts the wins of one choice from a valid input, going up through the totals.
func Steps(in Input, choice Choice) (steps []Step) {
	top := slices.Max(slices.Concat(in.Dice...))
	a, b := newPile(len(choice.Dice), top), newPile(len(choice.Dice), top)
	for i, die := range in.Dice {
		if slices.Contains(choice.Dice, i+1) {
			a.push(i+1, die)
		} else {
			b.push(i+1, die)
		}
	}
	lower := 0
	for total, ours := range a.counts() {
		theirs := b.counts()[total]
		if ours+theirs > 0 {
			steps = append(steps, Step{Total: total, Ours: ours, Theirs: theirs, Lower: lower})
		}
		lower += theirs
	}
	return steps
}
