package counting

import (
	"slices"
	"strconv"
	"strings"

	"github.com/starshot/starshot/bot/internal/puzzle"
	"github.com/starshot/starshot/bot/internal/puzzle/coach"
	"github.com/starshot/starshot/games/counting"
)

type variant = func(counting.Input) coach.Result

func mistakes() []puzzle.Mistake[counting.Input] {
	return []puzzle.Mistake[counting.Input]{
		puzzle.Wrong("lowercase_letters", func(in counting.Input) coach.Result {
			return coach.Returned(strings.ToLower(counting.Solve(in)))
		}),
		puzzle.Wrong("zero_dropped", spelled(withoutZero)),
		puzzle.Wrong("digits_reversed", spelled(reversed)),
		puzzle.Wrong("two_players_assumed",
			inTwos(func(seat int) int { return 2 - seat%2 }),
			inTwos(func(seat int) int { return min(seat, 2) }),
			inTwos(func(seat int) int { return seat })),
		puzzle.Wrong("letters_only_in_hex", spelled(lettersInHex)),
		puzzle.Wrong("short_transcript", shortTranscripts()...).AtScale(),
		puzzle.Wrong("last_seat_missed",
			atLastSeat(coach.Returned("")), atLastSeat(coach.Timeout()), atLastSeat(coach.Crash())),
	}
}

// spelled plays rightly, but for how a number is written.
func spelled(spell func(number, base int) string) variant {
	return func(in counting.Input) coach.Result {
		var line []byte
		for number := 0; len(line) < in.Rounds*in.Players; number++ {
			line = append(line, spell(number, in.Base)...)
		}
		spoken := make([]byte, in.Rounds)
		for round := range spoken {
			spoken[round] = line[round*in.Players+in.Seat-1]
		}
		return coach.Returned(string(spoken))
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
	return func(in counting.Input) coach.Result {
		in.Players, in.Seat = 2, start(in.Seat)
		return coach.Returned(counting.Solve(in))
	}
}

// shortTranscripts convert a round stock of numbers. Past its end they crash, or return what they have.
func shortTranscripts() (variants []variant) {
	for _, stock := range []int{1000, 1001, 10_000, 10_001} {
		variants = append(variants, func(in counting.Input) coach.Result {
			if counting.TurnOf(in, in.Rounds, in.Seat).Number >= stock {
				return coach.Crash()
			}
			return coach.Right()
		}, func(in counting.Input) coach.Result {
			for counting.TurnOf(in, in.Rounds, in.Seat).Number >= stock {
				in.Rounds--
			}
			return coach.Returned(counting.Solve(in))
		})
	}
	return variants
}

func atLastSeat(result coach.Result) variant {
	return func(in counting.Input) coach.Result {
		if in.Seat == in.Players {
			return result
		}
		return coach.Right()
	}
}
