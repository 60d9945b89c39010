package squeeze

import (
	"iter"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/starshot/starshot/bot/internal/puzzle"
	"github.com/starshot/starshot/games/squeeze"
)

const alphabet = "abcdefghijklmnopqrstuvwxyz"

// generate strings together runs whose counts are at the edges of their numbers of digits.
// Pieces may be as long as half the string, off the cuts, or one letter apart, and the end falls anywhere in one.
func generate(random *rand.Rand, longest int) squeeze.Input {
	length := puzzle.OneOf(random, longest, longest, longest-1, puzzle.Between(random, 1, longest))
	letters := puzzle.OneOf(random, "ab", "abc", alphabet)
	if random.IntN(12) == 0 {
		return squeeze.Input{S: strings.Repeat(puzzle.Word(random, 1, letters), length)}
	}
	half := max(length/2, 1)
	size := puzzle.OneOf(random, 1, 1, 2, 3, puzzle.Between(random, 1, half), puzzle.Edgy(random, 1, half))
	s := puzzle.Word(random, puzzle.OneOf(random, 0, 0, 0, 1, size), letters)
	piece := puzzle.Word(random, size, letters)
	for len(s) < length {
		count := puzzle.OneOf(random, 1, 1, 2, 2, 3, puzzle.Between(random, 9, 11))
		if length > 100*size && random.IntN(3) == 0 {
			count = puzzle.OneOf(random, 99, 100, 101, puzzle.Between(random, 1, length))
		}
		s += strings.Repeat(piece, count)
		at := puzzle.Edgy(random, 0, size-1)
		piece = puzzle.OneOf(random, puzzle.Word(random, size, letters), puzzle.Word(random, size, letters),
			piece[:at]+puzzle.Word(random, 1, letters)+piece[at+1:], piece[1:]+piece[:1])
	}
	return squeeze.Input{S: s[:length]}
}

// question has two repeats that want different sizes, and perhaps a letter that shifts them or is left over.
func question(random *rand.Rand) squeeze.Input {
	parts := []string{
		puzzle.OneOf(random, "abab", "ababab", "abcabc", "aabaab", "abbabb"),
		puzzle.OneOf(random, "dd", "ddd", "dddd", "dede"),
		puzzle.OneOf(random, "", "x", "x"),
	}
	random.Shuffle(len(parts), func(i, j int) { parts[i], parts[j] = parts[j], parts[i] })
	return squeeze.Input{S: strings.Join(parts, "")}
}

// cuts takes the same stretch out of every piece of the best size, so that equal pieces stay equal.
func cuts(in squeeze.Input) iter.Seq[squeeze.Input] {
	return func(yield func(squeeze.Input) bool) {
		size := squeeze.Best(in).Size
		for from, to := range puzzle.Spans(size) {
			var kept []byte
			for piece := range slices.Chunk([]byte(in.S), size) {
				kept = append(kept, puzzle.Without(piece, min(from, len(piece)), min(to, len(piece)))...)
			}
			if !yield(squeeze.Input{S: string(kept)}) {
				return
			}
		}
	}
}
