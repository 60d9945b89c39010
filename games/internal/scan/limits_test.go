package scan_test

import (
	"strings"
	"testing"

	"github.com/starshot/starshot/games"
	"github.com/starshot/starshot/games/archery"
	"github.com/starshot/starshot/games/cards"
	"github.com/starshot/starshot/games/dart"
	"github.com/starshot/starshot/games/internal/matchtest"
	"github.com/starshot/starshot/games/internal/scan"
)

func TestLimitOfATextIsInBytes(t *testing.T) {
	darts, full := describe(dart.Find), "1S2D3T 가"+strings.Repeat(" ", games.MaxInput-10)
	if at, past := darts(full), darts(full+" "); len(full) != 16384 || at != "1S2D3T" || past != "none: too_long" {
		t.Errorf("%d bytes give %s, and one more %s", len(full), at, past)
	}
	if got, err := scan.Integer(strings.Repeat(" ", games.MaxInput-1) + "7"); got != 7 || err != nil {
		t.Errorf("got %d, %v", got, err)
	}
	matchtest.Explains(t, scan.Integer, map[string]games.InputError{
		strings.Repeat(" ", games.MaxInput) + "7": {Kind: games.TooLong, Want: 16384},
	})
}

func TestLimitsOfAnInteger(t *testing.T) {
	for text, want := range map[string]int{
		"999999999": 999_999_999, "-999999999": -999_999_999, "999999_999": 999_999_999, "10,500": 10_500,
	} {
		if got, err := scan.Integer(text); got != want || err != nil {
			t.Errorf("%s: got %d, %v", text, got, err)
		}
	}
	matchtest.Explains(t, scan.Integer, map[string]games.InputError{
		"1000000000":  {Kind: games.Unexpected, Text: "1000000000"},
		"-1000000000": {Kind: games.Unexpected, Text: "-1000000000"},
		"1000000_001": {Kind: games.Unexpected, Text: "1000000_001"},
		"11,500":      {Kind: games.NoNumber, Pos: 3, Text: "500", Got: 2, Want: 1},
		"1,50":        {Kind: games.NoNumber, Pos: 2, Text: "50", Got: 2, Want: 1},
		"1,5000":      {Kind: games.NoNumber, Pos: 2, Text: "5000", Got: 2, Want: 1},
		"1,500.25":    {Kind: games.NotWhole, Pos: 2, Text: "500.25"},
		"[]":          {Kind: games.NoNumber, Pos: 2, Want: 1},
	})
}

// In each text, ♦ stands for a piece that is repeated: first as often as the limit allows, and then once more.
func TestLimitsOfHowFarTheScannerLooks(t *testing.T) {
	darts, volleys, decks := describe(dart.Find), describe(archery.Find), describe(cards.Find)
	for _, c := range []struct {
		limit       string
		find        func(string) string
		text, piece string
		most        int
		at, past    string
	}{
		{"words before an answer", darts, "%A ♦answer: 71", "foo ", 6, "%A=71", "%A"},
		{"words after an answer", darts, "answer = 71 ♦%A", "foo ", 6, "%A=71", "%A"},
		{"words after an amount", decks, "coin 2 ♦[%D]", "foo ", 6, "2 [%D]", "!cards.no_coins"},
		{"words before an amount", decks, "[%D] ♦coin 2", "foo ", 6, "2 [%D]", "!cards.no_coins"},
		{"words inside a comparison", darts, "%A expected: 71 ♦actual: 35", "foo ", 6, "%A=35~71", "%A=~71"},
		{"words of a matcher", volleys, "solution(6, [%V]) should ♦[%R]", "foo ", 6, "[%V]", "[%V]; [%R]"},
		{"words before a comment's list", volleys, "solution(6, [%V]) ♦// [%R]", "foo ", 6, "[%V]=%R", "[%V]; [%R]"},
		{"links after a name", decks, "coin ♦2 and [%D]", "is ", 3, "2 [%D]", "!cards.no_coins"},
		{"links after a side", darts, "%A expected 71 got ♦35", "be ", 2, "%A=35~71", "%A=71"},
		{"affixes of a name", decks, "[%D], ♦coin = 2", "my", 3, "2 [%D]", "!cards.no_coins"},
		{"lead-in of a comment's value", darts, "solution('%A') // ♦71", "=> ", 5, "%A=71", "%A"},
		{"keywords after a comment's value", darts, "solution('%A') // 71 ♦x = y", "foo ", 3, "%A=71", "%A"},
		{"brackets around an asserted call", darts, "assertEquals(71, ♦solution('%A')", "f(", 2, "%A=71", "%A"},
		{"brackets in a calculated list", decks, "solution(2, ♦1, x)))))", "f(", 3, "!computed", "none: cards.deck_size"},
		{"tokens between a variable and its call", darts, "r = ♦solution('%A')\nassertEquals(71, r)", "x ", 6, "%A=71", "%A"},
		{"fields of a record", darts, "{input: '%A', ♦answer: 71}", "id: 9, ", 2, "%A=71", "%A"},
		{"words of a header", decks, "cards ♦| coin\n[%D] | 2", "x ", 22, "2 [%D]", "!cards.coins_or_answer"},
		{"spare words of a header", decks, "cards coin ♦[%D] 2", "x ", 1, "2 [%D]", "!cards.coins_or_answer"},
		{"spare words of a header alone", decks, "coin cards ♦", "x ", 1, "none: only_header", "none: no_input"},
		{"length of a tag", darts, "%A <b ♦> 71", " ", 396, "%A=71", "%A"},
		{"length of a type", decks, "solution(2, list<♦>{%D})", "x", 46, "2 [%D]", "!cards.no_coins"},
		{"indent of a trailing comment's line", darts, "f('%A')\nf('%B')\n♦x // 5", " ", 59, "%A; %B=5", "%A; %B"},
	} {
		for count, want := range map[int]string{c.most: c.at, c.most + 1: c.past} {
			text := expand(strings.Replace(c.text, "♦", strings.Repeat(c.piece, count), 1))
			if got := c.find(text); got != expand(want) {
				t.Errorf("%d %s:\n got %s\nwant %s", count, c.limit, got, expand(want))
			}
		}
	}
}

func TestLimitsOfLabels(t *testing.T) {
	checkPastes(t, describe(dart.Find), []paste{
		{"the last number of an example", "// 1\nf('%A')\n// 32\nf('%B')", "%A; %B"},
		{"past it", "// 1\nf('%A')\n// 33\nf('%B')", "%A=1; %B=33"},
		{"a number that does not rise", "// 2\nf('%A')\n// 2\nf('%B')", "%A=2; %B=2"},
	})
	checkPastes(t, describe(cards.Find), []paste{
		{"the last number of an item", "999. cards = [%D]", "!cards.no_coins"},
		{"past it", "1000. cards = [%D]", "!cards.too_many_coins"},
	})
}

func TestLimitsOfLists(t *testing.T) {
	checkPastes(t, describe(cards.Find), []paste{
		{"the shortest bare list", "deck 1 2 3 4 5 and solution(2, [%D])", "!cards.deck_size; 2 [%D]"},
		{"too short", "deck 1 2 3 4 and solution(2, [%D])", "2 [%D]"},
		{"the shortest named list", "deck = [1,2,3]; solution(2, [%D])", "!cards.deck_size; 2 [%D]"},
		{"too short", "deck = [1,2]; solution(2, [%D])", "2 [%D]"},
		{"the shortest list behind a number", "1 [1,2,3]; solution(2, [%D])", "!cards.deck_size; 2 [%D]"},
		{"too short", "1 [1,2]; solution(2, [%D])", "2 [%D]"},
		{"the shortest list behind a number in prose", "try 1 [1,2,3,4,5]; solution(2, [%D])", "!cards.deck_size; 2 [%D]"},
		{"too short", "try 1 [1,2,3,4]; solution(2, [%D])", "2 [%D]"},
		{"the shortest list in a table", "coin | cards\n1 | [1,2]\n2 | [%D]", "!cards.deck_size; 2 [%D]"},
		{"the fewest numbers for a slip", "1 [1,2,3,x]; solution(2, [%D])", "!unexpected; 2 [%D]"},
		{"too few", "1 [1,2,3,4,x,x]; solution(2, [%D])", "2 [%D]"},
		{"the least number that a call passes with its input",
			"f(1, [1,2,3,4,5]); solution(2, [%D])", "!cards.deck_size; 2 [%D]"},
		{"too low", "f(0, [1,2,3,4,5]); solution(2, [%D])", "2 [%D]"},
	})
}

func TestLimitOfAListOverSeveralLines(t *testing.T) {
	for first, want := range map[int]int{1000: 1, 1001: 2} {
		if cases, _ := archery.Find(strings.Repeat("1 ", first) + "\n" + strings.Repeat("1 ", 11)); len(cases) != want {
			t.Errorf("after a line of %d numbers: %d cases, want %d", first, len(cases), want)
		}
	}
}

func TestLimitOfAListThatIsThisGames(t *testing.T) {
	for list, want := range map[string]bool{"[1,2]": true, "[1,2,3]": false, "[1,2,3,3]": false, "[1,2,2]": true} {
		if cases, _ := cards.Find("solution(2, " + list + ")"); len(cases) != 1 || cases[0].Foreign != want {
			t.Errorf("%s: got %+v", list, cases)
		}
	}
}
