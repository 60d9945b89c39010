package cards

import (
	"slices"

	"github.com/starshot/starshot/bot/internal/puzzle/lesson"
	"github.com/starshot/starshot/games/cards"
)

// allRounds is more than any game has.
const allRounds = 1000

func mistakes() []lesson.Mistake[input, int] {
	return []lesson.Mistake[input, int]{
		lesson.Wrong("eager",
			plan{atOnce: 2, sameDrawOnly: true}.solve, plan{atOnce: 2}.solve,
			plan{atOnce: 2, cheapFirst: true}.solve, buyEverything),
		lesson.Wrong("waits_for_partner",
			plan{sameDrawOnly: true}.solve, plan{neverTwo: true}.solve,
			plan{atOnce: 1, forgets: true}.solve, plan{forgets: true}.solve),
		lesson.Wrong("dear_first", plan{dearFirst: true}.solve),
		lesson.Wrong("last_coin", plan{onCredit: true}.solve),
		lesson.Wrong("hand_used_up", plan{needsHand: true}.solve),
		lesson.Wrong("looks_ahead", plan{ahead: allRounds}.solve, plan{ahead: 1}.solve),
		lesson.Wrong("past_the_end", plan{extraRounds: allRounds}.solve, plan{extraRounds: 1}.solve,
			func(in input) int {
				lesson.CrashIf(solve(in) == in.deal().LastRound()) // it draws from the empty deck
				return solve(in)
			}),
		lesson.Wrong("last_round",
			func(in input) int { return solve(in) - 1 },
			func(in input) int { return min(solve(in), in.deal().LastRound()-1) }),
	}
}

// plan is a greedy way to play. The zero value is the right one: each round, the cheapest pair among the cards seen.
type plan struct {
	atOnce       int  // pairs up to this price are bought as they show, needed or not
	cheapFirst   bool // of those that show together
	sameDrawOnly bool // two drawn cards make a pair only if they come together
	neverTwo     bool
	forgets      bool // a pair can be bought only in the round that completes it
	dearFirst    bool
	onCredit     bool // one coin is taken to be enough for any pair
	needsHand    bool // the game ends once no card of the first hand is left
	ahead        int  // rounds whose cards are used before they are drawn
	extraRounds  int  // played after the deck is empty
}

// pricesByRound gives the prices of the pairs that each round completes. Round 0 is the hand.
func (p plan) pricesByRound(deal cards.Game) [][]int {
	deck := deal.Deck()
	hand := len(deck) / 3
	roundOf := slices.Repeat([]int{-1}, len(deck)+1)
	prices := make([][]int, deal.LastRound())
	for i, card := range deck {
		roundOf[card] = max(i-hand+2, 0) / 2
		round, partner := roundOf[card], roundOf[deal.Partner(card)]
		price := min(round, 1) + min(partner, 1)
		if partner >= 0 && (price < 2 || !p.neverTwo && (partner == round || !p.sameDrawOnly && !p.forgets)) {
			prices[round] = append(prices[round], price)
		}
	}
	return prices
}

func (p plan) solve(in input) int {
	deal := in.deal()
	prices := p.pricesByRound(deal)
	coins := in.Coins
	ready := len(prices[0])
	shown := 0
	var offers []int
	inHand := deal.Size() / 3
	round := 1
	for ; round < deal.LastRound()+p.extraRounds; round++ {
		if p.forgets {
			offers = nil
		}
		for shown < min(round+p.ahead, len(prices)-1) {
			shown++
			if p.cheapFirst {
				slices.Sort(prices[shown])
			}
			for _, price := range prices[shown] {
				if price <= min(p.atOnce, coins) {
					coins -= price
					ready++
				} else {
					offers = append(offers, price)
				}
			}
		}
		if ready > 0 {
			ready--
			inHand -= 2
			continue
		}
		pick := p.pick(offers, coins)
		if pick < 0 || p.needsHand && inHand == 0 {
			break
		}
		coins -= offers[pick]
		inHand -= 2 - offers[pick]
		offers = slices.Delete(offers, pick, pick+1)
	}
	return round
}

// pick returns the index of the offer to buy, or -1.
func (p plan) pick(offers []int, coins int) int {
	preferred := 1
	if p.dearFirst {
		preferred = 2
	}
	if i := slices.Index(offers, preferred); i >= 0 && preferred <= coins {
		return i
	}
	return slices.IndexFunc(offers, func(price int) bool { return price <= coins || p.onCredit && coins > 0 })
}

// buyEverything keeps each card for as long as the coins last.
func buyEverything(in input) int {
	run := in.deal().Start()
	for !run.Over() {
		run.Choose([]cards.Choice{cards.Neither, cards.First, cards.Both}[min(run.Coins(), 2)])
	}
	return run.Round()
}
