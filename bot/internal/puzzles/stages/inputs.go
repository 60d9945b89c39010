package stages

import (
	"iter"
	"math/rand/v2"
	"slices"

	"github.com/starshot/starshot/bot/internal/puzzle"
	"github.com/starshot/starshot/games/stages"
)

// generate has stages that nobody reaches, and rates that tie or nearly do.
// Its largest inputs mostly have every stage, which is the worst case for a solution that recounts for each.
func generate(random *rand.Rand, players int) stages.Input {
	in := stages.Input{N: puzzle.Edgy(random, 1, min(players/2+4, stages.MaxStages))}
	if players == stages.MaxPlayers && random.IntN(4) > 0 {
		in.N = stages.MaxStages
	}
	from := 1 // the players who are not placed yet are on this stage or later
	switch random.IntN(4) {
	case 0:
		in.Stages, from = tiedStages(random, in.N, players), in.N+1
	case 1, 2:
		from = puzzle.Edgy(random, 1, max(in.N-1, 1))
		first, second := nearTie(random, players)
		in.Stages = slices.Concat(slices.Repeat([]int{from}, first), slices.Repeat([]int{from + 1}, second))
		from = min(from+2, in.N+1)
	}
	to := puzzle.OneOf(random, in.N+1, in.N+1, max(in.N, from), puzzle.Between(random, from, in.N+1))
	for len(in.Stages) < players {
		in.Stages = append(in.Stages, puzzle.Between(random, from, to))
	}
	slices.Sort(in.Stages)
	if random.IntN(4) > 0 {
		random.Shuffle(players, func(i, j int) { in.Stages[i], in.Stages[j] = in.Stages[j], in.Stages[i] })
	}
	return in
}

// tiedStages has each stage stop nobody, or one part in so many of its players, as nearly as can be.
func tiedStages(random *rand.Rand, count, players int) (placed []int) {
	parts := puzzle.OneOf(random, 2, 3, puzzle.Between(random, 2, count+2))
	for stage := 1; stage <= count; stage++ {
		left := players - len(placed)
		stuck := puzzle.OneOf(random, 0, left/parts, left/parts, (left+parts-1)/parts)
		placed = append(placed, slices.Repeat([]int{stage}, stuck)...)
	}
	return placed
}

// nearTie returns how many players two stages in a row should stop, for the second rate to be only just the higher.
func nearTie(random *rand.Rand, players int) (first, second int) {
	least := players + 1
	from := puzzle.Between(random, 1, max(players/3, 1))
	for stuck := from; stuck <= from+players/8; stuck++ {
		product := stuck * (players - stuck)
		next := product/players + 1
		if lead := next*players - product; lead < least {
			first, second, least = stuck, next, lead
		}
	}
	return first, second
}

// question is sorted, for easy counting. Dividing by all the players gives it another answer.
func question(random *rand.Rand) stages.Input {
	for {
		in := stages.Input{N: puzzle.Between(random, 3, 4)}
		for range puzzle.Between(random, 6, 8) {
			in.Stages = append(in.Stages, puzzle.Between(random, 1, in.N+1))
		}
		slices.Sort(in.Stages)
		if !slices.Equal(ranked(stages.Steps(in), stuckOnly), stages.Solve(in)) {
			return in
		}
	}
}

// cuts takes out some stages. Their players go, which keeps the later rates, or move on, which keeps the earlier.
func cuts(in stages.Input) iter.Seq[stages.Input] {
	return func(yield func(stages.Input) bool) {
		for from, to := range puzzle.Spans(in.N) {
			movedOn, gone := stages.Input{N: in.N - (to - from)}, stages.Input{N: in.N - (to - from)}
			for _, stage := range in.Stages {
				renumbered := max(stage-(to-from), min(stage, from+1))
				movedOn.Stages = append(movedOn.Stages, renumbered)
				if stage <= from || stage > to {
					gone.Stages = append(gone.Stages, renumbered)
				}
			}
			if !yield(gone) || !yield(movedOn) {
				return
			}
		}
	}
}
