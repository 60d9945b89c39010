package tuple

import (
	"slices"
	"strconv"
	"strings"

	"github.com/starshot/starshot/bot/internal/puzzle/lesson"
	"github.com/starshot/starshot/games/tuple"
)

func mistakes() []lesson.Mistake[tuple.Input, []int] {
	return []lesson.Mistake[tuple.Input, []int]{
		lesson.Wrong("sets_unsorted", solving(tuple.Sets, firstSeen)),
		lesson.Wrong("single_digits", solving(digitsBySize, firstSeen), solving(digitsAsWritten, commonestFirst)),
		lesson.Wrong("last_member", solving(bySize, lastMembers)),
		lesson.Wrong("sets_sorted_as_text", solving(byText(""), firstSeen), solving(byText("}"), firstSeen),
			solving(byMembers, firstSeen)),
		lesson.Wrong("substring_seen", solving(bySize, unseenInText(",")), solving(bySize, unseenInText(""))),
		lesson.Wrong("substring_count", commonestInText),
	}
}

// solving is a solution in its two halves: it reads and orders the sets, and then picks the elements.
func solving(read func(tuple.Input) [][]int, pick func(sets [][]int) []int) func(tuple.Input) []int {
	return func(in tuple.Input) []int { return pick(read(in)) }
}

func bySize(in tuple.Input) [][]int {
	return slices.SortedFunc(slices.Values(tuple.Sets(in)), func(a, b []int) int { return len(a) - len(b) })
}

func byMembers(in tuple.Input) [][]int {
	return slices.SortedFunc(slices.Values(tuple.Sets(in)), slices.Compare)
}

// byText orders the sets alphabetically, each with what is left of its braces at the end.
func byText(end string) func(tuple.Input) [][]int {
	return func(in tuple.Input) [][]int {
		sets := tuple.Sets(in)
		texts := map[int]string{} // by size
		for i, text := range strings.Split(strings.Trim(in.S, "{}"), "},{") {
			texts[len(sets[i])] = text + end
		}
		slices.SortFunc(sets, func(a, b []int) int { return strings.Compare(texts[len(a)], texts[len(b)]) })
		return sets
	}
}

func digitsAsWritten(in tuple.Input) (sets [][]int) {
	for text := range strings.SplitSeq(in.S, "},{") {
		var digits []int
		for _, character := range text {
			if character >= '0' && character <= '9' {
				digits = append(digits, int(character-'0'))
			}
		}
		sets = append(sets, digits)
	}
	return sets
}

func digitsBySize(in tuple.Input) [][]int {
	return slices.SortedFunc(slices.Values(digitsAsWritten(in)), func(a, b []int) int { return len(a) - len(b) })
}

// tally lists the numbers in the order in which they first come, and counts each.
func tally(sets [][]int) (numbers []int, counts map[int]int) {
	counts = map[int]int{}
	for _, set := range sets {
		for _, member := range set {
			counts[member]++
			if counts[member] == 1 {
				numbers = append(numbers, member)
			}
		}
	}
	return numbers, counts
}

func firstSeen(sets [][]int) []int {
	numbers, _ := tally(sets)
	return numbers
}

func lastMembers(sets [][]int) (elements []int) {
	for _, set := range sets {
		elements = append(elements, set[len(set)-1])
	}
	return elements
}

// unseenInText looks for each number in the text of those taken. Once found it always is, so one look will do.
func unseenInText(between string) func([][]int) []int {
	return func(sets [][]int) (elements []int) {
		taken := ""
		for _, number := range firstSeen(sets) {
			if text := strconv.Itoa(number); !strings.Contains(taken, text) {
				elements = append(elements, number)
				taken += text + between
			}
		}
		return elements
	}
}

func commonestFirst(sets [][]int) []int { return byCount(tally(sets)) }

func commonestInText(in tuple.Input) []int {
	numbers, counts := tally(tuple.Sets(in))
	for _, number := range numbers {
		counts[number] = strings.Count(in.S, strconv.Itoa(number))
	}
	return byCount(numbers, counts)
}

func byCount(numbers []int, counts map[int]int) []int {
	slices.SortStableFunc(numbers, func(a, b int) int { return counts[b] - counts[a] })
	return numbers
}
