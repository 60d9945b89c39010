package dart

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/starshot/starshot/games"
	"github.com/starshot/starshot/games/internal/matchtest"
)

func TestLimitsOfNotation(t *testing.T) {
	if game, err := Parse("0S10D10T"); err != nil || game.Total() != 1100 {
		t.Errorf("got %v, %v", game, err)
	}
	matchtest.Explains(t, Parse, map[string]games.InputError{
		"0S11D10T":   {Kind: BadNumber, Pos: 2, Text: "11", Got: 2},
		"0S10D":      {Kind: ThrowCount, Pos: 5, Got: 2, Want: 3},
		"1S1S1S1S":   {Kind: ThrowCount, Pos: 6, Got: 4, Want: 3},
		"1S2D3T*#":   {Kind: TwoPrizes, Pos: 7, Text: "#", Got: 3},
		"1S2X3T":     {Kind: BadRing, Pos: 3, Text: "X", Got: 2},
		"1SD2T":      {Kind: RingFirst, Pos: 2, Text: "D", Got: 2},
		".5S2D3T":    {Kind: games.NotWhole, Text: ".5"},
		"1S2D3T # x": {Kind: OopsOrComment, Pos: 7, Text: "#"},
	})
}

func TestAnOopsStandsApartInAGameThatIsSpacedThroughout(t *testing.T) {
	if game, err := Parse("1 S 2 D 3 T # 32"); err != nil || game.String() != "1S2D3T#" {
		t.Errorf("got %v, %v", game, err)
	}
}

func TestLimitOfTextBeforeTheFirstThrow(t *testing.T) {
	for before, want := range map[int]bool{29: true, 30: false} {
		text := strings.Repeat("1", before) + ".1S2D3T"
		if got := chunkAt([]rune(text), 0).throws > 0; got != want {
			t.Errorf("after %d digits: a throw is found: %v", before, got)
		}
	}
}

func TestOnlyThreeRingsHaveLetters(t *testing.T) {
	if got := fmt.Sprint(Single-1, Single, Double, Triple, Triple+1); got != "? S D T ?" {
		t.Errorf("got %s", got)
	}
}

func TestLimitsOfAStoredMatch(t *testing.T) {
	throws := func(count, aim, number, ring, prize int) string {
		throw := fmt.Sprintf(`{"aim":%d,"number":%d,"ring":%d,"prize":%d}`, aim, number, ring, prize)
		return "[[" + strings.Join(slices.Repeat([]string{throw}, count), ",") + "]]"
	}
	matchtest.Loads(t, LoadMatch, map[string]bool{
		throws(1, 0, 0, 1, 0): true, throws(3, 3, 10, 3, 2): true, throws(4, 0, 0, 1, 0): false,
		throws(1, -1, 0, 1, 0): false, throws(1, 4, 0, 1, 0): false,
		throws(1, 0, -1, 1, 0): false, throws(1, 0, 11, 1, 0): false,
		throws(1, 0, 0, 0, 0): false, throws(1, 0, 0, 4, 0): false,
		throws(1, 0, 0, 1, -1): false, throws(1, 0, 0, 1, 3): false,
	})
}

func TestLimitsOfAStoredPuzzle(t *testing.T) {
	matchtest.Loads(t, LoadPuzzle, map[string]bool{
		`{"game":"1S2D*3T","hidden":0}`: true, `{"game":"1S2D*3T","hidden":-1}`: false,
		`{"game":"1S2D*3T","hidden":2}`: true, `{"game":"1S2D*3T","hidden":3}`: false,
		`{"game":"1S2D*","hidden":0}`: false,
	})
}

func TestAMatchHasFourAimsAndThreeRounds(t *testing.T) {
	m, random := NewMatch(2), matchtest.Random(1)
	for round := 1; round <= 4; round++ {
		for move, isAim := range map[games.Move]bool{-1: false, 0: true, 3: true, 4: false} {
			if got := m.Legal(0, move); got != (isAim && round <= 3) {
				t.Errorf("round %d: move %d is legal: %v", round, move, got)
			}
		}
		m.Play(map[int]games.Move{0: 3, 1: 4}, random)
	}
	if len(m.Game(0)) != 3 || len(m.Game(1)) != 0 {
		t.Errorf("the seats threw %v and %v", m.Game(0), m.Game(1))
	}
}

func TestNormalRisksMoreTheFurtherItTrails(t *testing.T) {
	scoring := func(total int) player { return player{game: Game{{total, Single, NoPrize}}} }
	for behind, want := range map[int]Aim{-1: Steady, 0: Bold, 300: Bold, 301: AllIn} {
		m := &Match{[]player{scoring(10), scoring(10 + behind), scoring(-50)}}
		if got := Aim(m.Computer(0, games.Normal, nil)); got != want {
			t.Errorf("%d behind: got aim %d, want %d", behind, got, want)
		}
	}
	left := &Match{[]player{scoring(-5), scoring(-9), {}}}
	if got := Aim(left.Computer(0, games.Normal, nil)); got != Steady {
		t.Errorf("trailing only a seat that has left: got aim %d", got)
	}
}

func TestPrizesComeAsOftenAsStated(t *testing.T) {
	const throws = 100_000
	random := matchtest.Random(6)
	for aim := range Aims {
		var percent [Oops + 1]float64
		for range throws {
			percent[aim.throw(random).Prize] += 100.0 / throws
		}
		if odds := aim.Odds(); math.Round(percent[Star]) != float64(odds.Star) ||
			math.Round(percent[Oops]) != float64(odds.Oops) {
			t.Errorf("%+v: got %.2f", odds, percent)
		}
	}
}

func TestRandomGamesHoldEveryThrow(t *testing.T) {
	random, seen := matchtest.Random(7), map[Throw]bool{}
	for range 500 {
		game := Random(random)
		if _, err := Parse(game.String()); err != nil {
			t.Fatalf("%v: %v", game, err)
		}
		seen[game[0]], seen[game[1]], seen[game[2]] = true, true, true
	}
	if len(seen) != 99 {
		t.Errorf("%d different throws", len(seen))
	}
}

func TestAPuzzleTotalsAtMost300(t *testing.T) {
	missing := map[int]bool{-301: true, -300: true, 300: true, 301: true}
	for seed := uint64(0); len(missing) > 0; seed++ {
		random := matchtest.Random(seed)
		first := Puzzle{Random(random), random.IntN(Throws)}
		total := first.game.Total()
		if !missing[total] || !strings.ContainsAny(first.game.String(), "*#") || first.solutions() != 1 {
			continue
		}
		delete(missing, total)
		taken := slices.Equal(NewPuzzle(matchtest.Random(seed)).game, first.game)
		if taken != (total == 300 || total == -300) {
			t.Errorf("%v = %d is taken: %v", first.game, total, taken)
		}
	}
}
