package cards

import (
	"iter"
	"slices"

	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/chat/format"
	"github.com/starshot/starshot/bot/internal/chat/locale"
	"github.com/starshot/starshot/bot/internal/puzzle/lesson"
	"github.com/starshot/starshot/bot/internal/puzzles/cards/timeline"
	"github.com/starshot/starshot/games/cards"
)

// shortDeck is the largest whose first hand is listed.
const shortDeck = 72

func (g game) explain(v *locale.Voice, in input) lesson.Working {
	deal := in.deal()
	run := cards.Solve(deal)
	working := lesson.Working{
		Opening: opening(v, deal),
		Steps: lesson.Then(
			lesson.Lines(v.Say("cards.plan")),
			lesson.Each(cards.Plan(deal), func(i int, turn cards.Turn) string { return turnLine(v, i+1, turn) }),
			lesson.Lines(v.Say("cards.replay")),
			roundLines(v, deal, run)),
		Why: ending(v, run),
	}
	if deal.Size() > shortDeck {
		working.Opening = v.Say("cards.summary", "cards", deal.Size(), "hand", deal.Size()/3, "sum", deal.Size()+1,
			"spent", deal.Coins()-run.Coins(), "coins", deal.Coins())
	}
	working.Opening += " " + v.Say("cards.prices")
	if deal.Size() <= timeline.MaxCards {
		working.Figure = &lesson.Figure{
			Key: v.Say("cards.key"), Alt: v.Say("cards.alt", "deal", deal, "round", run.Round()),
			Draw: func() ([]byte, error) { return g.drawer.Run(deal, run) },
		}
	}
	return working
}

func turnLine(v *locale.Voice, round int, turn cards.Turn) string {
	key := [...]string{"cards.turn.free", "cards.turn.one", "cards.turn.two"}[turn.Price]
	if turn.Played == (cards.Pair{}) {
		key = "cards.turn.stuck"
	}
	return v.Say(key, "round", round, "drawn", cardList(turn.Drawn[:]), "pair", pairText(turn.Played), "coins", turn.Coins)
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
	return lesson.Each(run.Steps(), func(i int, step cards.Step) string {
		key := "cards.round"
		if step.Played == (cards.Pair{}) {
			key = "cards.round.stuck"
		}
		price := 0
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

func refute(v *locale.Voice, in input, wrong int) string {
	best := solve(in)
	if wrong > best {
		return v.Say("cards.wrong.high", "round", best)
	}
	return v.Say("cards.wrong.low", "round", best)
}
