// Package cards shows the n + 1 card game.
package cards

import (
	"embed"
	"iter"
	"slices"
	"strconv"

	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/chat/format"
	"github.com/starshot/starshot/bot/internal/chat/locale"
	"github.com/starshot/starshot/bot/internal/picture"
	"github.com/starshot/starshot/bot/internal/puzzle"
	"github.com/starshot/starshot/bot/internal/puzzle/signature"
	"github.com/starshot/starshot/bot/internal/puzzles/cards/mistakes"
	"github.com/starshot/starshot/bot/internal/puzzles/cards/timeline"
	"github.com/starshot/starshot/games/cards"
)

// shortDeck is the largest whose first hand is listed.
const shortDeck = 72

type game struct{ drawer *timeline.Drawer }

//go:embed words.*.toml traps.txt
var files embed.FS

// New returns the puzzle.
func New(pool *picture.Pool) puzzle.Puzzle {
	g := game{timeline.New(pool)}
	return puzzle.Def[mistakes.Case, int]{
		Name: "cards", Files: files,
		Source: puzzle.Source{
			Number: 258707, Level: 3,
		},
		Solve:   func(c mistakes.Case) int { return cards.Solve(c.Game).Round() },
		Explain: g.explain, Refute: refute, Notation: notation(),
		Examples: []puzzle.Example{
			{Input: "4 [3,6,7,2,1,10,5,9,8,12,11,4]", Answer: "5"}, {Input: "3 [1,2,3,4,5,8,6,7,9,10,11,12]", Answer: "2"},
			{Input: "2 [5,8,1,2,9,4,12,11,3,10,6,7]", Answer: "4"},
			{Input: "10 [1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18]", Answer: "1"},
		},
		Mistakes: mistakes.All(), Generate: mistakes.Generate, Sizes: []int{6, 12, 18, 24, 36, 60, 240, 996}, Quick: 4,
		Cuts:  mistakes.Case.Cuts,
		Quiz:  &puzzle.Quiz[mistakes.Case]{Generate: question, Pose: pose},
		Table: g, Daily: g,
	}.Puzzle()
}

type arguments struct {
	Coins int   `json:"coin"`
	Deck  []int `json:"cards"`
}

func notation() *puzzle.Notation[mistakes.Case] {
	return &puzzle.Notation[mistakes.Case]{
		Signature: signature.For[arguments, int](),
		Arguments: func(c mistakes.Case) []signature.Value { return signature.Arguments(arguments{c.Coins(), c.Deck()}) },
		Write:     mistakes.Case.String, Size: mistakes.Case.Weight,
		Find: puzzle.Wrapping(cards.Find, func(deal cards.Game) mistakes.Case { return mistakes.Case{Game: deal} }),
		ReadAnswer: func(text string) (puzzle.Answer, error) {
			round, err := cards.ParseAnswer(text)
			return signature.Of(round), err
		},
	}
}

func (g game) explain(v *locale.Voice, c mistakes.Case) puzzle.Working {
	deal, run := c.Game, cards.Solve(c.Game)
	working := puzzle.Working{Opening: opening(v, deal), Steps: roundLines(v, deal, run), Why: ending(v, run)}
	if deal.Size() > shortDeck {
		working.Opening = v.Say("cards.summary", "cards", deal.Size(), "hand", deal.Size()/3, "sum", deal.Size()+1,
			"spent", deal.Coins()-run.Coins(), "coins", deal.Coins())
	}
	working.Opening += " " + v.Say("cards.prices")
	if deal.Size() <= timeline.MaxCards {
		working.Picture = &chat.Picture{
			Name: "cards.png", Key: v.Say("cards.key"), Alt: v.Say("cards.alt", "deal", deal, "round", run.Round()),
			Draw: func() ([]byte, error) { return g.drawer.Run(deal, run) },
		}
	}
	return working
}

func opening(v *locale.Voice, deal cards.Game) string {
	return v.Say("cards.opening", "hand", cardList(deal.Hand()), "count", deal.Coins(), "sum", deal.Size()+1)
}

func cardList(numbers []int) string {
	if len(numbers) == 0 {
		return "–"
	}
	return chat.Code(format.Numbers(numbers, " "))
}

func pairText(pair cards.Pair) string { return format.Numbers(pair[:], "+") }

// kept says what a choice does with the cards drawn.
func kept(v *locale.Voice, drawn [2]int, choice cards.Choice) string {
	switch choice {
	case cards.Neither:
		return v.Say("cards.kept.neither")
	case cards.Both:
		return v.Say("cards.kept.both")
	default:
		return v.Say("cards.kept.one", "kept", drawn[choice-cards.First], "discarded", drawn[cards.Second-choice])
	}
}

func roundLines(v *locale.Voice, deal cards.Game, run *cards.Run) iter.Seq[string] {
	hand := deal.Hand()
	return puzzle.Each(run.Steps(), func(i int, step cards.Step) string {
		key, price := "cards.round", 0
		if step.Played == (cards.Pair{}) {
			key = "cards.round.stuck"
		}
		for _, card := range step.Played {
			if !slices.Contains(hand, card) {
				price++
			}
		}
		return v.Say(key, "round", i+1, "drawn", cardList(step.Drawn[:]), "kept", kept(v, step.Drawn, step.Choice),
			"coins", step.Coins, "pair", pairText(step.Played), "price", price)
	})
}

func ending(v *locale.Voice, run *cards.Run) string {
	switch cost := run.NextPairCost(); {
	case !run.Stuck():
		return v.Say("cards.end.deck", "round", run.Round())
	case cost == 0:
		return v.Say("cards.end.no_pair", "round", run.Round())
	default:
		return v.Say("cards.end.coins", "round", run.Round(), "count", cost, "coins", run.Coins())
	}
}

func refute(v *locale.Voice, in mistakes.Case, wrong puzzle.Answer) string {
	claimed, _ := strconv.Atoi(string(wrong))
	best, reason := cards.Solve(in.Game).Round(), "cards.wrong.low"
	if claimed > best {
		reason = "cards.wrong.high"
	}
	return v.Say(reason, "round", best)
}
