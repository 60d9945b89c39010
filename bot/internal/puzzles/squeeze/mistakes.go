package squeeze

import (
	"math"
	"strconv"
	"strings"

	"github.com/starshot/starshot/bot/internal/puzzle/lesson"
	"github.com/starshot/starshot/games/squeeze"
)

type (
	variant = func(squeeze.Input) int
	// measure is the length that a solution finds for one size.
	measure = func(s string, size int) int
)

func mistakes() []lesson.Mistake[squeeze.Input, int] {
	oneLetter := []variant{crashesBelow(2, squeeze.Solve)}
	for _, start := range []int{0, 1000, 1001, 9999, 10_000, 1_000_000_000, math.MaxInt32} {
		oneLetter = append(oneLetter, startingFrom(start))
	}
	belowHalf := trying(packed, func(size, length int) bool { return size < length/2 })
	return []lesson.Mistake[squeeze.Input, int]{
		lesson.Wrong("one_letter", oneLetter...),
		lesson.Wrong("count_one_digit", upToHalf(countsUpTo(9))),
		lesson.Wrong("count_two_digits", upToHalf(countsUpTo(99))).AtScale(),
		lesson.Wrong("half_excluded", belowHalf, crashesBelow(4, belowHalf),
			trying(packed, func(size, length int) bool { return 2*size < length })),
		lesson.Wrong("tail_dropped", upToHalf(withoutTail), trying(withoutTail, anySize)),
		lesson.Wrong("divisors_only", trying(packed, func(size, length int) bool { return length%size == 0 })),
		lesson.Wrong("start_anywhere", upToHalf(sliding), upToHalf(shifted)),
		lesson.Wrong("last_run_lost", upToHalf(withoutLastRun), trying(withoutLastRun, anySize)),
	}
}

func anySize(_, _ int) bool { return true }

func upToHalf(lengthAt measure) variant {
	return trying(lengthAt, func(size, length int) bool { return size <= length/2 })
}

func trying(lengthAt measure, isTried func(size, length int) bool) variant {
	return func(in squeeze.Input) int {
		best := len(in.S)
		for size := 1; size <= len(in.S); size++ {
			if isTried(size, len(in.S)) {
				best = min(best, lengthAt(in.S, size))
			}
		}
		return best
	}
}

// crashesBelow is for a solution that tries no size at all on a string shorter than some length.
func crashesBelow(length int, otherwise variant) variant {
	return func(in squeeze.Input) int {
		lesson.CrashIf(len(in.S) < length)
		return otherwise(in)
	}
}

// startingFrom is for a solution that returns its first best, since it tries no size on one letter.
func startingFrom(best int) variant {
	return func(in squeeze.Input) int {
		if len(in.S) == 1 {
			return best
		}
		return squeeze.Solve(in)
	}
}

// firstRun returns the run that a string starts with, and what follows it.
func firstRun(s string, size int) (run squeeze.Run, rest string) {
	run.Piece = s[:min(size, len(s))]
	for ; strings.HasPrefix(s, run.Piece); s = s[len(run.Piece):] {
		run.Count++
	}
	return run, s
}

func lengthOf(run squeeze.Run) int {
	if run.Count == 1 {
		return len(run.Piece)
	}
	return len(strconv.Itoa(run.Count)) + len(run.Piece)
}

func packed(s string, size int) int { return countsUpTo(squeeze.MaxLength)(s, size) }

// countsUpTo charges no more for any count than for the most.
func countsUpTo(most int) measure {
	return func(s string, size int) (length int) {
		for s != "" {
			run, rest := firstRun(s, size)
			run.Count = min(run.Count, most)
			length += lengthOf(run)
			s = rest
		}
		return length
	}
}

func withoutTail(s string, size int) int { return packed(s[:len(s)-len(s)%size], size) }

func withoutLastRun(s string, size int) (length int) {
	for run, rest := firstRun(s, size); rest != ""; run, rest = firstRun(rest, size) {
		length += lengthOf(run)
	}
	return length
}

// sliding moves on by one letter wherever no repeat starts.
func sliding(s string, size int) (length int) {
	for s != "" {
		if run, rest := firstRun(s, size); run.Count > 1 {
			length += lengthOf(run)
			s = rest
		} else {
			length++
			s = s[1:]
		}
	}
	return length
}

// shifted tries each place for the first cut.
func shifted(s string, size int) int {
	best := len(s)
	for shift := range size {
		best = min(best, shift+packed(s[shift:], size))
	}
	return best
}
