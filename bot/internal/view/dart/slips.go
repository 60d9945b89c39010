package dart

import "github.com/starshot/starshot/games/dart"

// slip is a common misreading of the rules. One that gives a wrong answer may explain it.
type slip struct {
	key       string
	starReach int // how many throws a star doubles
	misread   func(*dart.Throw)
}

func slips() []slip {
	asWritten := func(*dart.Throw) {}
	return []slip{
		{"dart.wrong.star_short", 1, asWritten},
		{"dart.wrong.star_long", dart.Throws, asWritten},
		{"dart.wrong.ten", 2, func(t *dart.Throw) { t.Number %= 10 }},
		{"dart.wrong.times", 2, func(t *dart.Throw) { t.Number, t.Ring = t.Number*int(t.Ring), dart.Single }},
		{"dart.wrong.oops", 2, func(t *dart.Throw) {
			if t.Prize == dart.Oops {
				t.Prize = dart.NoPrize
			}
		}},
	}
}

func (s slip) total(throws dart.Game) (total int) {
	for i, throw := range throws {
		s.misread(&throw)
		points := dart.Game{throw}.Total()
		for _, later := range throws[i+1 : min(i+s.starReach, len(throws))] {
			if later.Prize == dart.Star {
				points *= 2
			}
		}
		total += points
	}
	return total
}
