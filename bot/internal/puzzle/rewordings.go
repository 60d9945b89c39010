package puzzle

import (
	"iter"
	"slices"
	"strings"
)

// Rewordings lists cuts of some records, such as "Enter uid1 Muzi", in which one name is simpler wherever it stands.
// Names are the words at some places, counted from 0. Each becomes one of the plain names, or loses an end.
func Rewordings(records []string, places []int, plain ...string) iter.Seq[[]string] {
	return func(yield func([]string) bool) {
		isTried := map[string]bool{"": true}
		for _, record := range records {
			for place, name := range strings.Split(record, " ") {
				if isTried[name] || !slices.Contains(places, place) {
					continue
				}
				isTried[name] = true
				for _, simpler := range slices.Concat(plain, []string{name[1:], name[:len(name)-1]}) {
					if !yield(reworded(records, places, name, simpler)) {
						return
					}
				}
			}
		}
	}
}

func reworded(records []string, places []int, from, to string) []string {
	next := make([]string, len(records))
	for i, record := range records {
		words := strings.Split(record, " ")
		for _, place := range places {
			if place < len(words) && words[place] == from {
				words[place] = to
			}
		}
		next[i] = strings.Join(words, " ")
	}
	return next
}
