package pages

import (
	"math"
	"regexp"
	"slices"
	"strings"

	"github.com/starshot/starshot/bot/internal/puzzle/lesson"
	"github.com/starshot/starshot/games/pages"
)

func mistakes() []lesson.Mistake[pages.Input, int] {
	return []lesson.Mistake[pages.Input, int]{
		lesson.Wrong("no_links_divided", crashesWithoutLinks),
		lesson.Wrong("substring_count", ranking{count: countSubstrings}.solve),
		lesson.Wrong("digits_join_words", ranking{count: countBetweenBoundaries}.solve),
		lesson.Wrong("case_sensitive", ranking{count: countInOneCase}.solve),
		lesson.Wrong("one_link_per_line", ranking{matchesGreedily: true}.solve),
		lesson.Wrong("integer_division", ranking{roundsDown: true}.solve),
		lesson.Wrong("known_links_only", ranking{dropsUnlisted: true}.solve),
		lesson.Wrong("later_wins_tie", ranking{prefersLater: true}.solve),
	}
}

var (
	letters        = regexp.MustCompile(`[A-Za-z]+`)
	wordCharacters = regexp.MustCompile(`\w+`)
	greedyLink     = regexp.MustCompile(`<a href="(.*)">`)
)

// countRuns counts the matches of a pattern that are a word, in any case.
func countRuns(run *regexp.Regexp, text, word string) int {
	isOther := func(found string) bool { return !strings.EqualFold(found, word) }
	return len(slices.DeleteFunc(run.FindAllString(text, -1), isOther))
}

func countSubstrings(page, word string) int {
	return strings.Count(strings.ToLower(page), strings.ToLower(word))
}

func countBetweenBoundaries(page, word string) int { return countRuns(wordCharacters, page, word) }

func countInOneCase(page, word string) int {
	return len(slices.DeleteFunc(letters.FindAllString(page, -1), func(found string) bool { return found != word }))
}

func crashesWithoutLinks(in pages.Input) int {
	lesson.CrashIf(slices.ContainsFunc(pages.Steps(in), func(step pages.Step) bool { return len(step.Links) == 0 }))
	return pages.Solve(in)
}

// ranking is a way to score the pages. The zero value is the right one.
type ranking struct {
	count                                                    func(page, word string) int
	matchesGreedily, roundsDown, dropsUnlisted, prefersLater bool
}

func (r ranking) solve(in pages.Input) int {
	steps := pages.Steps(in)
	scores := make([]float64, len(steps))
	for page, card := range steps {
		card = r.misread(card, in.Pages[page], in.Word)
		targets := targetsOf(card, steps)
		listed := slices.DeleteFunc(slices.Clone(targets), func(target int) bool { return target < 0 })
		if r.dropsUnlisted {
			targets = listed
		}
		scores[page] += float64(card.Base)
		for _, target := range listed {
			share := float64(card.Base) / float64(len(targets))
			if r.roundsDown {
				share = math.Floor(share)
			}
			scores[target] += share
		}
	}
	best := 0
	for page, score := range scores {
		if score > scores[best] || score == scores[best] && r.prefersLater {
			best = page
		}
	}
	return best
}

func (r ranking) misread(card pages.Step, page, word string) pages.Step {
	if r.count != nil {
		card.Base = r.count(page, word)
	}
	if r.matchesGreedily {
		card.Links = nil
		for _, match := range greedyLink.FindAllStringSubmatch(page, -1) {
			card.Links = append(card.Links, match[1])
		}
	}
	return card
}
