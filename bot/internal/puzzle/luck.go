package puzzle

import "math/rand/v2"

// OneOf picks one of some values, for a generator.
func OneOf[T any](random *rand.Rand, values ...T) T { return values[random.IntN(len(values))] }

// Between picks a number from least to most.
func Between(random *rand.Rand, least, most int) int { return least + random.IntN(most-least+1) }

// Edgy is Between, but half the time it picks at or next to an end.
func Edgy(random *rand.Rand, least, most int) int {
	if random.IntN(2) == 0 {
		return Between(random, least, most)
	}
	return OneOf(random, least, least, min(least+1, most), max(most-1, least), most, most)
}

// Word makes a string of some ASCII characters.
func Word(random *rand.Rand, length int, characters string) string {
	word := make([]byte, length)
	for i := range word {
		word[i] = characters[random.IntN(len(characters))]
	}
	return string(word)
}
