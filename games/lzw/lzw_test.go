package lzw

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/starshot/starshot/games"
	"github.com/starshot/starshot/games/internal/limit/limittest"
)

func TestLimits(t *testing.T) {
	limittest.Run(t, []limittest.Row[Input]{
		{Input: Input{"A"}},
		{Input: Input{strings.Repeat("Z", 1000)}},
		{Input: Input{""}, Kind: games.TextLength, Where: "msg"},
		{Input: Input{strings.Repeat("Z", 1001)}, Kind: games.TextLength, Where: "msg"},
		{Input: Input{"@"}, Kind: games.BadCharacter, Where: "msg"},
		{Input: Input{"["}, Kind: games.BadCharacter, Where: "msg"},
		{Input: Input{"Aa"}, Kind: games.BadCharacter, Where: "msg"},
	})
}

func TestPublishedExamples(t *testing.T) {
	for message, want := range map[string][]int{
		"KAKAO":                    {11, 1, 27, 15},
		"TOBEORNOTTOBEORTOBEORNOT": {20, 15, 2, 5, 15, 18, 14, 15, 20, 27, 29, 31, 36, 30, 32, 34},
		"ABABABABABABABAB":         {1, 2, 27, 29, 28, 31, 30},
	} {
		if got := Solve(Input{message}); !slices.Equal(got, want) {
			t.Errorf("%s: got %v, want %v", message, got, want)
		}
	}
}

func TestAgreesWithSearchingTheWholeDictionary(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for range 1000 {
		message := ""
		for range 1 + random.IntN(40) {
			message += string("AABZ"[random.IntN(4)])
		}
		dictionary := strings.Split("ABCDEFGHIJKLMNOPQRSTUVWXYZ", "")
		var want []Step
		for unread := message; unread != ""; {
			step := Step{Start: len(message) - len(unread)}
			for i, entry := range dictionary {
				if strings.HasPrefix(unread, entry) && len(entry) > len(step.Piece) {
					step.Piece = entry
					step.Number = i + 1
				}
			}
			unread = unread[len(step.Piece):]
			if unread != "" {
				step.Entry = step.Piece + unread[:1]
				dictionary = append(dictionary, step.Entry)
				step.EntryNumber = len(dictionary)
			}
			want = append(want, step)
		}
		if got := slices.Collect(Steps(Input{message})); !slices.Equal(got, want) {
			t.Fatalf("%s: got %v, want %v", message, got, want)
		}
	}
}
