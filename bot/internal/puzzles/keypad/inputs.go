package keypad

import (
	"math/rand/v2"

	"github.com/starshot/starshot/bot/internal/puzzle"
	"github.com/starshot/starshot/games/keypad"
)

func typed(random *rand.Rand, length int, keys string) keypad.Input {
	in := keypad.Input{Hand: puzzle.OneOf(random, keypad.Left, keypad.Right)}
	for _, key := range puzzle.Word(random, length, keys) {
		in.Numbers = append(in.Numbers, int(key-'0'))
	}
	return in
}

// generate leans on the middle column. It also leaves a thumb on its first key for long, and repeats a few keys.
func generate(random *rand.Rand, length int) keypad.Input {
	const all, middle = "0123456789", "2580"
	keys := puzzle.OneOf(random, all, all+middle, all+middle+middle, middle, middle+"147", middle+"369",
		puzzle.Word(random, 3, all))
	return typed(random, puzzle.OneOf(random, length, length, puzzle.Between(random, 1, length)), keys)
}

func question(random *rand.Rand) keypad.Input {
	return typed(random, puzzle.Between(random, 4, 5), "01234567892580")
}
