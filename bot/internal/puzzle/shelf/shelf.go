// Package shelf groups puzzles by level, technique or test, and offers any number of them within Discord's limits.
package shelf

import (
	"slices"
	"strconv"
	"strings"

	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/chat/locale"
	"github.com/starshot/starshot/bot/internal/puzzle"
)

// Order is a way to group puzzles. Posted messages hold these values.
type Order string

// The orders.
const (
	ByLevel     Order = "level"
	ByTechnique Order = "topic"
	ByTest      Order = "test"
)

// Orders lists them.
func Orders() []Order { return []Order{ByLevel, ByTechnique, ByTest} }

// Every is the key that stands for all puzzles.
const Every = "all"

// Shelf is the puzzles of one level or technique, the easiest first, or those of one test in its order.
type Shelf struct {
	// Key is the same in every language, and no other shelf of any order has it. Posted messages hold it.
	Key     string
	Title   func(*locale.Voice) string
	Puzzles puzzle.List
}

// Of groups some puzzles, and leaves out the shelves that stay empty. A puzzle may be on several techniques' shelves.
func Of(all puzzle.List, order Order) (shelves []Shelf) {
	easiestFirst := slices.Clone(all)
	slices.SortStableFunc(easiestFirst, func(a, b puzzle.Puzzle) int { return a.Source.Level - b.Source.Level })
	add := func(key string, title func(*locale.Voice) string, puzzles puzzle.List) {
		if len(puzzles) > 0 {
			shelves = append(shelves, Shelf{key, title, puzzles})
		}
	}
	switch order {
	case ByTest:
		for _, test := range puzzle.Tests() {
			add(test.Key(), test.Title, all.OfTest(test))
		}
	case ByTechnique:
		for _, technique := range puzzle.Techniques() {
			add(string(technique), technique.Title, easiestFirst.Where(func(p puzzle.Puzzle) bool {
				return slices.Contains(p.Source.Techniques, technique)
			}))
		}
	default:
		const highestLevel = 5
		for level := 1; level <= highestLevel; level++ {
			add("level"+strconv.Itoa(level), puzzle.Source{Level: level}.LevelTitle,
				easiestFirst.Where(func(p puzzle.Puzzle) bool { return p.Source.Level == level }))
		}
	}
	return shelves
}

// Find returns the shelf of a key. For one that has no puzzle, that is the shelf of Every puzzle.
func Find(all puzzle.List, key string) Shelf {
	for _, order := range Orders() {
		for _, shelf := range Of(all, order) {
			if shelf.Key == key {
				return shelf
			}
		}
	}
	return Shelf{Every, func(v *locale.Voice) string { return v.Say("puzzle.every_shelf") }, all}
}

// Choices lists Every puzzle, the levels and the techniques, for a menu.
func Choices(v *locale.Voice, all puzzle.List, selected string) (choices []chat.Choice) {
	for _, shelf := range slices.Concat([]Shelf{Find(all, Every)}, Of(all, ByLevel), Of(all, ByTechnique)) {
		choices = append(choices, chat.Choice{Label: shelf.Title(v), Value: shelf.Key, Selected: shelf.Key == selected})
	}
	return choices
}

// OfTheme lists the puzzles of a quiz's theme, which is a shelf's key or some names with spaces between.
func OfTheme(all puzzle.List, theme string) puzzle.List {
	if named := all.Among(strings.Fields(theme)); len(named) > 0 {
		return named
	}
	return Find(all, theme).Puzzles
}
