package autocomplete

import (
	"slices"

	"github.com/starshot/starshot/bot/internal/puzzle/lesson"
	"github.com/starshot/starshot/games/autocomplete"
)

type variant = func(autocomplete.Input) int

func mistakes() []lesson.Mistake[autocomplete.Input, int] {
	return []lesson.Mistake[autocomplete.Input, int]{
		lesson.Wrong("past_the_end", byNeighbours(func(n neighbours) int { return max(n.before, n.after) + 1 })),
		lesson.Wrong("deciding_letter_missed",
			byNeighbours(func(n neighbours) int { return max(n.before, n.after) }),
			byNeighbours(func(n neighbours) int { return max(n.before, n.after, 1) })),
		lesson.Wrong("one_neighbour",
			byNeighbours(func(n neighbours) int { return min(n.after+1, n.length) }),
			byNeighbours(func(n neighbours) int { return min(n.before+1, n.length) })),
		lesson.Wrong("branches_only", stopsAfterLastFork),
		lesson.Wrong("counts_while_learning", countsWhileLearning),
	}
}

// shared is how many letters two words begin with alike.
func shared(a, b string) (letters int) {
	for letters < min(len(a), len(b)) && a[letters] == b[letters] {
		letters++
	}
	return letters
}

// neighbours is a word's length, and what it shares with the words before and after it in sorted order.
type neighbours struct{ length, before, after int }

func byNeighbours(cost func(neighbours) int) variant {
	return func(in autocomplete.Input) (total int) {
		words := slices.Concat([]string{""}, slices.Sorted(slices.Values(in.Words)), []string{""})
		for i := 1; i < len(words)-1; i++ {
			total += cost(neighbours{len(words[i]), shared(words[i], words[i-1]), shared(words[i], words[i+1])})
		}
		return total
	}
}

func stopsAfterLastFork(in autocomplete.Input) (total int) {
	words := slices.Sorted(slices.Values(in.Words))
	isFork := map[string]bool{"": true}
	for i, word := range words[1:] {
		if letters := shared(words[i], word); letters < len(words[i]) {
			isFork[word[:letters]] = true
		}
	}
	for _, word := range words {
		fork := len(word)
		for !isFork[word[:fork]] {
			fork--
		}
		total += min(fork+1, len(word))
	}
	return total
}

func countsWhileLearning(in autocomplete.Input) (total int) {
	for i, word := range in.Words {
		most := 0
		for _, earlier := range in.Words[:i] {
			most = max(most, shared(word, earlier))
		}
		total += min(most+1, len(word))
	}
	return total
}
