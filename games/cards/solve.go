package cards

import "slices"

// Solve returns a run that reaches the highest round, and spends the fewest
// coins on it. The answer is its Round. It takes time linear in the deck.
func Solve(g Game) *Run {
	r := g.Start()
	r.finish()
	return r
}

// Turn is one round of a plan that sets each drawn card aside, and pays for it only when it is played.
type Turn struct {
	Drawn  [2]int
	Played Pair // none if the game ends here
	Price  int  // a coin for each of its cards that was drawn
	Coins  int  // left after paying
}

// Plan is the method behind Solve, whose run keeps just the cards that the plan plays.
func Plan(g Game) []Turn { return slices.Collect(g.Start().plan) }

// plan takes, each round, the cheapest pair among the cards drawn so far. Every pair is worth one round,
// and can still be chosen in any later round, so taking the cheapest first never loses.
func (r *Run) plan(yield func(Turn) bool) {
	g := r.game
	coins := r.coins
	seen := make([]bool, len(r.held))
	offers := [3][]Pair{r.ready} // by price
	for round := r.Round(); round < g.LastRound(); round++ {
		turn := Turn{Drawn: g.Draw(round), Coins: coins}
		for _, card := range turn.Drawn {
			seen[card] = true
			partner := g.Partner(card)
			pair := Pair{min(card, partner), max(card, partner)}
			if r.Completes(card) {
				offers[1] = append(offers[1], pair)
			} else if seen[partner] {
				offers[2] = append(offers[2], pair)
			}
		}
		price := slices.IndexFunc(offers[:], func(pairs []Pair) bool { return len(pairs) > 0 })
		if price < 0 || price > coins {
			yield(turn)
			return
		}
		coins -= price
		if !yield(Turn{turn.Drawn, offers[price][0], price, coins}) {
			return
		}
		offers[price] = offers[price][1:]
	}
}

// finish plays the run to its best end.
func (r *Run) finish() {
	if r.Over() {
		return
	}
	isPlayed := make([]bool, len(r.held))
	for turn := range r.plan {
		for _, card := range turn.Played {
			isPlayed[card] = true
		}
	}
	r.steps = slices.Grow(r.steps, r.game.LastRound()-r.Round())
	for !r.Over() {
		r.Choose(choose(r.game.Draw(r.Round()), func(card int) bool { return isPlayed[card] }))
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
