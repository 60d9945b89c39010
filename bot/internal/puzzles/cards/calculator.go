// Package cards shows the n + 1 card game.
package cards

import (
	"embed"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"

	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/chat/format"
	"github.com/starshot/starshot/bot/internal/chat/locale"
	"github.com/starshot/starshot/bot/internal/picture"
	"github.com/starshot/starshot/bot/internal/puzzle"
	"github.com/starshot/starshot/bot/internal/puzzle/coach"
	"github.com/starshot/starshot/bot/internal/puzzles/cards/mistakes"
	"github.com/starshot/starshot/bot/internal/puzzles/cards/timeline"
	"github.com/starshot/starshot/games/cards"
)

// A game of more cards or rounds than these gets a summary, and a file.
const shortDeck, shortGame = 72, 12

type game struct{ drawer *timeline.Drawer }

//go:embed words.*.toml
var words embed.FS

// New returns the puzzle.
func New(pool *picture.Pool) puzzle.Puzzle {
	g := game{timeline.New(pool)}
	return puzzle.Puzzle{Name: "cards", Words: words, Calculator: g, Table: g, Daily: g, Coach: mistakes.New()}
}

func (game) Examples() []string {
	return []string{"4 [3,6,7,2,1,10,5,9,8,12,11,4]", "3 [1,2,3,4,5,8,6,7,9,10,11,12]", "2 [5,8,1,2,9,4,12,11,3,10,6,7]",
		"10 [1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18]"}
}

func (game) RandomInput(random *rand.Rand) string {
	// Wrong solutions show most on middling decks, with coins enough to matter but too few for all.
	n := cards.DeckStep * (2 + random.IntN(4))
	return cards.Random(n, random.IntN(2*n/3+1), random).String()
}

func (g game) Find(text string) ([]puzzle.Case, error) {
	found, err := cards.Find(text)
	return puzzle.Cases(found, func(deal cards.Game) puzzle.Input { return input{deal, g.drawer} }), err
}

func (game) ReadAnswer(text string) (puzzle.Answer, error) {
	round, err := cards.ParseAnswer(text)
	return puzzle.Answer(strconv.Itoa(round)), err
}

type input struct {
	cards.Game
	drawer *timeline.Drawer
}

func (in input) Case() coach.Case { return mistakes.Case{Game: in.Game} }

func (in input) Answer() puzzle.Answer { return in.Case().Answer() }

func (in input) Explain(v *locale.Voice, canAttach bool) puzzle.Explanation {
	deal, run := in.Game, cards.Solve(in.Game)
	e := puzzle.Explanation{Answer: v.Say("cards.answer", "round", run.Round()), Reading: deal.String()}
	rounds := roundLines(v, run)
	if deal.Size() <= shortDeck && len(rounds) <= shortGame {
		e.Steps = working(v, deal, run, rounds)
	} else {
		summarise(v, &e, deal, run, rounds, canAttach)
	}
	if deal.Size() <= timeline.MaxCards {
		e.Picture = &chat.Picture{
			Name: "cards.png", Key: v.Say("cards.key"), Alt: v.Say("cards.alt", "deal", e.Reading, "round", run.Round()),
			Draw: func() ([]byte, error) { return in.drawer.Run(deal, run) },
		}
	}
	return e
}

func summarise(
	v *locale.Voice, e *puzzle.Explanation, deal cards.Game, run *cards.Run, rounds []string, canAttach bool,
) {
	const edge, cardsShown = 3, 12
	e.FileNote = v.Say("cards.no_file")
	if canAttach {
		whole := chat.Paragraphs(e.Answer, e.Reading, working(v, deal, run, rounds))
		e.Files, e.FileNote = []chat.File{chat.TextFile("cards.txt", v.Say("cards.file_alt"), whole)}, v.Say("cards.file")
	}
	if deck := strings.Split(e.Reading, ","); len(deck) > shortDeck {
		e.Reading = strings.Join(slices.Concat(deck[:cardsShown], []string{"…"}, deck[len(deck)-cardsShown:]), ",")
	}
	if len(rounds) > shortGame {
		rounds = slices.Concat(rounds[:edge], []string{"⋮"}, rounds[len(rounds)-edge:])
	}
	summary := v.Say("cards.summary", "cards", deal.Size(), "hand", deal.Size()/3, "sum", deal.Size()+1,
		"spent", deal.Coins()-run.Coins(), "coins", deal.Coins())
	e.Steps = chat.Lines(summary, chat.Lines(rounds...), ending(v, run))
}

func working(v *locale.Voice, deal cards.Game, run *cards.Run, rounds []string) string {
	return chat.Lines(opening(v, deal), chat.Lines(rounds...), ending(v, run))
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

func roundLines(v *locale.Voice, run *cards.Run) []string {
	steps := run.Steps()
	lines := make([]string, len(steps))
	for i, step := range steps {
		key := "cards.round"
		if step.Played == (cards.Pair{}) {
			key = "cards.round.stuck"
		}
		lines[i] = v.Say(key, "round", i+1, "drawn", cardList(step.Drawn[:]), "kept", kept(v, step.Drawn, step.Choice),
			"coins", step.Coins, "pair", pairText(step.Played))
	}
	return lines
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

func (in input) Refute(v *locale.Voice, wrong puzzle.Answer) string {
	claimed, _ := strconv.Atoi(string(wrong))
	best, reason := cards.Solve(in.Game).Round(), "cards.wrong.low"
	if claimed > best {
		reason = "cards.wrong.high"
	}
	return v.Say(reason, "round", best)
}
