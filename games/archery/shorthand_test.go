package archery

import (
	"testing"

	"github.com/starshot/starshot/games"
	"github.com/starshot/starshot/games/internal/matchtest"
)

func TestShorthand(t *testing.T) {
	for want, inputs := range map[Volley][]string{
		{4, 2}: {"10x4 9x2", "10X4,9X2", "10×4 9×2", "10*4 9*2", "10 x 4, 9 x 2",
			"１０ｘ４ ９＊２", "9 10x3 9 10", "1010101099", "10x4 99", "[10x4, 9x2]"},
		{0, 2, 2, 2}:     {"998877", "99 88 77", "987987", "9988 7x2", "998877 // 2x3"},
		{1, 9: 1, 10: 2}: {"10001", "1 0 0 10", "01 00 000 010"},
		{10}:             {"10x10", "10101010101010101010"},
		{10: 3}:          {"000", "0x3"},
		{0, 1, 0, 1}:     {"09 007", "97"},
	} {
		for _, input := range inputs {
			if got, err := ParseRings(input, want.Arrows()); err != nil || got != want {
				t.Errorf("%q: got %v, %v", input, got, err)
			}
		}
	}
}

func TestShorthandRefusals(t *testing.T) {
	matchtest.Refuses(t, func(s string) (Volley, error) { return ParseRings(s, 5) }, []matchtest.Refusal{
		{"10x4", ArrowCount, 4}, {"10x4 9x2", ArrowCount, 5},
		{"998877", ArrowCount, 0}, {"998", ArrowCount, 3}, {"109", ArrowCount, 3},
		{"11x5", BadRing, 0}, {"-1x5", BadRing, 0}, {"998x2 1", BadRing, 0}, {"10x49", TooMany, 3},
		{"10987", TenOrTwo, 0}, {"9 1010", TenOrTwo, 2}, {"10 9 8 7", ArrowCount, 8},
		{"10x2x3", games.Unexpected, 2}, {"10x", games.Unexpected, 2},
	})
}

func TestOnlyDigitsRunTogether(t *testing.T) {
	for _, typed := range []string{"-00", "-0000", "+1098",
		"+0 +0 +00", "10.00", "1_000", "1,000", "1e30", "0x100", "10000L"} {
		if volley, err := ParseRings(typed, 5); err == nil {
			t.Errorf("%q reads as %v", typed, volley)
		}
	}
}
