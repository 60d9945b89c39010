package news

import (
	"cmp"
	"strings"
	"unicode"

	"github.com/starshot/starshot/bot/internal/puzzle/lesson"
	"github.com/starshot/starshot/games/news"
)

func mistakes() []lesson.Mistake[news.Input, int] {
	reusing := measure{reusesMatches: true}
	return []lesson.Mistake[news.Input, int]{
		lesson.Wrong("plain_sets", measure{countsOnce: true}.solve),
		lesson.Wrong("strips_first", measure{stripsFirst: true}.solve),
		lesson.Wrong("case_sensitive", measure{keepsCase: true}.solve),
		lesson.Wrong("nothing_shared_is_full", func(in news.Input) int { return cmp.Or(news.Solve(in), news.Scale) }),
		lesson.Wrong("match_reused", reusing.solve,
			func(in news.Input) int { return reusing.solve(news.Input{Str1: in.Str2, Str2: in.Str1}) }),
		lesson.Wrong("loose_letter_test", measure{isLoose: true}.solve),
		lesson.Wrong("rounds_to_nearest", measure{rounds: true}.solve),
	}
}

// measure is a way to compare two strings. The zero value is the right one.
type measure struct{ countsOnce, stripsFirst, keepsCase, reusesMatches, isLoose, rounds bool }

func (m measure) solve(in news.Input) int {
	first, second := m.pairs(in.Str1), m.pairs(in.Str2)
	var intersection, total int
	for pair, count := range first {
		total += count
		if m.reusesMatches && second[pair] > 0 {
			intersection += count
		} else {
			intersection += min(count, second[pair])
		}
	}
	for _, count := range second {
		total += count
	}
	switch union := total - intersection; {
	case union == 0:
		return news.Scale
	case m.rounds:
		return (news.Scale*intersection + union/2) / union
	default:
		return news.Scale * intersection / union
	}
}

func (m measure) pairs(text string) map[string]int {
	if !m.keepsCase {
		text = strings.ToLower(text)
	}
	words := strings.FieldsFunc(text, func(character rune) bool {
		return !unicode.IsLetter(character) && (!m.isLoose || character < 'A' || character > 'z')
	})
	if m.stripsFirst {
		words = []string{strings.Join(words, "")}
	}
	counts := map[string]int{}
	for _, word := range words {
		for at := range len(word) - 1 {
			if pair := word[at : at+2]; !m.countsOnce || counts[pair] == 0 {
				counts[pair]++
			}
		}
	}
	return counts
}
