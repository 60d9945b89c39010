package puzzle

import (
	"math/rand/v2"

	"github.com/starshot/starshot/bot/internal/puzzle/coach"
)

// Telling makes a Quiz's generator. Of so many draws, it keeps the one on which the mistakes give the most answers.
func Telling[In, Out any](
	draws int, draw func(*rand.Rand) In, solve func(In) Out, mistakes []Mistake[In],
) func(*rand.Rand) In {
	return func(random *rand.Rand) (best In) {
		most := 0
		for range draws {
			in := draw(random)
			answers := map[coach.Result]bool{coach.Returned(solve(in)): true}
			for _, mistake := range mistakes {
				if result := mistake.variants[0](in); result.Outcome == coach.Answered {
					answers[result] = true
				}
			}
			if len(answers) > most {
				best, most = in, len(answers)
			}
		}
		return best
	}
}
