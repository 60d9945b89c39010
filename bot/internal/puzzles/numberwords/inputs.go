package numberwords

import (
	"iter"
	"math/rand/v2"
	"slices"
	"strconv"

	"github.com/starshot/starshot/bot/internal/puzzle"
	"github.com/starshot/starshot/games/numberwords"
)

const mostDigits = 10

// generate often draws on few digits, so that names repeat and zeros are common, and spells none, some or all.
func generate(random *rand.Rand, length int) numberwords.Input {
	const all = "0123456789"
	some := puzzle.OneOf(random, all, all, "0"+puzzle.Word(random, 2, all), puzzle.Word(random, 2, all), "378")
	digits := puzzle.Word(random, 1, all[1:])
	switch {
	case length < mostDigits:
		digits += puzzle.Word(random, puzzle.Between(random, max(length-3, 0), length-1), some)
	case random.IntN(5) == 0:
		digits = strconv.Itoa(numberwords.MaxNumber - random.IntN(2))
	default:
		digits = "1" + puzzle.Word(random, length-1, some)
	}
	return spell(random, digits, puzzle.OneOf(random, 0, 30, 50, 50, 80, 100, 100))
}

// question has a digit twice, a zero, and digits whose names start like others.
func question(random *rand.Rand) numberwords.Input {
	twice := puzzle.Word(random, 1, "234567")
	rest := []byte("0" + twice + puzzle.Word(random, puzzle.Between(random, 2, 3), "123456789"))
	random.Shuffle(len(rest), func(i, j int) { rest[i], rest[j] = rest[j], rest[i] })
	return spell(random, twice+string(rest), 75)
}

func spell(random *rand.Rand, digits string, percentNamed int) (in numberwords.Input) {
	for _, digit := range digits {
		if random.IntN(100) < percentNamed {
			in.S += numberwords.Name(int(digit - '0'))
		} else {
			in.S += string(digit)
		}
	}
	return in
}

// cuts drops whole tiles, and writes names as digits.
func cuts(in numberwords.Input) iter.Seq[numberwords.Input] {
	tiles := numberwords.Steps(in)
	var smaller []numberwords.Input
	for from, to := range puzzle.Spans(len(tiles)) {
		smaller = append(smaller, numberwords.Input{S: textOf(puzzle.Without(tiles, from, to))})
	}
	for i, tile := range tiles {
		text := textOf(tiles[:i]) + strconv.Itoa(tile.Digit) + textOf(tiles[i+1:])
		smaller = append(smaller, numberwords.Input{S: text})
	}
	return slices.Values(smaller)
}

func textOf(tiles []numberwords.Tile) (text string) {
	for _, tile := range tiles {
		text += tile.Text
	}
	return text
}
