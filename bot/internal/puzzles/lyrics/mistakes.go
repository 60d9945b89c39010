package lyrics

import (
	"slices"
	"strings"

	"github.com/starshot/starshot/bot/internal/puzzle/lesson"
	"github.com/starshot/starshot/games/lyrics"
)

func mistakes() []lesson.Mistake[lyrics.Input, []int] {
	return []lesson.Mistake[lyrics.Input, []int]{
		lesson.Wrong("length_ignored", counting(hasLetters),
			counting(func(word, query string) bool { return len(word) >= len(query) && hasLetters(word, query) })),
		lesson.Wrong("all_wildcards_zero",
			counting(func(word, query string) bool { return strings.Trim(query, "?") != "" && matches(word, query) })),
		lesson.Wrong("suffix_not_reversed", keepsLettersForwards),
		lesson.Wrong("range_end_excluded", excludesHigh),
		lesson.Wrong("repeats_dropped", answersOnce),
	}
}

func hasLetters(word, query string) bool {
	if query[0] == '?' {
		return strings.HasSuffix(word, strings.TrimLeft(query, "?"))
	}
	return strings.HasPrefix(word, strings.TrimRight(query, "?"))
}

func matches(word, query string) bool { return len(word) == len(query) && hasLetters(word, query) }

func counting(isCounted func(word, query string) bool) func(lyrics.Input) []int {
	return func(in lyrics.Input) []int {
		counts := make([]int, len(in.Queries))
		for i, query := range in.Queries {
			for _, word := range in.Words {
				if isCounted(word, query) {
					counts[i]++
				}
			}
		}
		return counts
	}
}

// keepsLettersForwards in effect looks for words that end with a query's letters spelt backwards.
func keepsLettersForwards(in lyrics.Input) []int {
	in.Queries = slices.Clone(in.Queries)
	for i, query := range in.Queries {
		if query[0] == '?' {
			changed := []byte(query)
			slices.Reverse(changed[strings.Count(query, "?"):])
			in.Queries[i] = string(changed)
		}
	}
	return lyrics.Solve(in)
}

func excludesHigh(in lyrics.Input) (counts []int) {
	for step := range lyrics.Steps(in) {
		end, _ := slices.BinarySearch(step.Shelf, step.High)
		counts = append(counts, end-step.From)
	}
	return counts
}

func answersOnce(in lyrics.Input) []int {
	var queries []string
	for _, query := range in.Queries {
		if !slices.Contains(queries, query) {
			queries = append(queries, query)
		}
	}
	in.Queries = queries
	return lyrics.Solve(in)
}
