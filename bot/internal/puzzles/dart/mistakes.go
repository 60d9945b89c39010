package dart

import (
	"github.com/starshot/starshot/bot/internal/puzzle/lesson"
	"github.com/starshot/starshot/games/dart"
)

func mistakes() []lesson.Mistake[input, int] {
	return []lesson.Mistake[input, int]{
		lesson.Wrong("ten_as_zero", misreading(func(t *dart.Throw) { t.Number %= 10 }), tenAsTwoThrows),
		lesson.Wrong("ten_as_one", misreading(func(t *dart.Throw) {
			if t.Number == 10 {
				t.Number = 1
			}
		})),
		lesson.Wrong("prize_after_ten", misreading(func(t *dart.Throw) {
			if t.Number == 10 {
				t.Prize = dart.NoPrize
			}
		})),
		lesson.Wrong("star_too_far", starReaching(dart.Throws), runningTotal),
		lesson.Wrong("star_not_back", starReaching(1)),
		lesson.Wrong("first_star_crash", func(in input) int {
			lesson.CrashIf(in.game()[0].Prize == dart.Star)
			return solve(in)
		}),
		lesson.Wrong("first_star_twice", func(in input) int {
			if first := in.game().Steps()[0]; first.Throw.Prize == dart.Star {
				return solve(in) + first.Points
			}
			return solve(in)
		}),
		lesson.Wrong("ring_multiplies", misreading(func(t *dart.Throw) {
			t.Number *= int(t.Ring)
			t.Ring = dart.Single
		})),
		lesson.Wrong("xor", misreading(xor), misreading(func(t *dart.Throw) {
			if t.Ring != dart.Single {
				xor(t)
			}
		})),
		lesson.Wrong("oops_ignored", misreading(func(t *dart.Throw) {
			if t.Prize == dart.Oops {
				t.Prize = dart.NoPrize
			}
		})),
	}
}

func xor(t *dart.Throw) {
	t.Number ^= int(t.Ring)
	t.Ring = dart.Single
}

// misreading scores by the rules, after getting each throw wrong.
func misreading(misread func(*dart.Throw)) func(input) int {
	return func(in input) int {
		throws := in.game()
		for i := range throws {
			misread(&throws[i])
		}
		return throws.Total()
	}
}

// tenAsTwoThrows starts a new throw at every digit, so the 1 of a 10 scores by itself.
func tenAsTwoThrows(in input) int {
	var throws dart.Game
	for _, throw := range in.game() {
		if throw.Number == 10 {
			throws = append(throws, dart.Throw{Number: 1, Ring: dart.Single})
			throw.Number = 0
		}
		throws = append(throws, throw)
	}
	return throws.Total()
}

// runningTotal keeps no list of throws, so both prizes act on the sum so far.
func runningTotal(in input) int {
	total := 0
	for _, throw := range in.game() {
		total = (total + throw.Power()) * [...]int{dart.NoPrize: 1, dart.Star: 2, dart.Oops: -1}[throw.Prize]
	}
	return total
}

// starReaching lets a star double so many throws, counting its own.
func starReaching(reach int) func(input) int {
	return func(in input) int {
		throws := in.game()
		total := 0
		for i, throw := range throws {
			points := dart.Game{throw}.Total()
			for _, later := range throws[i+1 : min(i+reach, len(throws))] {
				if later.Prize == dart.Star {
					points *= 2
				}
			}
			total += points
		}
		return total
	}
}
