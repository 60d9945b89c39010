package lzw

import (
	"cmp"

	"github.com/starshot/starshot/bot/internal/puzzle/lesson"
	"github.com/starshot/starshot/games/lzw"
)

func mistakes() []lesson.Mistake[lzw.Input, []int] {
	return []lesson.Mistake[lzw.Input, []int]{
		lesson.Wrong("last_piece_lost", withoutLast),
		lesson.Wrong("last_piece_one_letter", func(in lzw.Input) []int {
			return append(withoutLast(in), numberOf(in.Msg[len(in.Msg)-1]))
		}),
		lesson.Wrong("two_letters_at_most", coder{stopsAtTwo: true}.solve),
		lesson.Wrong("next_letter_consumed", coder{skipsNext: true}.solve),
		lesson.Wrong("advances_one_letter", coder{advancesOne: true}.solve),
		lesson.Wrong("new_index_off", coder{numbersFromZ: true}.solve),
		lesson.Wrong("reads_past_end", func(in lzw.Input) []int {
			// Most people do guard the last letter, but not a longer piece that grows up to it.
			numbers := lzw.Solve(in)
			lesson.CrashIf(numbers[len(numbers)-1] > letters)
			return numbers
		}),
	}
}

func withoutLast(in lzw.Input) []int {
	numbers := lzw.Solve(in)
	return numbers[:len(numbers)-1]
}

// coder is a way to compress. The zero value is the right one.
type coder struct{ stopsAtTwo, skipsNext, advancesOne, numbersFromZ bool }

func (c coder) solve(in lzw.Input) (numbers []int) {
	added := map[string]int{}
	next := letters + 1
	if c.numbersFromZ {
		next = letters
	}
	for unread := in.Msg; unread != ""; next++ {
		length := 1
		for length < len(unread) && added[unread[:length+1]] != 0 && (length < 2 || !c.stopsAtTwo) {
			length++
		}
		numbers = append(numbers, cmp.Or(added[unread[:length]], numberOf(unread[0])))
		if length < len(unread) {
			added[unread[:length+1]] = next
		}
		if c.skipsNext {
			length = min(length+1, len(unread))
		} else if c.advancesOne {
			length = 1
		}
		unread = unread[length:]
	}
	return numbers
}
