package filenames

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/starshot/starshot/bot/internal/puzzle/lesson"
	"github.com/starshot/starshot/games/filenames"
)

type (
	variant = func(filenames.Input) []string
	file    = filenames.Step
)

func mistakes() []lesson.Mistake[filenames.Input, []string] {
	return []lesson.Mistake[filenames.Input, []string]{
		lesson.Wrong("number_as_text", comparing(func(a, b file) int {
			return cmp.Or(strings.Compare(a.SmallHead, b.SmallHead), strings.Compare(a.Digits, b.Digits))
		})),
		lesson.Wrong("case_sensitive", misreading(func(f *file) { f.SmallHead = f.Head })),
		lesson.Wrong("tail_breaks_ties",
			comparing(func(a, b file) int { return cmp.Or(byKey(a, b), strings.Compare(a.Tail, b.Tail)) }),
			comparing(func(a, b file) int {
				return cmp.Or(byKey(a, b), strings.Compare(strings.ToLower(a.Tail), strings.ToLower(b.Tail)))
			})),
		lesson.Wrong("unstable_sort", shuffling(partition), shuffling(exchange)),
		lesson.Wrong("tail_digits_joined", misreading(func(f *file) {
			f.Number, _ = strconv.Atoi(only(unicode.IsDigit, f.Name))
		})),
		lesson.Wrong("head_letters_only", misreading(func(f *file) { f.SmallHead = only(unicode.IsLetter, f.SmallHead) })),
		lesson.Wrong("empty_tail",
			misreading(func(f *file) { lesson.CrashIf(f.Tail == "") }),
			misreading(func(f *file) { lesson.CrashIf(len(f.Tail) <= 1) }),
			misreading(func(f *file) {
				if f.Tail == "" {
					lesson.CrashIf(len(f.Digits) == 1)
					f.Number /= 10
				}
			})),
	}
}

func byKey(a, b file) int {
	return cmp.Or(strings.Compare(a.SmallHead, b.SmallHead), a.Number-b.Number)
}

func only(isKept func(rune) bool, text string) string {
	return strings.Join(strings.FieldsFunc(text, func(character rune) bool { return !isKept(character) }), "")
}

func sortedNames(cut []file, compare func(a, b file) int) (names []string) {
	slices.SortStableFunc(cut, compare)
	for _, f := range cut {
		names = append(names, f.Name)
	}
	return names
}

func comparing(compare func(a, b file) int) variant {
	return func(in filenames.Input) []string { return sortedNames(inInputOrder(in), compare) }
}

func misreading(change func(*file)) variant {
	return shuffling(func(cut []file) {
		for i := range cut {
			change(&cut[i])
		}
	})
}

// shuffling changes the files before they are sorted rightly.
func shuffling(change func([]file)) variant {
	return func(in filenames.Input) []string {
		cut := inInputOrder(in)
		change(cut)
		return sortedNames(cut, byKey)
	}
}

// partition moves ties as GCC's std::sort does, before its last pass, which is stable.
func partition(cut []file) {
	const leftToLastPass = 16
	if len(cut) <= leftToLastPass {
		return
	}
	isLess := func(i, j int) bool { return byKey(cut[i], cut[j]) < 0 }
	median := medianOf(1, len(cut)/2, len(cut)-1, isLess)
	cut[0], cut[median] = cut[median], cut[0]
	low := 1
	for high := len(cut) - 1; ; high-- {
		for isLess(low, 0) {
			low++
		}
		for isLess(0, high) {
			high--
		}
		if low >= high {
			break
		}
		cut[low], cut[high] = cut[high], cut[low]
		low++
	}
	partition(cut[:low])
	partition(cut[low:])
}

func medianOf(first, middle, last int, isLess func(i, j int) bool) int {
	lower, higher := middle, first
	if isLess(first, middle) {
		lower, higher = first, middle
	}
	switch {
	case isLess(higher, last):
		return higher
	case isLess(lower, last):
		return last
	}
	return lower
}

// exchange is the sort of two nested loops, which swaps names that lie far apart.
func exchange(cut []file) {
	for i := range cut {
		for j := i + 1; j < len(cut); j++ {
			if byKey(cut[j], cut[i]) < 0 {
				cut[i], cut[j] = cut[j], cut[i]
			}
		}
	}
}
