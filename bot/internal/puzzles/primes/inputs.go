package primes

import (
	"iter"
	"math"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"

	"github.com/starshot/starshot/bot/internal/puzzle"
	"github.com/starshot/starshot/games/primes"
)

// mostDigits is the length of the largest number in the smallest base.
const mostDigits = 13

// fromDigits returns the input that is written so. It is invalid if there is none.
func fromDigits(digits string, base int) primes.Input {
	number, _ := strconv.ParseInt(digits, base, 32)
	return primes.Input{Number: int(number), Base: base}
}

// generate writes so many digits, in a base in which they stay within the limit.
func generate(random *rand.Rand, length int) primes.Input {
	if length == mostDigits && random.IntN(2) == 0 {
		return longestPrime(random)
	}
	for {
		base := puzzle.Edgy(random, primes.MinBase, primes.MaxBase)
		largest := digitsOf(primes.Input{Number: primes.MaxNumber, Base: base})
		if len(largest) < length {
			continue
		}
		var digits string
		switch random.IntN(12) {
		case 0: // at a power of the base, where a count of digits is easily off by one
			digits = puzzle.OneOf(random, "1"+strings.Repeat("0", length-1), strings.Repeat(strconv.Itoa(base-1), length))
		case 1:
			return primes.Input{Number: edgeNumber(random, length), Base: base}
		case 2, 3, 4, 5, 6:
			digits = hardPiece(random, length, base)
		default:
			digits = walled(random, length, base)
		}
		if in := fromDigits(digits, base); in.Validate() == nil {
			return in
		}
	}
}

// longestPrime is one piece, of the kind that takes the most divisions.
func longestPrime(random *rand.Rand) primes.Input {
	for {
		in := fromDigits(puzzle.Word(random, mostDigits, "12"), primes.MinBase)
		if in.Validate() == nil && primes.Solve(in) == 1 {
			return in
		}
	}
}

// edgeNumber is next to the least number if the length is short, and else next to the greatest.
func edgeNumber(random *rand.Rand, length int) int {
	if length < len(strconv.Itoa(primes.MaxNumber)) {
		return puzzle.Between(random, 1, 3)
	}
	return primes.MaxNumber - random.IntN(2)
}

// walled joins pieces, which often repeat, with one zero or two.
func walled(random *rand.Rand, length, base int) string {
	var digits, piece string
	for len(digits) < length {
		if piece == "" || random.IntN(3) > 0 {
			piece = hardPiece(random, puzzle.Between(random, 1, puzzle.OneOf(random, 2, length-len(digits))), base)
		}
		digits += piece + puzzle.OneOf(random, "0", "0", "00")
	}
	return digits[:length]
}

// hardPiece tries for a prime, a prime's square, or a product of large primes, which hasty tests take for a prime.
func hardPiece(random *rand.Rand, length, base int) string {
	const tries = 40
	allowed, kind := "123456789"[:base-1], random.IntN(5)
	best, bestFactor := puzzle.Word(random, length, allowed), int64(0)
	for try := 0; kind > 0 && try < tries; try++ {
		piece := puzzle.Word(random, length, allowed)
		value := decimal(piece)
		if kind == 1 {
			root := int64(math.Sqrt(float64(value)))
			square := strconv.FormatInt(root*root, 10)
			if len(square) == length && strings.Trim(square, allowed) == "" && primes.IsPrime(root) {
				return square
			}
		} else if factor := primes.LeastFactor(value); kind > 2 && factor == value {
			return piece
		} else if factor > bestFactor && factor < value {
			best, bestFactor = piece, factor
		}
	}
	return best
}

func decimal(digits string) int64 {
	value, _ := strconv.ParseInt(digits, 10, 64)
	return value
}

// question has several pieces of at most two digits, and is in decimal or small enough to convert in the head.
func question(random *rand.Rand) primes.Input {
	const largestToConvert, largestPiece = 150, 99
	for {
		base, length := puzzle.Between(random, primes.MinBase, 5), puzzle.Between(random, 4, 5)
		if random.IntN(3) == 0 {
			base, length = primes.MaxBase, 6
		}
		in := fromDigits(walled(random, length, base), base)
		pieces := primes.Pieces(in)
		isEasy := slices.Max(pieces) <= largestPiece && (base == primes.MaxBase || in.Number <= largestToConvert)
		if isEasy && len(pieces) > 1 && primes.Solve(in) > 0 && hasCatch(pieces) {
			return in
		}
	}
}

// hasCatch reports whether a piece is repeated, or is 1 or a prime's square.
func hasCatch(pieces []int64) bool {
	for i, piece := range pieces {
		if factor := primes.LeastFactor(piece); piece == 1 || factor*factor == piece || slices.Contains(pieces[:i], piece) {
			return true
		}
	}
	return false
}

// cuts works on the digits, since a slightly lower number has quite other pieces.
// It drops some of them, or keeps them all in a lower base.
func cuts(in primes.Input) iter.Seq[primes.Input] {
	return func(yield func(primes.Input) bool) {
		digits := digitsOf(in)
		for from, to := range puzzle.Spans(len(digits)) {
			if !yield(fromDigits(digits[:from]+digits[to:], in.Base)) {
				return
			}
		}
		for base := primes.MinBase; base < in.Base; base++ {
			if !yield(fromDigits(digits, base)) {
				return
			}
		}
	}
}
