// Package lyrics counts the words that match queries with wildcards at one end.
// It is Programmers problem 60060.
package lyrics

import (
	"iter"
	"slices"
	"sort"
	"strings"
)

// Input is the arguments of solution(…).
type Input struct {
	Words   []string `json:"words"`
	Queries []string `json:"queries"`
}

// Step is one query. Its matches are Shelf[From:To].
type Step struct {
	Query      string
	IsMirrored bool     // the letters end the query, so Shelf, Low and High are spelt backwards
	Shelf      []string // the words of the query's length, sorted; other steps share it
	Low, High  string   // the query with "a" for each "?", and with "z"
	From       int      // how many words of the shelf come before Low
	To         int      // how many words of the shelf do not come after High
}

// Count is how many words match the query.
func (s Step) Count() int { return s.To - s.From }

// Steps answers the queries of a valid input, in their order.
func Steps(in Input) iter.Seq[Step] {
	return func(yield func(Step) bool) {
		forwards, backwards := shelve(in.Words)
		for _, query := range in.Queries {
			step := Step{Query: query, IsMirrored: query[len(query)-1] != '?'}
			beginning := strings.Trim(query, "?")
			searched := forwards[len(query)]
			if step.IsMirrored {
				beginning = mirror(beginning)
				searched = backwards[len(query)]
			}
			step.Shelf = searched.words
			wildcards := len(query) - len(beginning)
			step.Low = beginning + strings.Repeat("a", wildcards)
			step.High = beginning + strings.Repeat("z", wildcards)
			step.From, step.To = searched.block(step.Low, step.High)
			if !yield(step) {
				return
			}
		}
	}
}

// shelf is the words of one length, sorted so that like beginnings stand together.
type shelf struct {
	words   []string
	letters string // the words end to end, where a search misses the cache less often
}

// shelve groups the words by length, once as they are and once spelt backwards.
func shelve(words []string) (forwards, backwards map[int]shelf) {
	joined := map[int][]byte{}
	for _, word := range words {
		joined[len(word)] = append(joined[len(word)], word...)
	}
	forwards = make(map[int]shelf, len(joined))
	backwards = make(map[int]shelf, len(joined))
	for length, letters := range joined {
		forwards[length] = newShelf(letters, length)
		slices.Reverse(letters)
		backwards[length] = newShelf(letters, length)
	}
	return forwards, backwards
}

func newShelf(letters []byte, length int) shelf {
	var sorted strings.Builder
	sorted.Grow(len(letters))
	for _, start := range sortedStarts(letters, length) {
		sorted.Write(letters[start:][:length])
	}
	s := shelf{make([]string, len(letters)/length), sorted.String()}
	for i := range s.words {
		s.words[i] = s.letters[i*length:][:length]
	}
	return s
}

// sortedStarts returns where each word starts, in the words' alphabetical order. The words are
// equally long, so a radix sort from the last letter to the first does it in linear time.
func sortedStarts(letters []byte, length int) []int32 {
	starts := make([]int32, len(letters)/length)
	for i := range starts {
		starts[i] = int32(i * length)
	}
	if len(starts) == 1 {
		return starts
	}
	dealt := make([]int32, len(starts))
	for place := length - 1; place >= 0; place-- {
		column := letters[place:]
		var nextSlots ['z' - 'a' + 2]int32
		for at := 0; at < len(column); at += length {
			nextSlots[column[at]-'a'+1]++
		}
		for letter := 1; letter < len(nextSlots); letter++ {
			nextSlots[letter] += nextSlots[letter-1]
		}
		for _, start := range starts {
			letter := column[start] - 'a'
			dealt[nextSlots[letter]] = start
			nextSlots[letter]++
		}
		starts, dealt = dealt, starts
	}
	return starts
}

// block finds the words from low to high, both included.
func (s shelf) block(low, high string) (from, to int) {
	word := func(i int) string { return s.letters[i*len(low):][:len(low)] }
	from = sort.Search(len(s.words), func(i int) bool { return word(i) >= low })
	// Most blocks are narrow, so the second search first doubles its way to a near bound.
	rest := len(s.words) - from
	bound := 1
	for bound < rest && word(from+bound) <= high {
		bound *= 2
	}
	width := sort.Search(min(bound, rest), func(i int) bool { return word(from+i) > high })
	return from, from + width
}

func mirror(word string) string {
	letters := []byte(word)
	slices.Reverse(letters)
	return string(letters)
}

// Solve returns how many words match each query of a valid input.
func Solve(in Input) []int {
	counts := make([]int, 0, len(in.Queries))
	for step := range Steps(in) {
		counts = append(counts, step.Count())
	}
	return counts
}
