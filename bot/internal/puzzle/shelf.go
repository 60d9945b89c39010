package puzzle

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/starshot/starshot/bot/internal/chat"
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

// EveryShelf is the key that stands for all puzzles.
const EveryShelf = "all"

// OnShelf lists the puzzles of a level or topic. For any other key, that is all of them.
func (l List) OnShelf(key string) List {
	if l.KnownShelf(key) == EveryShelf {
		return l
	}
	return l.without(func(p Puzzle) bool { return !p.Source.isOn(key) })
}

func (s Source) isOn(key string) bool { return s.key(ByLevel) == key || s.key(ByTopic) == key }

// KnownShelf returns the key if it is of a level or topic that has a puzzle, and otherwise EveryShelf.
func (l List) KnownShelf(key string) string {
	if slices.ContainsFunc(l, func(p Puzzle) bool { return p.Source.isOn(key) }) {
		return key
	}
	return EveryShelf
}

// ShelfChoices lists EveryShelf, the levels and the topics, for a menu.
func (l List) ShelfChoices(v *locale.Voice, selected string) (choices []chat.Choice) {
	every := []Shelf{{Key: EveryShelf, Title: v.Say("puzzle.every_shelf")}}
	for _, shelf := range slices.Concat(every, l.Shelves(v, ByLevel), l.Shelves(v, ByTopic)) {
		choices = append(choices, chat.Choice{Label: shelf.Title, Value: shelf.Key, Selected: shelf.Key == selected})
	}
	return choices
}

// OfTheme lists the puzzles of a Themed game's theme. For one that it does not know, that is all of them.
func (l List) OfTheme(theme string) List {
	if named := l.Among(strings.Fields(theme)); len(named) > 0 {
		return named
	}
	return l.OnShelf(theme)
}
