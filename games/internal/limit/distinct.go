package limit

import "github.com/starshot/starshot/games"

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
