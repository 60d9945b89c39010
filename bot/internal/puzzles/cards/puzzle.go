// Package cards shows the n + 1 card game.
package cards

import (
	"embed"
	"slices"
	"strings"

	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/chat/locale"
	"github.com/starshot/starshot/bot/internal/picture"
	"github.com/starshot/starshot/bot/internal/puzzle"
	"github.com/starshot/starshot/bot/internal/puzzle/gen"
	"github.com/starshot/starshot/bot/internal/puzzle/lesson"
	"github.com/starshot/starshot/bot/internal/puzzle/signature"
	"github.com/starshot/starshot/bot/internal/puzzles/cards/timeline"
	"github.com/starshot/starshot/games/cards"
)

//go:embed *.toml traps.txt solution.py
var files embed.FS

type game struct{ drawer *timeline.Drawer }

// New returns the puzzle.
func New(pool *picture.Pool) puzzle.Puzzle {
	g := game{timeline.New(pool)}
	return lesson.Def[input, int]{
		Files:    files,
		Solve:    solve,
		Explain:  g.explain,
		Mistakes: mistakes(),
		Generate: generate,
		Refute:   refute,
		Quiz:     &lesson.Quiz[input, int]{Generate: question, Pose: pose, IsPossible: isPossible},
		Notation: &lesson.Notation[input]{Find: lesson.Wrapping(cards.Find, inputOf), ReadAnswer: readAnswer},
		Table:    g,
		Daily:    g,
	}.Puzzle(pool)
}

// input is the arguments of solution(…).
type input struct {
	Coins int   `json:"coin"`
	Deck  []int `json:"cards"`
}

func inputOf(deal cards.Game) input { return input{deal.Coins(), deal.Deck()} }

// Validate checks the limits, and that the deck holds each card once.
func (in input) Validate() error {
	_, err := cards.NewGame(in.Coins, in.Deck)
	return err
}

// deal is the game of a valid input.
func (in input) deal() cards.Game {
	deal, _ := cards.NewGame(in.Coins, in.Deck)
	return deal
}

func solve(in input) int { return cards.Solve(in.deal()).Round() }

func readAnswer(text string) (puzzle.Answer, error) {
	round, err := cards.ParseAnswer(text)
	return signature.Of(round), err
}

// generate deals a deck that lasts some rounds, with about the coins that the best play needs.
// With more or far fewer, any plan does as well.
func generate(g *gen.Gen, size int) input {
	size -= size % cards.DeckStep
	deals := gen.List(g.Between(1, 4), func() input { return input{size, shuffled(g, size)} })
	in := slices.MaxFunc(deals, func(a, b input) int { return solve(a) - solve(b) })
	needed := size - cards.Solve(in.deal()).Coins()
	coins := gen.OneOf(g, needed, size, needed-1, g.Between(0, needed), needed+1, needed-2, g.Between(0, size))
	in.Coins = min(max(coins, 0), size)
	return in
}

// shuffled shuffles pair after pair into the deck, so that its first draws make the same deck without its last pairs.
func shuffled(g *gen.Gen, size int) (deck []int) {
	for low := 1; low <= size/2; low++ {
		deck = append(deck, low, size+1-low)
	}
	return gen.Shuffled(g, deck)
}

// question has a sorted hand of four with no pair, and three coins, so that at most three draws need thought.
func question(g *gen.Gen) input {
	const size, coins = 12, 3
	var hand, rest []int
	for i, low := range g.Permutation(size/2, 1) {
		pair := gen.Shuffled(g, []int{low, size + 1 - low})
		if i < size/3 {
			hand = append(hand, pair[0])
			pair = pair[1:]
		}
		rest = append(rest, pair...)
	}
	slices.Sort(hand)
	return input{coins, append(hand, gen.Shuffled(g, rest)...)}
}

// reach gives the round that the hand's own pairs lead to, and the one that the coins could lead to at best.
func reach(deal cards.Game) (least, most int) {
	least = 1 + len(deal.Start().Ready())
	return least, min(least+deal.Coins(), deal.LastRound())
}

// pose leaves out the draws that come too late to matter.
func pose(v *locale.Voice, in input) lesson.Posed {
	deal := in.deal()
	_, most := reach(deal)
	var draws []string
	for round := 1; round < most; round++ {
		drawn := deal.Draw(round)
		draws = append(draws, cardList(drawn[:]))
	}
	start := v.Say("cards.pose", "hand", cardList(deal.Hand()), "coins", in.Coins, "sum", deal.Size()+1)
	return lesson.Posed{Text: chat.Lines(start, strings.Join(draws, " → "))}
}

func isPossible(in input, round int) bool {
	least, most := reach(in.deal())
	return least <= round && round <= most
}
