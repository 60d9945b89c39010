package cards

import (
	"strings"
	"testing"

	"github.com/starshot/starshot/games"
	"github.com/starshot/starshot/games/internal/matchtest"
	"github.com/starshot/starshot/games/internal/scan"
)

func TestForms(t *testing.T) {
	// @ stands for the deck with commas, and ~ for the same with spaces.
	expand := strings.NewReplacer("@", "6, 1, 4, 2, 5, 3", "~", "6 1 4 2 5 3").Replace
	for input, answer := range map[string]string{
		"2 [@]": "", "2, [@]": "", "2 ~": "", "2 6 ~": "", "2 6 [@]": "",
		"2,@": "", "[2, @]": "", "[2, [@]]": "", "2\t6\t1\t4\t2\t5\t3": "",
		"solution(2, []int{@})": "", "coin = 2, cards = [@]": "", "cards = [@], coin = 2": "", "cards: ~ coins: 2": "",
		"int coin1 = 2; vector<int> cards1 = {@};": "", "동전 2 카드 ~": "",
		"2 coins [@]": "", "cards: 2 [@]": "", "n=6 coin=2 [@]": "",
		"Case 3: 2 [@] // 1": "1", "2L, listOf(@)": "", "coins 2: [@]": "", "Example 1 2 [@]": "",
		"| 2 | [@] | 3 |": "3", "2 [@] 3": "3", "2\t~\t3": "3", "2 6 ~ => 3": "3",
		"solution(2, [@]) == 3": "3", "result: 3, coin: 2, [@]": "3",
	} {
		got, pasted, err := scan.One(expand(input), shape(), readRow)
		if err != nil || got.String() != "2 [6,1,4,2,5,3]" || pasted != answer {
			t.Errorf("%q: got %v, %q, %v", input, got, pasted, err)
		}
	}
}

func TestRefusals(t *testing.T) {
	matchtest.Refuses(t, Parse, []matchtest.Refusal{
		{"", games.Empty, 0}, {"2", DeckSize, 1}, {"[1,2,3,4,5,6]", NoCoins, 0},
		{"1 2 3 4 5 6", NoCoins, 0}, {"[1,2,3,4,5,6] 2", CoinsOrAnswer, 14},
		{"2 [1,2,3,4,5]", DeckSize, 12}, {"2 1 2 3 4 5 6 3", DeckSize, 15},
		{"2 [1,2,3,4,5,5]", Repeated, 13}, {"2 [1,2,3,4,5,7]", BadCard, 13},
		{"2 [0,1,2,3,4,5]", BadCard, 3}, {"7 [1,2,3,4,5,6]", TooManyCoins, 0},
		{"99999999999999999999 [1,2,3,4,5,6]", TooManyCoins, 0},
		{"-1 [1,2,3,4,5,6]", games.Negative, 0}, {"1.5 [1,2,3,4,5,6]", games.NotWhole, 0}, {"6 2 [1,2,3,4,5,6]", WrongN, 2},
		{"2 [1,2,3,4,5,6] 1 2", games.Unexpected, 18}, {"coin=1 coin=2 [1,2,3,4,5,6]", games.TwoReadings, 12},
		{"size=6 [1,2,3,4,5,6]", NoCoins, 7}, {"round=2 [1,2,3,4,5,6]", NoCoins, 8}, {"Example 2 [1,2,3,4,5,6]", NoCoins, 10},
		{"2 [" + strings.Repeat("1,", 1002) + "]", DeckSize, 2006},
	})
}

func FuzzParse(f *testing.F) {
	matchtest.Fuzz(f, Parse, Game.String, "2 [6,1,4,2,5,3] 3",
		"cards = []int{1,2,3,4,5,6}, coin = 4", "2 6 1 2 3 4 5 6\t1")
}
