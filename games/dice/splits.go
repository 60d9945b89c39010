package dice

import (
	"iter"
	"slices"
)

// Hand is some dice, and how many of their rolls give each total.
type Hand struct {
	Dice  []int // their numbers, in rising order
	Rolls []int // by total; as long in one hand of a split as in the other
}

// Splits lists each way to halve the dice of a valid input, in dictionary order of the first hand, which has die 1.
// Each split overwrites the last, and neither hand may be changed.
func Splits(in Input) iter.Seq2[Hand, Hand] {
	return func(yield func(Hand, Hand) bool) {
		half := len(in.Dice) / 2
		top := slices.Max(slices.Concat(in.Dice...))
		a, b := newPile(half, top), newPile(half, top)
		// Splits that begin alike share the work on those dice.
		var deal func(next int) bool
		deal = func(next int) bool {
			if next == len(in.Dice) {
				return yield(a.hand(), b.hand())
			}
			for _, p := range []*pile{a, b} {
				if len(p.dice) == half {
					continue
				}
				p.push(next+1, in.Dice[next])
				if !deal(next + 1) {
					return false
				}
				p.dice = p.dice[:len(p.dice)-1]
			}
			return true
		}
		a.push(1, in.Dice[0])
		deal(1)
	}
}

// pile is a hand that grows and shrinks at its end.
type pile struct {
	dice []int
	top  int // no face is higher
	// rolls[k][top+total] counts the rolls of the first k dice. Zeros on both sides spare push any test of a range.
	rolls [][]int
}

func newPile(size, top int) *pile {
	p := &pile{top: top, rolls: make([][]int, size+1)}
	for k := range p.rolls {
		p.rolls[k] = make([]int, (k+2)*top+1)
	}
	p.rolls[0][top] = 1
	return p
}

func (p *pile) counts() []int { return p.rolls[len(p.dice)][p.top:][:len(p.dice)*p.top+1] }

func (p *pile) hand() Hand { return Hand{p.dice, p.counts()} }

// push adds a die: a total comes from any of the six totals that are one face lower.
func (p *pile) push(number int, faces []int) {
	before := p.rolls[len(p.dice)]
	p.dice = append(p.dice, number)
	after := p.counts()
	less := func(face int) []int { return before[p.top-faces[face]:][:len(after)] }
	a, b, c, d, e, f := less(0), less(1), less(2), less(3), less(4), less(5)
	for total := range after {
		after[total] = a[total] + b[total] + c[total] + d[total] + e[total] + f[total]
	}
}
