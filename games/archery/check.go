package archery

import (
	"cmp"
	"strconv"

	"github.com/starshot/starshot/games"
	"github.com/starshot/starshot/games/internal/limit"
)

// Check returns a *games.InputError unless n and info are valid arguments of solution(…).
func Check(n int, info []int) error {
	err := cmp.Or(
		limit.Of("n").Number(n, 1, MaxArrows),
		limit.Of("info").Entries(len(info), Rings, Rings),
		limit.Of("info").Numbers(info, 0, n))
	if err != nil {
		return err
	}
	if sum := Volley(info).Arrows(); sum != n {
		return limit.Of("n").Broken(games.InputError{Kind: WrongN, Text: strconv.Itoa(n), Got: sum})
	}
	return nil
}
