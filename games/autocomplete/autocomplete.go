// Package autocomplete counts the letters to type before each word is known. It is Programmers problem 17685.
package autocomplete

import (
	"iter"
	"math/bits"
	"slices"

	"github.com/starshot/starshot/games"
	"github.com/starshot/starshot/games/internal/limit"
)

// The limits.
const (
	MinWords   = 2
	MaxWords   = 100_000
	MinLetters = 2 // of all the words together
	MaxLetters = 1_000_000
)

// The faults of the words.
const (
	LetterCount games.Kind = "autocomplete.letter_count" // they have Got letters, and may have Least to Want
	Repeated    games.Kind = "autocomplete.repeated"     // Text is the word
)

// Input is the arguments of solution(…).
type Input struct {
	Words []string `json:"words"`
}

// Validate returns a *games.InputError for the first limit that is broken.
// The statement does not rule out an empty word, which takes no typing.
func (in Input) Validate() error {
	err := limit.Of("words").Entries(len(in.Words), MinWords, MaxWords)
	letters := 0
	for i := 0; err == nil && i < len(in.Words); i++ {
		err = limit.Of("words", i).Text(in.Words[i], 0, MaxLetters, "a-z")
		letters += len(in.Words[i])
	}
	if err != nil {
		return err
	}
	if letters < MinLetters || letters > MaxLetters {
		fault := games.InputError{Kind: LetterCount, Got: letters, Least: MinLetters, Want: MaxLetters}
		return limit.Of("words").Broken(fault)
	}
	return limit.Of("words").Distinct(in.Words, Repeated)
}

// Step is one node of the trie of all the words.
type Step struct {
	Prefix  string // the letters that lead to the node
	Count   int    // how many words pass through it, or end at it
	Settled string // the word that costs Prefix: the only one here, or the one that ends here; or ""
	Total   int    // the cost of the words settled so far
}

// Steps goes down the trie of a valid input in dictionary order, leaving out its root.
// Nothing below a count of 1 is ever typed, so those nodes are left out too.
func Steps(in Input) iter.Seq[Step] {
	return func(yield func(Step) bool) {
		var w walk
		w.branch(node{words: slices.Clone(in.Words)})
		total := 0
		for len(w.pending) > 0 {
			at := w.pending[len(w.pending)-1]
			w.pending = w.pending[:len(w.pending)-1]
			step := Step{Prefix: at.words[0][:at.depth], Count: len(at.words)}
			if step.Count == 1 {
				step.Settled = at.words[0]
			} else {
				step.Settled = w.branch(at)
			}
			if step.Settled != "" {
				total += at.depth
			}
			step.Total = total
			if !yield(step) {
				return
			}
		}
	}
}

// Solve returns how many letters are typed to look up every word of a valid input.
func Solve(in Input) (total int) {
	for step := range Steps(in) {
		total = step.Total
	}
	return total
}

// node is the words that share their first depth letters.
type node struct {
	words []string
	depth int
}

// walk makes each node only as it gets there, because a million linked nodes are slow to follow.
type walk struct {
	pending []node // a stack, since a word may be too long to recurse along
	piles   [26][]string
}

// branch deals a node's words out to its children, and returns the word that ends at it, or "".
// The children take over the parent's slice, so that no node allocates.
func (w *walk) branch(parent node) (ended string) {
	var used uint32 // a bit for each pile, so that a long shared prefix does not visit all 26
	for _, word := range parent.words {
		if len(word) == parent.depth {
			ended = word
			continue
		}
		letter := word[parent.depth] - 'a'
		w.piles[letter] = append(w.piles[letter], word)
		used |= 1 << letter
	}
	// The last letter goes on the stack first, so that it comes off last.
	for free := parent.words; used != 0; {
		letter := bits.Len32(used) - 1
		used &^= 1 << letter
		count := copy(free, w.piles[letter])
		w.pending = append(w.pending, node{free[:count], parent.depth + 1})
		w.piles[letter] = w.piles[letter][:0]
		free = free[count:]
	}
	return ended
}
