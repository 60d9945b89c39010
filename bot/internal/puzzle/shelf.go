package puzzle

import (
	"cmp"
	"slices"
	"strconv"

	"github.com/starshot/starshot/bot/internal/chat/locale"
)

// Order is a way to group puzzles. Posted messages hold these values.
type Order string

// The orders.
const (
	ByLevel Order = "level"
	ByTopic Order = "topic"
	ByTest  Order = "test"
)

// Orders lists them.
func Orders() []Order { return []Order{ByLevel, ByTopic, ByTest} }

// Shelf is the puzzles of one level, topic or test, the easiest first.
type Shelf struct {
	// Key is the same in every language, and no other shelf of any order has it. Posted messages hold it.
	Key     string
	Title   string
	Puzzles List
}

// Shelves groups the puzzles.
func (l List) Shelves(v *locale.Voice, order Order) (shelves []Shelf) {
	sorted := slices.Clone(l)
	slices.SortStableFunc(sorted, func(a, b Puzzle) int {
		return cmp.Or(cmp.Compare(a.Source.key(order), b.Source.key(order)), a.Source.Level-b.Source.Level)
	})
	for _, p := range sorted {
		if key := p.Source.key(order); shelves == nil || shelves[len(shelves)-1].Key != key {
			shelves = append(shelves, Shelf{Key: key, Title: p.Source.Title(v, order)})
		}
		last := &shelves[len(shelves)-1]
		last.Puzzles = append(last.Puzzles, p)
	}
	return shelves
}

func (s Source) key(order Order) string {
	switch order {
	case ByTopic:
		return string(s.Topic)
	case ByTest:
		return strconv.Itoa(s.Test.Year) + string(s.Test.Kind)
	}
	return "level" + strconv.Itoa(s.Level)
}

// Title names a puzzle's level, topic or test.
func (s Source) Title(v *locale.Voice, order Order) string {
	switch order {
	case ByTopic:
		return v.Say("topic." + string(s.Topic))
	case ByTest:
		return v.Say("test."+string(s.Test.Kind), "year", s.Test.Year)
	}
	return v.Say("puzzle.level", "level", s.Level)
}

// Describe names all three.
func (s Source) Describe(v *locale.Voice) string {
	return s.Title(v, ByLevel) + " · " + s.Title(v, ByTopic) + " · " + s.Title(v, ByTest)
}
