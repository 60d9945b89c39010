package primes

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/starshot/starshot/bot/internal/puzzle"
	"github.com/starshot/starshot/bot/internal/puzzle/coach"
	"github.com/starshot/starshot/games/primes"
)

type variant = func(primes.Input) coach.Result

// A piece past slowPiece can take too long to count up to, and a sieve past hugePiece too much memory.
const slowPiece, hugePiece = 1_000_000, 100_000_000

func mistakes() []puzzle.Mistake[primes.Input] {
	return []puzzle.Mistake[primes.Input]{
		puzzle.Wrong("one_is_prime", testedBy(func(piece int64) bool { return piece == 1 || primes.IsPrime(piece) })),
		puzzle.Wrong("distinct_only", func(in primes.Input) coach.Result {
			return count(slices.Compact(slices.Sorted(slices.Values(primes.Pieces(in)))), primes.IsPrime)
		}),
		puzzle.Wrong("read_in_base_k", func(in primes.Input) coach.Result {
			return count(primes.Pieces(in), func(piece int64) bool {
				return primes.IsPrime(int64(fromDigits(strconv.FormatInt(piece, 10), in.Base).Number))
			})
		}),
		puzzle.Wrong("digits_reversed", testedBy(func(piece int64) bool { return primes.IsPrime(reversed(piece)) })),
		puzzle.Wrong("root_excluded",
			testedBy(passesBelow(math.Sqrt)),
			testedBy(passesBelow(func(piece float64) float64 { return math.Floor(math.Sqrt(piece)) }))),
		puzzle.Wrong("overflow_32_bit",
			crashesPast(math.MaxInt32),
			testedBy(func(piece int64) bool { return primes.IsPrime(int64(int32(piece))) })).AtScale(),
		puzzle.Wrong("empty_piece",
			crashesOn(func(digits string) bool { return strings.Contains(digits+"0", "00") }),
			// Java's split drops the empty pieces at the end.
			crashesOn(func(digits string) bool { return strings.Contains(strings.TrimRight(digits, "0"), "00") }),
			// A split at runs of zeros leaves only that one.
			crashesOn(func(digits string) bool { return strings.HasSuffix(digits, "0") })),
		puzzle.Wrong("too_slow",
			func(in primes.Input) coach.Result { return coach.SlowIf(slices.Max(primes.Pieces(in)) > slowPiece) },
			crashesPast(hugePiece)).AtScale(),
	}
}

func count(pieces []int64, passes func(int64) bool) coach.Result {
	passed := 0
	for _, piece := range pieces {
		if passes(piece) {
			passed++
		}
	}
	return coach.Returned(passed)
}

func testedBy(passes func(int64) bool) variant {
	return func(in primes.Input) coach.Result { return count(primes.Pieces(in), passes) }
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

func crashesPast(largest int64) variant {
	return func(in primes.Input) coach.Result { return coach.CrashIf(slices.Max(primes.Pieces(in)) > largest) }
}

func crashesOn(isFatal func(digits string) bool) variant {
	return func(in primes.Input) coach.Result { return coach.CrashIf(isFatal(digitsOf(in))) }
}
