package counting

import (
	"slices"
	"strconv"
	"strings"

	"github.com/starshot/starshot/bot/internal/puzzle/lesson"
	"github.com/starshot/starshot/games/counting"
)

type variant = func(counting.Input) string

func mistakes() []lesson.Mistake[counting.Input, string] {
	return []lesson.Mistake[counting.Input, string]{
		lesson.Wrong("lowercase_letters", func(in counting.Input) string {
			return strings.ToLower(counting.Solve(in))
		}),
		lesson.Wrong("zero_dropped", spelled(withoutZero)),
		lesson.Wrong("digits_reversed", spelled(reversed)),
		lesson.Wrong("two_players_assumed",
			inTwos(func(seat int) int { return 2 - seat%2 }),
			inTwos(func(seat int) int { return min(seat, 2) }),
			inTwos(func(seat int) int { return seat })),
		lesson.Wrong("letters_only_in_hex", spelled(lettersInHex)),
		lesson.Wrong("short_transcript", shortTranscripts()...).AtScale(),
		lesson.Wrong("last_seat_missed", silentAtLastSeat, atLastSeat(lesson.HangIf), atLastSeat(lesson.CrashIf)),
	}
}

// spelled plays rightly, but for how a number is written.
func spelled(spell func(number, base int) string) variant {
	return func(in counting.Input) string {
		var line []byte
		for number := 0; len(line) < in.Rounds*in.Players; number++ {
			line = append(line, spell(number, in.Base)...)
		}
		spoken := make([]byte, in.Rounds)
		for round := range spoken {
			spoken[round] = line[round*in.Players+in.Seat-1]
		}
		return string(spoken)
	}
}

func inBase(number, base int) string { return strings.ToUpper(strconv.FormatInt(int64(number), base)) }

func withoutZero(number, base int) string {
	if number == 0 {
		return ""
	}
	return inBase(number, base)
}

func reversed(number, base int) string {
	digits := []byte(inBase(number, base))
	slices.Reverse(digits)
	return string(digits)
}

func lettersInHex(number, base int) string {
	if base == counting.MaxBase {
		return inBase(number, base)
	} else if number < base {
		return strconv.Itoa(number)
	}
	return lettersInHex(number/base, base) + strconv.Itoa(number%base)
}

// inTwos takes every second digit, from a place that depends on the seat.
func inTwos(start func(seat int) int) variant {
	return func(in counting.Input) string {
		in.Players = 2
		in.Seat = start(in.Seat)
		return counting.Solve(in)
	}
}

// shortTranscripts convert a round stock of numbers. Past its end they crash, or return what they have.
func shortTranscripts() (variants []variant) {
	for _, stock := range []int{1000, 1001, 10_000, 10_001} {
		variants = append(variants, func(in counting.Input) string {
			lesson.CrashIf(counting.TurnOf(in, in.Rounds, in.Seat).Number >= stock)
			return counting.Solve(in)
		}, func(in counting.Input) string {
			for counting.TurnOf(in, in.Rounds, in.Seat).Number >= stock {
				in.Rounds--
			}
			return counting.Solve(in)
		})
	}
	return variants
}

func silentAtLastSeat(in counting.Input) string {
	if in.Seat == in.Players {
		return ""
	}
	return counting.Solve(in)
}

func atLastSeat(failIf func(bool)) variant {
	return func(in counting.Input) string {
		failIf(in.Seat == in.Players)
		return counting.Solve(in)
	}
}
