package cards

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/starshot/starshot/games"
	"github.com/starshot/starshot/games/internal/matchtest"
)

func start(seats int, random *rand.Rand) games.Match { return newMatch(seats, random) }

func TestLadder(t *testing.T) { matchtest.Ladder(t, start, 500) }

func TestContract(t *testing.T) {
	matchtest.Contract(t, start, func(data []byte) (games.Match, error) { return LoadMatch(data) })
}

func TestComputersCannotSeeTheDeck(t *testing.T) {
	random := matchtest.Random(1)
	for range 100 {
		for m := newMatch(1, random); m.Turn(0) != games.Done; matchtest.Round(m, []games.Level{games.Normal}, random) {
			shuffled := Game{m.game.coins, slices.Clone(m.game.deck)}
			hidden := shuffled.deck[shuffled.seenBefore(m.Round()+1):]
			random.Shuffle(len(hidden), func(i, k int) { hidden[i], hidden[k] = hidden[k], hidden[i] })
			run, _ := shuffled.replay(m.runs[0].Choices())
			twin := &Match{shuffled, []*Run{run}}
			for level := games.Easy; level <= games.Hard; level++ {
				if m.Computer(0, level, matchtest.Random(2)) != twin.Computer(0, level, matchtest.Random(2)) {
					t.Fatalf("level %d tells %v from %v in round %d", level, m.game, shuffled, m.Round())
				}
			}
		}
	}
}

// byRule plays a rule that takes the cards one at a time, as a person would put it.
func byRule(g Game, wants func(r *Run, card int) bool) int {
	r := g.Start()
	for !r.Over() {
		coins := r.Coins()
		r.Choose(choose(g.Draw(r.Round()), func(card int) bool {
			keep := coins > 0 && wants(r, card)
			if keep {
				coins--
			}
			return keep
		}))
	}
	return r.Round()
}

func everything(*Run, int) bool { return true }

func TestAThousandPuzzles(t *testing.T) {
	for day := range uint64(matchtest.Size(100, 1000, 1000)) {
		stored, _ := NewPuzzle(matchtest.Random(day)).MarshalJSON()
		g, err := LoadGame(stored)
		if err != nil {
			t.Fatal(err)
		}
		best := search(g.deck, 6, 6, set(g.Hand()))
		if g.Size() != 18 || g.Coins() != 6 || byRule(g, everything) >= best || byRule(g, (*Run).Completes) >= best ||
			g.follow((*Run).keepPairs) >= best {
			t.Fatalf("%v falls to a plain rule", g)
		}
	}
}

func TestASeatThatMissedARoundStaysOut(t *testing.T) {
	g := plainContest(8).Game()
	m := &Match{g, []*Run{g.Start(), g.Start()}}
	m.Play(map[int]games.Move{0: games.Move(First)}, nil)
	if m.Legal(1, games.Move(First)) {
		t.Error("its move is legal")
	}
	m.Play(map[int]games.Move{0: games.Move(Neither), 1: games.Move(First)}, nil)
	if stayed, left := m.Run(0).Choices(), m.Run(1).Choices(); len(stayed) != 2 || len(left) != 0 {
		t.Errorf("the seats chose %v and %v", stayed, left)
	}
}

func TestASeatIsFreeUntilItsCoinsOrItsRunEnd(t *testing.T) {
	g := plainContest(2).Game()
	m := &Match{g, []*Run{g.Start(), g.Start(), g.Start()}}
	m.Play(map[int]games.Move{0: games.Move(First), 1: games.Move(Both)}, nil)
	if got := []games.Turn{m.Turn(0), m.Turn(1), m.Turn(2)}; !slices.Equal(got,
		[]games.Turn{games.Free, games.Forced, games.Done}) {
		t.Errorf("got %v", got)
	}
}

const tableDeck, tableCoins, minPlainRound = 24, 8, 4

// deal returns a deck for a table, on which buying only what completes a pair reaches round 4,
// but not the best round.
func deal(random *rand.Rand) Game {
	for {
		g := Random(tableDeck, tableCoins, random)
		low, high := g.roundRange((*Run).keepPairs, (*Run).keepPartners)
		if low >= minPlainRound && high < Solve(g).Round() {
			return g
		}
	}
}

// newMatch deals as the stored tables were dealt.
func newMatch(seats int, random *rand.Rand) *Match {
	m := &Match{game: deal(random)}
	for range seats {
		m.runs = append(m.runs, m.game.Start())
	}
	return m
}
