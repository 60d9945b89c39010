package queues

import (
	"cmp"
	"slices"

	"github.com/starshot/starshot/bot/internal/puzzle/lesson"
	"github.com/starshot/starshot/games/queues"
)

type variant = func(queues.Input) int

func mistakes() []lesson.Mistake[queues.Input, int] {
	return []lesson.Mistake[queues.Input, int]{
		lesson.Wrong("gives_up_early", givingUpAfter2n(0), givingUpAfter2n(-1), givingUpAfter2n(1)).Accepted(),
		lesson.Wrong("odd_total_halved", halvingOddTotal(0), halvingOddTotal(1)).Accepted(),
		lesson.Wrong("stops_at_queue_end", stoppingAtRingEnd(-1), stoppingAtRingEnd(0)).Accepted(),
		lesson.Wrong("int32_overflow",
			in32Bits(cmp.Compare[int32]),
			in32Bits(func(sum1, sum2 int32) int { return cmp.Compare(sum1, (sum1+sum2)/2) }),
		).AtScale(),
		lesson.Wrong("never_stops",
			hangingUnless(func(int, int) bool { return false }),
			hangingUnless(func(total, _ int) bool { return total%2 != 0 }),
			hangingUnless(func(total, largest int) bool { return total%2 != 0 || largest > total/2 })),
	}
}

func sum(queue []int) (total int) {
	for _, element := range queue {
		total += element
	}
	return total
}

// givingUpAfter2n allows so many moves more than 2n.
func givingUpAfter2n(more int) variant {
	return func(in queues.Input) int {
		if moves := queues.Solve(in); moves <= 2*len(in.Queue1)+more {
			return moves
		}
		return queues.Never
	}
}

// stoppingAtRingEnd lets the arc's end go so far past the end of queue 2.
func stoppingAtRingEnd(past int) variant {
	return func(in queues.Input) int {
		for step := range queues.Steps(in) {
			if step.Sum1 == step.Sum2 && step.End <= 2*len(in.Queue1)+past {
				return step.Moves
			}
		}
		return queues.Never
	}
}

// steering makes up to 4n moves, by whether queue 1 seems too heavy (above 0) or too light (below 0).
func steering(in queues.Input, compare func(sum1, total int) int) int {
	n := len(in.Queue1)
	sum1 := sum(in.Queue1)
	total := sum1 + sum(in.Queue2)
	front, end := 0, n
	for moves := range 4 * n {
		switch lead := compare(sum1, total); {
		case lead == 0:
			return moves
		case lead > 0:
			lesson.CrashIf(sum1 == 0)
			sum1 -= in.At(front)
			front++
		default:
			lesson.CrashIf(sum1 == total)
			sum1 += in.At(end)
			end++
		}
	}
	return queues.Never
}

// halvingOddTotal aims queue 1 at half the total. With an extra 1 that is rounded up, as when queue 2 is aimed.
func halvingOddTotal(extra int) variant {
	return func(in queues.Input) int {
		return steering(in, func(sum1, total int) int { return sum1 - (total+extra)/2 })
	}
}

func in32Bits(compare func(sum1, sum2 int32) int) variant {
	return func(in queues.Input) int {
		if (sum(in.Queue1)+sum(in.Queue2))%2 != 0 {
			return queues.Never
		}
		return steering(in, func(sum1, total int) int { return compare(int32(sum1), int32(total-sum1)) })
	}
}

// hangingUnless finds -1 only by a test before its first move.
func hangingUnless(isHopeless func(total, largest int) bool) variant {
	return func(in queues.Input) int {
		ring := slices.Concat(in.Queue1, in.Queue2)
		moves := queues.Solve(in)
		lesson.HangIf(moves == queues.Never && !isHopeless(sum(ring), slices.Max(ring)))
		return moves
	}
}
