package keys

import (
	"slices"
	"strings"

	"github.com/starshot/starshot/bot/internal/chat/format"
	"github.com/starshot/starshot/bot/internal/puzzle/lesson"
	"github.com/starshot/starshot/games/keys"
)

func mistakes() []lesson.Mistake[keys.Input, int] {
	return []lesson.Mistake[keys.Input, int]{
		lesson.Wrong("no_minimality", search{rulesOut: func(_, _ []int) bool { return false }}.count),
		lesson.Wrong("columns_used_up", search{rulesOut: overlaps}.count),
		lesson.Wrong("substring_subset", search{rulesOut: isSubstring}.count),
		lesson.Wrong("values_glued", search{rulesOut: isSubset, glues: true}.count).Accepted(),
		lesson.Wrong("supersets_first", search{rulesOut: isSubset, isDepthFirst: true}.count),
		lesson.Wrong("all_columns_skipped", skipsAllColumns),
	}
}

// search is a way to go through the sets of columns.
type search struct {
	// rulesOut reports whether a set is skipped because of a key that has been found.
	rulesOut            func(key, set []int) bool
	glues, isDepthFirst bool
}

func (s search) count(in keys.Input) int {
	steps := keys.Steps(in)
	if s.isDepthFirst {
		slices.SortFunc(steps, func(a, b keys.Step) int { return slices.Compare(a.Columns, b.Columns) })
	}
	var found [][]int
	for _, step := range steps {
		isSkipped := slices.ContainsFunc(found, func(key []int) bool { return s.rulesOut(key, step.Columns) })
		if !isSkipped && step.Twins == nil && (!s.glues || isUniqueGlued(in, step.Columns)) {
			found = append(found, step.Columns)
		}
	}
	return len(found)
}

func isSubset(key, set []int) bool {
	return !slices.ContainsFunc(key, func(column int) bool { return !slices.Contains(set, column) })
}

func overlaps(key, set []int) bool {
	return slices.ContainsFunc(key, func(column int) bool { return slices.Contains(set, column) })
}

func isSubstring(key, set []int) bool {
	return strings.Contains(format.Numbers(set, ""), format.Numbers(key, ""))
}

func isUniqueGlued(in keys.Input, columns []int) bool {
	isSeen := map[string]bool{}
	for _, row := range in.Relation {
		isSeen[joined(row, columns, "")] = true
	}
	return len(isSeen) == len(in.Relation)
}

func skipsAllColumns(in keys.Input) int {
	steps := keys.Steps(in)
	all := steps[len(steps)-1]
	if all.IsKey {
		return 0
	}
	return all.Total
}
