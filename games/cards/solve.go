package cards

import "slices"

// Solve returns a run that reaches the highest round, and spends the fewest
// coins on it. The answer is its Round. It takes time linear in the deck.
func Solve(g Game) *Run {
	r := g.Start()
	r.finish()
	return r
}

// finish plays the run to its best end.
//
// It first plans what to buy: each round takes the cheapest pair among the cards
// drawn so far. Every pair is worth one round, and can still be chosen in any
// later round, so taking the cheapest first never loses.
func (r *Run) finish() {
	if r.Over() {
		return
	}
	g := r.game
	coins := r.coins
	free := len(r.ready)
	seen, bought := make([]bool, len(r.held)), make([]bool, len(r.held))
	var offers [3][]int // by price: the later card of each pair
	for round := r.Round(); round < g.LastRound(); round++ {
		for _, card := range g.Draw(round) {
			seen[card] = true
			if r.Completes(card) {
				offers[1] = append(offers[1], card)
			} else if seen[g.Partner(card)] {
				offers[2] = append(offers[2], card)
			}
		}
		if free > 0 {
			free--
			continue
		}
		price := 1
		if len(offers[price]) == 0 {
			price = 2
		}
		if len(offers[price]) == 0 || price > coins {
			break
		}
		card := offers[price][0]
		offers[price] = offers[price][1:]
		coins -= price
		bought[card], bought[g.Partner(card)] = true, true
	}
	r.steps = slices.Grow(r.steps, g.LastRound()-r.Round())
	for !r.Over() {
		r.Choose(choose(g.Draw(r.Round()), func(card int) bool { return bought[card] }))
	}
}

func choose(drawn [2]int, keep func(card int) bool) (choice Choice) {
	for i, card := range drawn {
		if keep(card) {
			choice |= 1 << i
		}
	}
	return choice
}

// NextPairCost returns what one more pair would have cost a stuck run, among the
// cards that it has seen: 1 or 2 coins, or 0 if they hold no other pair.
func (r *Run) NextPairCost() (cost int) {
	discarded := make([]bool, len(r.held))
	for _, step := range r.steps {
		for i, card := range step.Drawn {
			discarded[card] = !step.Choice.Keeps(i)
			switch {
			case discarded[card] && r.Completes(card):
				return 1
			case discarded[card] && discarded[r.game.Partner(card)]:
				cost = 2
			}
		}
	}
	return cost
}

// Slip is the first choice of a run that lowered the best round still in reach.
type Slip struct {
	Round  int
	Made   Choice
	Left   int  // the best round in reach after it
	Better *Run // the same up to Round, and the best from there
}

// FirstSlip judges a run with hindsight, knowing the deck. It reports false if there was no slip.
func (r *Run) FirstSlip() (Slip, bool) {
	choices := r.Choices()
	best := Solve(r.game)
	for i, choice := range choices {
		after, _ := r.game.replay(choices[:i+1])
		after.finish()
		if after.Round() < best.Round() {
			return Slip{i + 1, choice, after.Round(), best}, true
		}
		best = after
	}
	return Slip{}, false
}
