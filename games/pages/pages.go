// Package pages ranks web pages by a word and by the links between them. It is Programmers problem 42893.
//
// The statement leaves some points open. Here the word counts anywhere in a page, even in tags;
// every link counts, even a repeated one or one to its own page; addresses match only exactly;
// and each of the pages that share an address receives what is sent there.
package pages

import (
	"math/big"
	"strings"
)

// Input is the arguments of solution(…).
type Input struct {
	Word  string   `json:"word"`
	Pages []string `json:"pages"`
}

// Step is one page's card, and the sum of the arrows that come into it. Pages are counted from 0.
// Its fractions are exact, so that rounding never breaks a tie.
type Step struct {
	Address string
	Base    int      // how many of its words are the one sought
	Links   []string // the addresses that it links to, whether or not a page has them
	Share   *big.Rat // what each of its links gives; 0 if it has none
	Givers  []int    // the page that each link to this one is on
	Score   *big.Rat // Base, and the Share of each giver
	Best    int      // the first page with the highest score so far
}

// Steps scores the pages of a valid input, in order.
func Steps(in Input) []Step {
	steps := make([]Step, len(in.Pages))
	giversTo := map[string][]int{}
	for i, page := range in.Pages {
		steps[i] = readCard(page, in.Word)
		for _, address := range steps[i].Links {
			giversTo[address] = append(giversTo[address], i)
		}
	}
	best := 0
	for i := range steps {
		step := &steps[i]
		step.Givers = giversTo[step.Address]
		step.Score = big.NewRat(int64(step.Base), 1)
		for _, giver := range step.Givers {
			step.Score.Add(step.Score, steps[giver].Share)
		}
		if step.Score.Cmp(steps[best].Score) > 0 {
			best = i
		}
		step.Best = best
	}
	return steps
}

// Solve returns the index of the first page of a valid input with the highest score.
func Solve(in Input) int {
	steps := Steps(in)
	return steps[len(steps)-1].Best
}

func readCard(page, word string) Step {
	card := Step{Address: ownAddress(page), Share: new(big.Rat)}
	for run := range strings.FieldsFuncSeq(page, endsWord) {
		if strings.EqualFold(run, word) {
			card.Base++
		}
	}
	for tag := range linkTags(page) {
		card.Links = append(card.Links, linkAddress(tag))
	}
	if len(card.Links) > 0 {
		card.Share.SetFrac64(int64(card.Base), int64(len(card.Links)))
	}
	return card
}

func endsWord(character rune) bool {
	return (character < 'a' || character > 'z') && (character < 'A' || character > 'Z')
}
