package dart

import (
	"cmp"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/starshot/starshot/games"
	"github.com/starshot/starshot/games/internal/matchtest"
)

func start(seats int, _ *rand.Rand) games.Match { return NewMatch(seats) }

func TestLadder(t *testing.T) { matchtest.Ladder(t, start, 2000) }

func TestContract(t *testing.T) {
	matchtest.Contract(t, start, func(data []byte) (games.Match, error) { return LoadMatch(data) })
}

func TestEveryAimIsWorthChoosing(t *testing.T) {
	random, used := matchtest.Random(3), [Aims]int{}
	matches := matchtest.Size(100, 500, 500)
	for range matches {
		m := NewMatch(2)
		for range Throws {
			matchtest.Round(m, []games.Level{games.Hard, games.Easy}, random)
		}
		for _, aim := range m.Aims(0) {
			used[aim]++
		}
	}
	if slices.Min(used[:]) < matches*Throws/50 {
		t.Errorf("of %d best aims, each was taken %v times", matches*Throws, used)
	}
}

type landing struct {
	throw  Throw
	chance float64
}

// landings lists each aim's throws with their chances, straight from its odds.
var landings = func() (all [Aims][]landing) {
	for aim := range Aims {
		odds := aim.Odds()
		percents := [...]int{Star: odds.Star, Oops: odds.Oops, NoPrize: 100 - odds.Star - odds.Oops}
		for n := odds.Low; n <= odds.High; n++ {
			for prize, percent := range percents {
				chance := float64(percent) / 100 / float64(odds.High-odds.Low+1)
				all[aim] = append(all[aim], landing{Throw{n, odds.Ring, Prize(prize)}, chance})
			}
		}
	}
	return all
}()

func randomTotals(game Game, chance float64, totals map[int]float64) map[int]float64 {
	if len(game) == Throws {
		totals[game.Total()] += chance
		return totals
	}
	for aim := range Aims {
		for _, l := range landings[aim] {
			randomTotals(append(slices.Clone(game), l.throw), chance*l.chance/4, totals)
		}
	}
	return totals
}

// against returns the chance that a total beats the best rival's. It works each total out once.
func against(bestRival map[int]float64) func(total int) float64 {
	known := map[int]float64{}
	return func(total int) float64 {
		chance, found := known[total]
		if !found {
			for theirs, q := range bestRival {
				chance += q * float64(cmp.Compare(total, theirs)+1) / 2
			}
			known[total] = chance
		}
		return chance
	}
}

// bruteChance plays every way out.
func bruteChance(game Game, aim Aim, wins func(total int) float64) (chance float64) {
	for _, l := range landings[aim] {
		next, best := append(slices.Clone(game), l.throw), 0.0
		if len(next) == Throws {
			best = wins(next.Total())
		}
		for later := Aim(0); later < Aims && len(next) < Throws; later++ {
			best = max(best, bruteChance(next, later, wins))
		}
		chance += l.chance * best
	}
	return chance
}

func TestChancesAgainstBruteForce(t *testing.T) {
	random := matchtest.Random(4)
	for _, c := range []struct{ seats, round int }{{2, 1}, {2, 2}, {3, 2}, {3, 3}, {8, 3}} {
		m := NewMatch(c.seats)
		for range Throws {
			matchtest.Round(m, slices.Repeat([]games.Level{games.Easy}, c.seats), random)
		}
		bestRival := map[int]float64{lowest: 1}
		for rival := 1; rival < c.seats; rival++ {
			joint := map[int]float64{}
			for total, p := range randomTotals(m.Game(rival)[:c.round-1], 1, map[int]float64{}) {
				for best, q := range bestRival {
					joint[max(total, best)] += p * q
				}
			}
			bestRival = joint
		}
		wins := against(bestRival)
		for aim, got := range m.Chances(0, c.round) {
			if want := bruteChance(m.Game(0)[:c.round-1], Aim(aim), wins); math.Abs(got-want) > 1e-9 {
				t.Errorf("%+v, aim %d: got %v, want %v", c, aim, got, want)
			}
		}
	}
}

func TestThrowsFollowTheOdds(t *testing.T) {
	const throws = 100_000
	random := matchtest.Random(5)
	for aim := range Aims {
		seen := map[Throw]float64{}
		for range throws {
			seen[aim.throw(random)] += 1.0 / throws
		}
		for _, want := range landings[aim] {
			if math.Abs(seen[want.throw]-want.chance) > 0.01 {
				t.Errorf("aim %d lands on %v %.3f of the time, want %.3f", aim, want.throw, seen[want.throw], want.chance)
			}
		}
	}
}

func TestAThousandPuzzles(t *testing.T) {
	for day := range uint64(1000) {
		stored, _ := NewPuzzle(matchtest.Random(day)).MarshalJSON()
		p, err := LoadPuzzle(stored)
		if err != nil {
			t.Fatal(err)
		}
		total := p.Solution().Total()
		var solutions []Guess
		for code := range 81 {
			guess := Guess{Ring(code/27 + 1), [3]Prize{Prize(code % 3), Prize(code / 3 % 3), Prize(code / 9 % 3)}}
			if p.Fill(guess).Total() == total {
				solutions = append(solutions, guess)
			}
		}
		if len(solutions) != 1 || solutions[0].Prizes == [3]Prize{} || total < -300 || total > 300 {
			t.Fatalf("%v = %d has the solutions %v", p.Solution(), total, solutions)
		}
	}
}
