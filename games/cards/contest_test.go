package cards

import (
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/starshot/starshot/games"
	"github.com/starshot/starshot/games/internal/matchtest"
)

func startAContest(seats int, random *rand.Rand) games.Match { return NewContest(seats, random) }

func TestContestLadder(t *testing.T) { matchtest.Ladder(t, startAContest, 200) }

func TestContestContract(t *testing.T) {
	matchtest.Contract(t, startAContest, func(data []byte) (games.Match, error) { return LoadContest(data) })
}

func contestCount() int { return matchtest.Size(1000, 5000, 5000) }

// amongNormals plays a contest in which seat 0 bids by a rule, and the others are normal computers.
func amongNormals(seats int, rule func(*position) Bid, random *rand.Rand) *Contest {
	c := NewContest(seats, random)
	for range ContestRounds {
		moves := map[int]games.Move{0: games.Move(rule(c.now()))}
		for seat := 1; seat < seats; seat++ {
			moves[seat] = c.Computer(seat, games.Normal, random)
		}
		c.Play(moves, random)
	}
	return c
}

func TestContestsAreSeldomTied(t *testing.T) {
	for _, table := range []struct {
		seats int
		most  float64
	}{{2, 0.10}, {5, 0.30}, {8, 0.40}} {
		random, tied := matchtest.Random(1), 0.0
		for range contestCount() {
			end := amongNormals(table.seats, func(p *position) Bid { return p.normalMove(0, random) }, random).now()
			for seat := range table.seats {
				if share := end.share(seat); share > 0 && share < 1 {
					tied += 1 / float64(contestCount())
					break
				}
			}
		}
		t.Logf("%d players: %.1f%% tied", table.seats, 100*tied)
		if tied > table.most {
			t.Errorf("%d players tie for first in %.3f, want at most %.2f", table.seats, tied, table.most)
		}
	}
}

func TestNoFixedButtonWinsAContest(t *testing.T) {
	for _, seats := range []int{2, 5}[:matchtest.Size(1, 2, 2)] {
		for button := range Bid(bidCount) {
			press := func(p *position) Bid {
				bids := []Bid{button, KeepFirst, KeepNeither}
				return bids[slices.IndexFunc(bids, func(bid Bid) bool { return p.allows(0, bid) })]
			}
			random, taken := matchtest.Random(2), 0.0
			for range contestCount() {
				taken += amongNormals(seats, press, random).now().share(0) / float64(contestCount())
			}
			t.Logf("%d players, bid %d: %.1f%%", seats, button, 100*taken)
			if taken > 0.9/float64(seats) {
				t.Errorf("among %d players, always bidding %d takes %.3f", seats, button, taken)
			}
		}
	}
}

// plainContest is a duel that starts with the pair 1+24 and with 2 to 7, and draws 23 and 8 first.
func plainContest(coins int) *Contest {
	return startContest(Game{
		coins, []int{1, 24, 2, 3, 4, 5, 6, 7, 23, 8, 17, 9, 10, 15, 22, 21, 20, 19, 18, 16, 11, 12, 13, 14},
	}, 2)
}

func playBids(c *Contest, bids ...Bid) {
	moves := map[int]games.Move{}
	for seat, bid := range bids {
		moves[seat] = games.Move(bid)
	}
	c.Play(moves, matchtest.Random(1))
}

func TestAGrabIsServedFirstAndOnlyWhatIsGotIsPaid(t *testing.T) {
	c := plainContest(12)
	playBids(c, KeepBoth, GrabFirst)
	if keeper, grabber := c.Score(0), c.Score(1); keeper != (games.Score{Points: 1, TieBreak: 11}) ||
		grabber != (games.Score{Points: 1, TieBreak: 10}) {
		t.Errorf("the keeper has %v, the grabber %v", keeper, grabber)
	}
	want := []Claim{{Seat: 0, Offer: KeepPrice, Use: PairsNow}, {Seat: 1, Offer: GrabPrice, Use: PairsNow, Got: true}}
	if got := c.Sales(1)[0].Claims; !slices.Equal(got, want) {
		t.Errorf("the claims to 23 are %v", got)
	}
	if c.Use(0, 0) != PairsNow || c.Use(1, 0) != NoUse || c.Use(1, 1) != PairsLater ||
		!slices.Equal(c.Holding(0).Dead, []int{2}) {
		t.Errorf("17 is of use %v and %v, and the keeper holds %v", c.Use(0, 0), c.Use(1, 0), c.Holding(0))
	}
	playBids(c, KeepNeither, KeepNeither)
	if c.PlayedPair(2, 0) || !c.PlayedPair(2, 1) || c.Turn(0) != games.Free || c.Use(0, 0) != PairsTwin {
		t.Errorf("after a round without a pair: %v and %v, turn %v", c.Score(0), c.Score(1), c.Turn(0))
	}
}

func TestLotsAreFair(t *testing.T) {
	const draws = 6000
	random, got, served := matchtest.Random(3), make([]Choice, 5), make([]float64, 5)
	for range draws {
		allocate([]Bid{KeepFirst, KeepBoth, GrabFirst, KeepFirst, KeepFirst}, 3, got, random)
		for seat := range got {
			served[seat] += float64(got[seat]&First) / draws
		}
	}
	for seat, want := range []float64{0.5, 0.5, 1, 0.5, 0.5} {
		if math.Abs(served[seat]-want) > 0.03 {
			t.Errorf("seat %d is served in %.3f, want %.1f", seat, served[seat], want)
		}
	}
}

func TestASeatWithNothingToDecideIsForced(t *testing.T) {
	broke := plainContest(2)
	playBids(broke, GrabFirst, KeepNeither)
	if broke.Turn(0) != games.Forced || broke.Legal(0, games.Move(KeepSecond)) ||
		broke.Fallback(0, nil) != games.Move(KeepNeither) {
		t.Error("a seat without coins has a choice")
	}
	// With one coin, 9 is too dear to pair. Nobody kept the partner of 17.
	idle := plainContest(1)
	playBids(idle, KeepNeither, KeepNeither)
	if idle.Turn(0) != games.Forced {
		t.Error("a seat is asked about cards that help nobody")
	}
	blocker := plainContest(2)
	playBids(blocker, KeepFirst, KeepSecond)
	if blocker.Use(0, 0).Helps() || blocker.Use(0, 1).Helps() || blocker.Turn(0) != games.Free {
		t.Error("a seat may not keep a card from its rival")
	}
}

func TestContestComputersCannotSeeTheDeck(t *testing.T) {
	random := matchtest.Random(4)
	for range matchtest.Size(3, 20, 20) {
		for c := NewContest(3, random); c.Turn(0) != games.Done; matchtest.Round(c,
			slices.Repeat([]games.Level{games.Normal}, 3), random) {
			shuffled := Game{c.game.coins, slices.Clone(c.game.deck)}
			slices.Reverse(shuffled.deck[shuffled.seenBefore(c.Round()+1):])
			twin := startContest(shuffled, 3)
			for _, closed := range c.outcomes {
				twin.advance(closed)
			}
			for level := games.Easy; level <= games.Hard; level++ {
				if c.Computer(0, level, matchtest.Random(2)) != twin.Computer(0, level, matchtest.Random(2)) {
					t.Fatalf("level %d tells %v from %v in round %d", level, c.game, shuffled, c.Round())
				}
			}
		}
	}
}

func TestADamagedContestIsRefused(t *testing.T) {
	c := plainContest(3)
	playBids(c, KeepBoth, GrabFirst)
	data, _ := c.MarshalJSON()
	const round = `{"bids":[3,4],"got":[2,1]}`
	const idle = `{"bids":[0,0],"got":[0,0]}`
	for name, change := range map[string][2]string{
		"a keep served before a grab": {`"got":[2,1]`, `"got":[3,0]`},
		"a copy too many":             {`"got":[2,1]`, `"got":[3,1]`},
		"a copy withheld":             {`"got":[2,1]`, `"got":[0,1]`},
		"a card not asked for":        {`"got":[2,1]`, `"got":[0,3]`},
		"a third card":                {`"got":[2,1]`, `"got":[6,1]`},
		"a seat missing":              {`"got":[2,1]`, `"got":[2]`},
		"an unknown bid":              {round, `{"bids":[6,0],"got":[0,0]}`},
		"a return after leaving":      {round, `{"bids":[-1,0],"got":[0,0]},` + idle},
		"a ninth round":               {round, strings.Repeat(idle+",", 8) + `{"bids":[-1,-1],"got":[0,0]}`},
		"too few coins":               {`"coins":3`, `"coins":1`},
		"a card twice":                {`[1,24,`, `[1,1,`},
		"endless seats":               {`"seats":2`, `"seats":99999999999`},
	} {
		if _, err := LoadContest([]byte(strings.Replace(string(data), change[0], change[1], 1))); err == nil {
			t.Errorf("%s loads", name)
		}
	}
	earlier, _ := newMatch(2, matchtest.Random(1)).MarshalJSON()
	if _, err := LoadContest(earlier); err == nil {
		t.Error("a match loads as a contest")
	}
	if _, err := LoadMatch(data); err == nil {
		t.Error("a contest loads as a match")
	}
}

func TestVerdictsFaultBuyingNothing(t *testing.T) {
	c := amongNormals(2, func(*position) Bid { return KeepNeither }, matchtest.Random(5))
	verdicts := c.Verdicts(0)
	if !slices.ContainsFunc(verdicts, func(v Verdict) bool { return v.BestChance > v.MadeChance+0.1 }) ||
		!slices.Equal(verdicts, c.Verdicts(0)) {
		t.Errorf("got %v", verdicts)
	}
}

func TestOnlyEqualOffersThatFaredOtherwiseWentByLot(t *testing.T) {
	c := plainContest(12)
	c.Resize(4)
	playBids(c, GrabFirst, KeepBoth, KeepBoth, KeepNeither)
	for index, want := range [][]bool{{false, true, true}, {false, false}} {
		var got []bool
		for _, claim := range c.Sales(1)[index].Claims {
			got = append(got, claim.ByLot)
		}
		if !slices.Equal(got, want) {
			t.Errorf("card %d: got %v, want %v", index, got, want)
		}
	}
}

func TestAHoldingReachesTheHighestCard(t *testing.T) {
	deck := plainContest(2).game.deck
	deck[0], deck[23] = deck[23], deck[0]
	if got := startContest(Game{2, deck}, 2).Holding(0).Waiting; !slices.Equal(got, []int{2, 3, 4, 5, 6, 7, 14, 24}) {
		t.Errorf("got %v", got)
	}
}

func TestTheHardComputerBeatsTheBestRuleOfThumb(t *testing.T) {
	duels := matchtest.Size(0, 400, 5000)
	if duels == 0 {
		t.Skip("too few duels would prove nothing")
	}
	random, taken := matchtest.Random(1), 0.0
	for range duels {
		c := NewContest(2, random)
		for range ContestRounds {
			moves := map[int]games.Move{0: c.Computer(0, games.Hard, random), 1: games.Move(c.now().firmMove(1, nil))}
			c.Play(moves, random)
		}
		taken += c.now().share(0) / float64(duels)
	}
	t.Logf("hard against the rule of thumb: %.1f%% of %d", 100*taken, duels)
	if taken < 0.6 {
		t.Errorf("it takes %.3f", taken)
	}
}
