// Package gen makes the parts of a puzzle's inputs. It records each draw, so that an input can be shrunk
// by making it again from fewer and lower draws. Each method therefore gives its plainest value for a draw of 0.
package gen

import "math/rand/v2"

// Gen is the luck of one input. It is for one goroutine.
type Gen struct {
	random *rand.Rand // nil in a replay
	script []int
	draws  []int
}

// New returns a Gen that draws at random.
func New(random *rand.Rand) *Gen { return &Gen{random: random} }

// Replay returns a Gen that repeats some draws, and then draws zeros.
// It panics if it is asked for very many more, as a loop that waits for a new value would do for ever.
func Replay(draws []int) *Gen { return &Gen{script: draws} }

// Draws lists what has been drawn so far.
func (g *Gen) Draws() []int { return g.draws }

// Below picks a number from 0 to one less than a count.
func (g *Gen) Below(count int) (draw int) {
	const mostZeros = 1000
	switch at := len(g.draws); {
	case g.random != nil:
		draw = g.random.IntN(count)
	case at < len(g.script):
		draw = min(g.script[at], count-1)
	case at > len(g.script)+mostZeros:
		panic("the recorded draws have run out")
	}
	g.draws = append(g.draws, draw)
	return draw
}

// Between picks a number from least to most.
func (g *Gen) Between(least, most int) int { return least + g.Below(most-least+1) }

// OneIn is true once in so many times.
func (g *Gen) OneIn(times int) bool { return g.Below(times) == times-1 }

// Edgy is Between, but half the time it picks at or next to an end.
func (g *Gen) Edgy(least, most int) int {
	if !g.OneIn(2) {
		return g.Between(least, most)
	}
	return OneOf(g, least, least, min(least+1, most), max(most-1, least), most, most)
}

// Word makes a string of some ASCII characters.
func (g *Gen) Word(length int, characters string) string {
	word := make([]byte, length)
	for i := range word {
		word[i] = characters[g.Below(len(characters))]
	}
	return string(word)
}

// Words makes different words of up to a length. There must be enough such words.
func (g *Gen) Words(count, shortest, longest int, characters string) []string {
	isTaken := make(map[string]bool, count)
	words := make([]string, 0, count)
	for len(words) < count {
		if word := g.Word(g.Between(shortest, longest), characters); !isTaken[word] {
			isTaken[word] = true
			words = append(words, word)
		}
	}
	return words
}

// Numbers picks so many numbers from least to most.
func (g *Gen) Numbers(count, least, most int) []int {
	return List(count, func() int { return g.Between(least, most) })
}

// Distinct picks so many different numbers from least to most, in any order.
func (g *Gen) Distinct(count, least, most int) []int {
	moved := map[int]int{} // the part of a shuffle of the whole range that is not in its place
	at := func(i int) int {
		if number, isMoved := moved[i]; isMoved {
			return number
		}
		return least + i
	}
	numbers := make([]int, count)
	for i := range numbers {
		other := g.Between(i, most-least)
		numbers[i] = at(other)
		moved[other] = at(i)
	}
	return numbers
}

// Permutation puts the numbers from first on, so many of them, in any order.
func (g *Gen) Permutation(count, first int) []int {
	numbers := make([]int, count)
	for i := range numbers {
		numbers[i] = first + i
	}
	return Shuffled(g, numbers)
}

// Grid fills a grid from some values. One that is listed twice comes twice as often.
func (g *Gen) Grid(rows, columns int, values ...int) [][]int {
	return List(rows, func() []int { return List(columns, func() int { return OneOf(g, values...) }) })
}

// OneOf picks one of some values, of which the first should be the plainest.
func OneOf[T any](g *Gen, values ...T) T { return values[g.Below(len(values))] }

// List makes so many entries.
func List[T any](count int, entry func() T) []T {
	list := make([]T, count)
	for i := range list {
		list[i] = entry()
	}
	return list
}

// Shuffled shuffles a list in place, and returns it.
func Shuffled[T any](g *Gen, list []T) []T {
	for i := 1; i < len(list); i++ {
		other := i - g.Below(i+1)
		list[i], list[other] = list[other], list[i]
	}
	return list
}
