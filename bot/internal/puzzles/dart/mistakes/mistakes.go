package mistakes

import (
	"github.com/starshot/starshot/bot/internal/puzzle"
	"github.com/starshot/starshot/bot/internal/puzzle/coach"
	"github.com/starshot/starshot/games/dart"
)

// All lists the known mistakes.
func All() []puzzle.Mistake[Case] {
	return []puzzle.Mistake[Case]{
		puzzle.Wrong("ten_as_zero", misreading(func(t *dart.Throw) { t.Number %= 10 }), tenAsTwoThrows),
		puzzle.Wrong("ten_as_one", misreading(func(t *dart.Throw) {
			if t.Number == 10 {
				t.Number = 1
			}
		})),
		puzzle.Wrong("prize_after_ten", misreading(func(t *dart.Throw) {
			if t.Number == 10 {
				t.Prize = dart.NoPrize
			}
		})),
		puzzle.Wrong("star_too_far", starReaching(dart.Throws), runningTotal),
		puzzle.Wrong("star_not_back", starReaching(1)),
		puzzle.Wrong("first_star_crash", func(c Case) coach.Result {
			if c.Game[0].Prize == dart.Star {
				return coach.Crash()
			}
			return coach.Right()
		}),
		puzzle.Wrong("first_star_twice", func(c Case) coach.Result {
			if first := c.Steps()[0]; first.Throw.Prize == dart.Star {
				return coach.Returned(c.Total() + first.Points)
			}
			return coach.Right()
		}),
		puzzle.Wrong("ring_multiplies",
			misreading(func(t *dart.Throw) { t.Number, t.Ring = t.Number*int(t.Ring), dart.Single })),
		puzzle.Wrong("xor", misreading(func(t *dart.Throw) { t.Number, t.Ring = t.Number^int(t.Ring), dart.Single }),
			misreading(func(t *dart.Throw) {
				if t.Ring != dart.Single {
					t.Number, t.Ring = t.Number^int(t.Ring), dart.Single
				}
			})),
		puzzle.Wrong("oops_ignored", misreading(func(t *dart.Throw) {
			if t.Prize == dart.Oops {
				t.Prize = dart.NoPrize
			}
		})),
	}
}

// misreading scores by the rules, after getting each throw wrong.
func misreading(misread func(*dart.Throw)) func(Case) coach.Result {
	return func(c Case) coach.Result {
		throws := append(dart.Game{}, c.Game...)
		for i := range throws {
			misread(&throws[i])
		}
		return coach.Returned(throws.Total())
	}
}

// tenAsTwoThrows starts a new throw at every digit, so the 1 of a 10 scores by itself.
func tenAsTwoThrows(c Case) coach.Result {
	var throws dart.Game
	for _, throw := range c.Game {
		if throw.Number == 10 {
			throws, throw.Number = append(throws, dart.Throw{Number: 1, Ring: dart.Single}), 0
		}
		throws = append(throws, throw)
	}
	return coach.Returned(throws.Total())
}

// runningTotal keeps no list of throws, so both prizes act on the sum so far.
func runningTotal(c Case) coach.Result {
	total := 0
	for _, throw := range c.Game {
		total = (total + throw.Power()) * [...]int{dart.NoPrize: 1, dart.Star: 2, dart.Oops: -1}[throw.Prize]
	}
	return coach.Returned(total)
}

// starReaching lets a star double so many throws, counting its own.
func starReaching(reach int) func(Case) coach.Result {
	return func(c Case) coach.Result {
		total := 0
		for i, throw := range c.Game {
			points := dart.Game{throw}.Total()
			for _, later := range c.Game[i+1 : min(i+reach, len(c.Game))] {
				if later.Prize == dart.Star {
					points *= 2
				}
			}
			total += points
		}
		return coach.Returned(total)
	}
}
