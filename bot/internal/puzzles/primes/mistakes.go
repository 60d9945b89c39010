package primes

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/starshot/starshot/bot/internal/puzzle/lesson"
	"github.com/starshot/starshot/games/primes"
)

type variant = func(primes.Input) int

func mistakes() []lesson.Mistake[primes.Input, int] {
	return []lesson.Mistake[primes.Input, int]{
		lesson.Wrong("one_is_prime", testedBy(func(piece int64) bool { return piece == 1 || primes.IsPrime(piece) })),
		lesson.Wrong("distinct_only", func(in primes.Input) int {
			return count(slices.Compact(slices.Sorted(slices.Values(primes.Pieces(in)))), primes.IsPrime)
		}),
		lesson.Wrong("read_in_base_k", func(in primes.Input) int {
			return count(primes.Pieces(in), func(piece int64) bool {
				return primes.IsPrime(int64(fromDigits(strconv.FormatInt(piece, 10), in.Base).Number))
			})
		}),
		lesson.Wrong("digits_reversed", testedBy(func(piece int64) bool { return primes.IsPrime(reversed(piece)) })),
		lesson.Wrong("root_excluded",
			testedBy(passesBelow(math.Sqrt)),
			testedBy(passesBelow(func(piece float64) float64 { return math.Floor(math.Sqrt(piece)) }))),
		lesson.Wrong("overflow_32_bit",
			crashesOnLongPiece,
			testedBy(func(piece int64) bool { return primes.IsPrime(int64(int32(piece))) })).AtScale(),
		lesson.Wrong("empty_piece",
			crashesOn(func(digits string) bool { return strings.Contains(digits+"0", "00") }),
			// Java's split drops the empty pieces at the end.
			crashesOn(func(digits string) bool { return strings.Contains(strings.TrimRight(digits, "0"), "00") }),
			// A split at runs of zeros leaves only that one.
			crashesOn(func(digits string) bool { return strings.HasSuffix(digits, "0") })),
	}
}

func count(pieces []int64, passes func(int64) bool) int {
	passed := 0
	for _, piece := range pieces {
		if passes(piece) {
			passed++
		}
	}
	return passed
}

func testedBy(passes func(int64) bool) variant {
	return func(in primes.Input) int { return count(primes.Pieces(in), passes) }
}

// passesBelow is a test that tries only the divisors below a bound.
func passesBelow(bound func(piece float64) float64) func(int64) bool {
	return func(piece int64) bool {
		return piece > 1 && float64(primes.LeastFactor(piece)) >= bound(float64(piece))
	}
}

func reversed(piece int64) (turned int64) {
	for ; piece > 0; piece /= 10 {
		turned = 10*turned + piece%10
	}
	return turned
}

func crashesOnLongPiece(in primes.Input) int {
	lesson.CrashIf(slices.Max(primes.Pieces(in)) > math.MaxInt32)
	return primes.Solve(in)
}

func crashesOn(isFatal func(digits string) bool) variant {
	return func(in primes.Input) int {
		lesson.CrashIf(isFatal(digitsOf(in)))
		return primes.Solve(in)
	}
}
