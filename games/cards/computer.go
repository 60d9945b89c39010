package cards

import (
	"math/rand/v2"

	"github.com/starshot/starshot/games"
)

// Computer implements games.Match.
func (m *Match) Computer(seat int, level games.Level, random *rand.Rand) games.Move {
	run := m.runs[seat]
	switch level {
	case games.Hard:
		return games.Move(run.hardMove())
	case games.Normal:
		return games.Move(run.normalMove())
	default:
		for {
			if choice := Choice(random.IntN(int(Both) + 1)); choice.Cost() <= run.coins {
				return games.Move(choice)
			}
		}
	}
}

// normalMove completes pairs, and with coins to spare keeps cards whose partner is still to come.
func (r *Run) normalMove() Choice {
	const spareCoins = 5
	round := r.Round()
	speculative := choose(r.game.Draw(round), func(card int) bool {
		return r.coins >= spareCoins && !r.game.PartnerSeen(card, round)
	})
	return r.afford(r.keepPairs() | speculative)
}

// hardMove makes the choice with the highest expected round, over every order of the unseen cards.
func (r *Run) hardMove() Choice {
	round := r.Round()
	drawn := r.game.Draw(round)
	now := blindState{coins: int8(r.coins), ready: int8(len(r.ready))}
	// Cards from this round's draw on are counted by what they are, never by where they lie.
	fresh := int8(0)
	for _, card := range r.game.deck[r.game.seenBefore(round):] {
		switch r.cardState(card) {
		case awaited:
			now.awaited++
		case useless:
			now.useless++
		default:
			fresh++
		}
	}
	now.freshPairs = fresh / 2
	draw := [2]cardState{r.cardState(drawn[0]), r.cardState(drawn[1])}
	if r.game.Partner(drawn[0]) == drawn[1] {
		draw[1] = drawnPartner
	}
	choice, _ := expectations{}.best(now, draw)
	return choice
}

// cardState is where the partner of a card to come is.
type cardState int

const (
	awaited      cardState = iota // its partner is in hand
	useless                       // its partner was discarded
	unknown                       // its partner is still to come too
	drawnPartner                  // its partner is the other card of the same draw
)

func (r *Run) cardState(card int) cardState {
	switch {
	case r.Completes(card):
		return awaited
	case r.game.PartnerSeen(card, r.Round()-1):
		return useless
	default:
		return unknown
	}
}

// blindState is all that matters of a position when the order of the deck is unknown.
type blindState struct{ coins, ready, awaited, useless, freshPairs int8 }

func (o blindState) after(card cardState, keep bool) blindState {
	kept := int8(0)
	if keep {
		kept = 1
	}
	o.coins -= kept
	switch card {
	case awaited:
		o.awaited, o.ready = o.awaited-1, o.ready+kept
	case useless:
		o.useless--
	default:
		o.freshPairs, o.awaited, o.useless = o.freshPairs-1, o.awaited+kept, o.useless+1-kept
	}
	return o
}

// expectations remembers how many more rounds each blindState is worth.
type expectations map[blindState]float64

// coinWorth lets coins break ties, as they do in the ranking.
const coinWorth = 0.05

func (e expectations) best(o blindState, draw [2]cardState) (best Choice, most float64) {
	most = -1
	for choice := Neither; choice <= Both; choice++ {
		keepsUseless := draw[0] == useless && choice.Keeps(0) || draw[1] == useless && choice.Keeps(1)
		if choice.Cost() > int(o.coins) || keepsUseless {
			continue
		}
		second := draw[1]
		if second == drawnPartner && choice.Keeps(0) {
			second = awaited
		} else if second == drawnPartner {
			second = useless
		}
		next := o.after(draw[0], choice.Keeps(0)).after(second, choice.Keeps(1))
		worth := coinWorth * float64(next.coins)
		if next.ready > 0 {
			next.ready--
			worth = 1 + e.of(next)
		}
		if worth > most {
			best, most = choice, worth
		}
	}
	return best, most
}

func (e expectations) of(o blindState) float64 {
	counts := [...]int{awaited: int(o.awaited), useless: int(o.useless), unknown: 2 * int(o.freshPairs)}
	left := counts[awaited] + counts[useless] + counts[unknown]
	if left == 0 {
		return coinWorth * float64(o.coins)
	}
	if worth, known := e[o]; known {
		return worth
	}
	sum := 0.0
	add := func(first, second cardState, ways int) {
		if ways > 0 {
			_, worth := e.best(o, [2]cardState{first, second})
			sum += float64(ways) * worth
		}
	}
	add(awaited, awaited, counts[awaited]*(counts[awaited]-1))
	add(useless, useless, counts[useless]*(counts[useless]-1))
	add(unknown, unknown, counts[unknown]*(counts[unknown]-2))
	add(unknown, drawnPartner, counts[unknown])
	add(awaited, useless, 2*counts[awaited]*counts[useless])
	add(awaited, unknown, 2*counts[awaited]*counts[unknown])
	add(useless, unknown, 2*counts[useless]*counts[unknown])
	e[o] = sum / float64(left*(left-1))
	return e[o]
}
