package newid

import (
	"iter"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/starshot/starshot/bot/internal/puzzle"
	"github.com/starshot/starshot/games/newid"
)

const legal = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-_"

// generate starts from characters that stay, about as many as one of the limits,
// and adds dots and symbols where they matter: at the ends, and around the cut.
func generate(random *rand.Rand, longest int) newid.Input {
	length := puzzle.OneOf(random, longest, puzzle.Between(random, 1, longest))
	kept := puzzle.OneOf(random, puzzle.Between(random, 0, 4), puzzle.Between(random, 13, 17), random.IntN(length+1))
	id := puzzle.Word(random, min(kept, length), puzzle.OneOf(random, legal, legal, "azAZ09-_", "-_b", "bcD."))
	symbol := puzzle.Word(random, 1, newid.Banned)
	noise := puzzle.OneOf(random, []string{"."}, []string{".", symbol}, []string{".", "..." + symbol},
		[]string{".", newid.Banned}, []string{newid.Banned})
	for len(id) < length {
		at := min(len(id), puzzle.OneOf(random, 0, len(id), puzzle.Between(random, 13, 15), random.IntN(len(id)+1)))
		run := puzzle.OneOf(random, 1, 1, puzzle.Between(random, 1, length-len(id)))
		id = id[:at] + puzzle.Word(random, run, puzzle.OneOf(random, noise...)) + id[at:]
	}
	return newid.Input{NewID: id}
}

// question is too short to be cut, since counting to 15 on a phone is no fun.
func question(random *rand.Rand) newid.Input {
	id := puzzle.OneOf(random, "", ".", "!.", "=")
	for range puzzle.Between(random, 1, 3) {
		id += puzzle.Word(random, 1, "bkmBKM27") + puzzle.OneOf(random, "...", ".!.", ".@.", "-", "/", "^.", "_..", "-+")
	}
	return newid.Input{NewID: id}
}

// cuts numbers the legal characters by their places, so that the 15th is easy to find.
func cuts(in newid.Input) iter.Seq[newid.Input] {
	id := []byte(in.NewID)
	for i, character := range id {
		if strings.IndexByte(legal, character) >= 0 {
			id[i] = '0' + byte((i+1)%10)
		}
	}
	return slices.Values([]newid.Input{{NewID: string(id)}})
}
