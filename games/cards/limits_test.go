package cards

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/starshot/starshot/games"
	"github.com/starshot/starshot/games/internal/matchtest"
	"github.com/starshot/starshot/games/internal/scan"
)

// inOrder is the deck of 1 to n, in brackets.
func inOrder(n int) string {
	cards := make([]string, n)
	for i := range cards {
		cards[i] = strconv.Itoa(i + 1)
	}
	return "[" + strings.Join(cards, ",") + "]"
}

func repeated(item string, count int) string {
	return "[" + strings.Join(slices.Repeat([]string{item}, count), ",") + "]"
}

func TestLimitsOfAnInput(t *testing.T) {
	for _, input := range []string{"0 " + inOrder(6), "6 " + inOrder(6), "996 " + inOrder(996)} {
		if g, err := Parse(input); err != nil || g.String() != input {
			t.Errorf("%.20s: %v", input, err)
		}
	}
	matchtest.Explains(t, Parse, map[string]games.InputError{
		"-1 " + inOrder(6):       {Kind: games.Negative, Text: "-1"},
		"7 " + inOrder(6):        {Kind: TooManyCoins, Text: "7", Got: 7, Want: 6},
		"2 " + inOrder(5):        {Kind: DeckSize, Pos: 12, Got: 5, Want: 6},
		"2 " + inOrder(7):        {Kind: DeckSize, Pos: 16, Got: 7, Want: 6},
		"2 " + inOrder(1002):     {Kind: DeckSize, Pos: len(inOrder(1002)) + 1, Got: 1002, Want: 6},
		"2 [1,2,3,4,5,0]":        {Kind: BadCard, Pos: 13, Text: "0", Want: 6},
		"2 [1,2,3,4,5,7]":        {Kind: BadCard, Pos: 13, Text: "7", Got: 7, Want: 6},
		"2 [1,1,2,2,3,4]":        {Kind: Repeated, Pos: 5, Text: "1", Got: 1, Want: 5},
		"2 7 " + inOrder(6):      {Kind: WrongN, Pos: 2, Text: "7", Got: 6, Want: 7},
		"2 6 6 " + inOrder(6):    {Kind: games.Unexpected, Pos: 4, Text: "6"},
		"coin=2 [6,1,2,3,4,5,6]": {Kind: DeckSize, Pos: 21, Got: 7, Want: 6},
	})
}

func TestLimitsOfAListThatResemblesADeck(t *testing.T) {
	for list, want := range map[string]int{
		"[1,2,3,4,5]": 1, "[1,2,3,4,5,6]": 2, "[0,2,3,4,5,6]": 1, "0 1 2 3 4 5 6": 2,
		"[1,2,3,4,5,9,50,60]": 2, "[1,2,3,4,5,10,50,60]": 1, // three quarters may be at most one past the length
		"[1,2,3,4,5,6,6,6]": 2, "[1,2,3,4,5,5,5,5]": 1, // three quarters must differ
	} {
		if cases, _ := Find("try " + list + " and then solution(1, " + inOrder(6) + ")"); len(cases) != want {
			t.Errorf("%s: %d cases, want %d", list, len(cases), want)
		}
	}
}

func TestFormsWithoutBrackets(t *testing.T) {
	for input, answer := range map[string]string{
		"coin=2 input 6 1 4 2 5 3": "", "2 6 6 1 4 2 5 3\t3": "3", "2 6 1 4 2 5 3\t3": "3", "2\t6\t6\t1\t4\t2\t5\t3": "",
	} {
		if g, got, err := scan.One(input, shape(), readRow); err != nil || g.String() != "2 [6,1,4,2,5,3]" || got != answer {
			t.Errorf("%q: got %v, %q, %v", input, g, got, err)
		}
	}
}

func TestRandomRoundsIntoTheLimits(t *testing.T) {
	for _, c := range []struct{ n, coins, wantN, wantCoins int }{
		{5, -1, 6, 0}, {6, 0, 6, 0}, {11, 6, 6, 6}, {12, 13, 12, 12}, {996, 996, 996, 996}, {1002, 997, 996, 996},
	} {
		if g := Random(c.n, c.coins, matchtest.Random(1)); g.Size() != c.wantN || g.Coins() != c.wantCoins {
			t.Errorf("%+v: got %d cards and %d coins", c, g.Size(), g.Coins())
		}
	}
}

func TestLimitsOfAStoredGame(t *testing.T) {
	game := func(coins int, deck string) string { return fmt.Sprintf(`{"coins":%d,"deck":%s}`, coins, deck) }
	matchtest.Loads(t, LoadGame, map[string]bool{
		game(0, inOrder(6)): true, game(-1, inOrder(6)): false,
		game(0, inOrder(0)): false, game(0, inOrder(5)): false, game(0, inOrder(7)): false,
		game(0, "[0,2,3,4,5,6]"): false, game(0, "[1,2,3,4,5,7]"): false, game(0, "[1,2,3,4,5,5]"): false,
	})
}

func TestLimitsOfAStoredMatch(t *testing.T) {
	match := func(choices string) string { return `{"coins":3,"deck":[1,6,2,5,3,4],"choices":[` + choices + `]}` }
	matchtest.Loads(t, LoadMatch, map[string]bool{
		match("[0,3]"): true, match("[0,3,0]"): false, match("[-1]"): false, match("[4]"): false,
		match("[3,1]"): true, match("[3,3]"): false, `{"coins":3,"deck":[]}`: false,
	})
}

func TestLimitsOfAStoredContest(t *testing.T) {
	contest := func(cards, seats int, rounds string) string {
		return fmt.Sprintf(`{"deal":{"coins":2,"deck":%s},"seats":%d,"rounds":%s}`, inOrder(cards), seats, rounds)
	}
	alone := func(bid, got, rounds int) string {
		return contest(24, 1, repeated(fmt.Sprintf(`{"bids":[%d],"got":[%d]}`, bid, got), rounds))
	}
	matchtest.Loads(t, LoadContest, map[string]bool{
		contest(24, 1, "[]"): true, contest(24, 0, "[]"): false,
		contest(24, 1000, "[]"): true, contest(24, 1001, "[]"): false,
		contest(18, 2, "[]"): false, contest(30, 2, "[]"): false,
		alone(0, 0, 8): true, alone(0, 0, 9): false, alone(-1, 0, 9): false,
		alone(-1, 0, 1): true, alone(-2, 0, 1): false, alone(5, 2, 1): true, alone(6, 0, 1): false,
		alone(3, 3, 1): true, alone(0, 4, 1): false, alone(0, -4, 1): false,
		alone(1, 1, 2): true, alone(1, 1, 3): false,
		contest(24, 2, `[{"bids":[0],"got":[0,0]}]`): false,
	})
}

func TestAContestHasSixBidsAndEightRounds(t *testing.T) {
	c := plainContest(2)
	for round := 1; round <= 9; round++ {
		for move, isBid := range map[games.Move]bool{-1: false, 0: true, 5: true, 6: false} {
			if got := c.Legal(0, move); got != (isBid && round <= 8) {
				t.Errorf("round %d: move %d is legal: %v", round, move, got)
			}
		}
		playBids(c, KeepNeither, 6)
	}
	_, stayed := c.Bid(1, 0)
	_, cheated := c.Bid(1, 1)
	if c.Round() != 9 || !stayed || cheated {
		t.Errorf("round %d; a legal bid counts: %v; an illegal one counts: %v", c.Round(), stayed, cheated)
	}
}

func TestEveryTwoPlayersShareACopy(t *testing.T) {
	c := plainContest(2)
	for seats, want := range map[int]int{1: 1, 2: 1, 3: 2, 4: 2, 5: 3, 8: 4} {
		c.Resize(seats)
		if c.Seats() != seats || c.Copies() != want {
			t.Errorf("%d seats: got %d, with %d copies", seats, c.Seats(), c.Copies())
		}
	}
	c.Resize(3)
	playBids(c, KeepNeither, KeepNeither)
	if c.Copies() != 1 {
		t.Errorf("after one of three has left: %d copies", c.Copies())
	}
}

func TestAContestStartsWithOneOrTwoPairs(t *testing.T) {
	random, seen := matchtest.Random(1), map[int]bool{}
	for range 200 {
		c := NewContest(2, random)
		if c.Game().Size() != 24 || c.Game().Coins() != 12 {
			t.Fatalf("dealt %v", c.Game())
		}
		seen[c.Holding(0).Ready] = true
	}
	if got := slices.Sorted(maps.Keys(seen)); !slices.Equal(got, []int{1, 2}) {
		t.Errorf("got %v", got)
	}
}

// The first draw of plainContest is 23, which pairs with the 2 in hand, and 8, whose partner is still to come.
func TestCoinsDecideACardsUse(t *testing.T) {
	for coins, want := range [][2]Use{{TooDear, TooDear}, {PairsNow, TooDear}, {PairsNow, PairsLater}} {
		c := plainContest(coins)
		if got := [2]Use{c.Use(0, 0), c.Use(0, 1)}; got != want {
			t.Errorf("with %d coins: got %v, want %v", coins, got, want)
		}
	}
}

func TestAPairForEveryRoundLeftMakesCardsUseless(t *testing.T) {
	for ready, want := range map[int]Use{7: PairsNow, 8: NoUse} {
		c := plainContest(2)
		c.now().players[0].ready = ready
		if got := c.Use(0, 0); got != want {
			t.Errorf("with %d pairs: got %v, want %v", ready, got, want)
		}
	}
}

func TestNormalGrabsFromTwoCoinsAndSpeculatesFromFour(t *testing.T) {
	for coins, want := range map[int][]Bid{
		1: {KeepFirst}, 2: {KeepFirst, GrabFirst}, 3: {KeepFirst, GrabFirst}, 4: {KeepBoth, GrabFirst},
	} {
		c, random, made := plainContest(coins), matchtest.Random(1), map[Bid]int{}
		for range 1000 {
			made[Bid(c.Computer(0, games.Normal, random))]++
		}
		grabs := made[GrabFirst]
		if !slices.Equal(slices.Sorted(maps.Keys(made)), want) || coins > 1 && (grabs < 710 || grabs > 790) {
			t.Errorf("with %d coins: bids made %v", coins, made)
		}
	}
}

func TestNormalSpeculatesInAMatchFromFiveCoins(t *testing.T) {
	for coins, want := range map[int]Choice{4: First, 5: Both} {
		if got := plainContest(coins).Game().Start().normalMove(); got != want {
			t.Errorf("with %d coins: got %d, want %d", coins, got, want)
		}
	}
}
