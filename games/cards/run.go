package cards

import "slices"

// Pair is two cards that sum to n + 1, the lower first. The zero Pair is none.
type Pair [2]int

// Step is one round as it was played.
type Step struct {
	Drawn  [2]int
	Choice Choice
	Coins  int  // left after paying
	Played Pair // none if the game ended here
}

// Run is one player's way through a game. A pair is played as soon as one is due, oldest first.
type Run struct {
	game  Game
	coins int
	held  []bool // by card; a card in a ready pair is no longer held singly
	ready []Pair
	steps []Step
}

// Start returns a run that is about to draw for round 1.
func (g Game) Start() *Run {
	r := &Run{game: g, coins: g.coins, held: make([]bool, len(g.deck)+1)}
	for _, card := range g.deck[:len(g.deck)/3] {
		r.take(card)
	}
	return r
}

// replay starts a run and makes the choices. It reports false at the first illegal one.
func (g Game) replay(choices []Choice) (*Run, bool) {
	r := g.Start()
	r.steps = make([]Step, 0, len(choices))
	for _, choice := range choices {
		if !r.Choose(choice) {
			return r, false
		}
	}
	return r, true
}

func (r *Run) take(card int) {
	if partner := r.game.Partner(card); r.held[partner] {
		r.held[partner] = false
		r.ready = append(r.ready, Pair{min(card, partner), max(card, partner)})
	} else {
		r.held[card] = true
	}
}

// Allows reports whether the run goes on and can pay for the choice.
func (r *Run) Allows(choice Choice) bool {
	return !r.Over() && choice >= Neither && choice <= Both && choice.Cost() <= r.coins
}

// Choose plays the current round. It reports false, and does nothing, unless the run Allows it.
func (r *Run) Choose(choice Choice) bool {
	if !r.Allows(choice) {
		return false
	}
	r.coins -= choice.Cost()
	step := Step{Drawn: r.game.Draw(r.Round()), Choice: choice, Coins: r.coins}
	for i, card := range step.Drawn {
		if choice.Keeps(i) {
			r.take(card)
		}
	}
	if len(r.ready) > 0 {
		step.Played, r.ready = r.ready[0], r.ready[1:]
	}
	r.steps = append(r.steps, step)
	return true
}

// Stuck reports whether the run ended for want of a pair.
func (r *Run) Stuck() bool { return len(r.steps) > 0 && r.steps[len(r.steps)-1].Played == Pair{} }

// Over reports whether the run is stuck or has emptied the deck.
func (r *Run) Over() bool { return r.Stuck() || r.Round() >= r.game.LastRound() }

// Round is the round that the run has reached.
func (r *Run) Round() int {
	if r.Stuck() {
		return len(r.steps)
	}
	return len(r.steps) + 1
}

// Coins is the number of coins left.
func (r *Run) Coins() int { return r.coins }

// Ready is the pairs in hand.
func (r *Run) Ready() []Pair { return slices.Clone(r.ready) }

// Singles is the cards in hand that have no partner there, in rising order.
func (r *Run) Singles() (singles []int) {
	for card, held := range r.held {
		if held {
			singles = append(singles, card)
		}
	}
	return singles
}

// Completes reports whether card would make a pair with one in hand.
func (r *Run) Completes(card int) bool { return r.held[r.game.Partner(card)] }

// Steps is the rounds played so far.
func (r *Run) Steps() []Step { return slices.Clone(r.steps) }

// Choices is the choices made so far.
func (r *Run) Choices() []Choice {
	choices := make([]Choice, len(r.steps))
	for i, step := range r.steps {
		choices[i] = step.Choice
	}
	return choices
}
