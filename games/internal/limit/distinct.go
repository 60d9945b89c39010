package limit

import (
	"strings"

	"github.com/starshot/starshot/games"
)

// Distinct checks that no string stands twice in a list.
// The fault is of the second entry: Text is the string, and Got is the first entry's index.
func (p Place) Distinct(texts []string, kind games.Kind) error {
	indexOf := make(map[string]int, len(texts))
	for i, text := range texts {
		if first, isSeen := indexOf[text]; isSeen {
			entry := Of(p.argument, append(p.indexes[:len(p.indexes):len(p.indexes)], i)...)
			return entry.Broken(games.InputError{Kind: kind, Text: text, Got: first})
		}
		indexOf[text] = i
	}
	return nil
}

// Pair checks that a string is two different known names with a space between, as in a form such as "A B".
// A fault of either kind has the name as its Text.
func (p Place) Pair(text, form string, isKnown map[string]bool, unknown, same games.Kind) error {
	first, second, _ := strings.Cut(text, " ")
	switch {
	case first == "" || second == "" || strings.Contains(second, " "):
		return p.Misshapen(text, form)
	case !isKnown[first]:
		return p.Broken(games.InputError{Kind: unknown, Text: first})
	case !isKnown[second]:
		return p.Broken(games.InputError{Kind: unknown, Text: second})
	case first == second:
		return p.Broken(games.InputError{Kind: same, Text: first})
	}
	return nil
}
