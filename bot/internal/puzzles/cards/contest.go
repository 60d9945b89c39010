package cards

import (
	"math/rand/v2"
	"slices"

	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/chat/format"
	"github.com/starshot/starshot/bot/internal/chat/locale"
	"github.com/starshot/starshot/bot/internal/puzzle"
	"github.com/starshot/starshot/games"
	"github.com/starshot/starshot/games/cards"
)

// The marks, which the prompt explains.
const markNow, markLater, markGrab = "⭐", "🌱", "✊"

type contest struct{ *cards.Contest }

func (game) RoundFactor() int { return 1 }

func (game) NewMatch(seats int, random *rand.Rand) puzzle.Match {
	return contest{cards.NewContest(seats, random)}
}

// LoadMatch also reads tables that were dealt as a cards.Match, so that they finish and review.
func (game) LoadMatch(data []byte) (puzzle.Match, error) {
	if loaded, err := cards.LoadContest(data); err == nil {
		return contest{loaded}, nil
	}
	loaded, err := cards.LoadMatch(data)
	return match{loaded}, err
}

// SetsNoBest keeps a count of pairs out of the stored bests, which are rounds reached.
func (contest) SetsNoBest() {}

func (c contest) Stage(v *locale.Voice) string {
	return v.Say("cards.stage", "round", min(c.Round(), cards.ContestRounds), "of", cards.ContestRounds)
}

func (c contest) Line(v *locale.Voice, seat int, over bool) (score, detail string) {
	standing := c.Score(seat)
	score = v.Say("cards.contest.line", "count", standing.Points, "coins", standing.TieBreak)
	if over || c.Turn(seat) == games.Done {
		return score, ""
	}
	return score + c.helpful(seat), c.lastRound(v, seat)
}

// helpful marks the drawn cards that can help a seat, and that it can pay for.
func (c contest) helpful(seat int) (marks string) {
	drawn := c.Drawn()
	for index := range drawn {
		card := format.Numbers(drawn[index:index+1], "")
		switch c.Use(seat, index) {
		case cards.PairsTwin:
			return " " + markNow + pairText(drawn)
		case cards.PairsNow:
			marks += " " + markNow + card
		case cards.PairsLater:
			marks += " " + markLater + card
		case cards.TooDear, cards.NoUse:
		}
	}
	return marks
}

func (c contest) lastRound(v *locale.Voice, seat int) string {
	round := c.Round() - 1
	if round == 0 {
		return ""
	}
	var got, missed []int
	for _, sale := range c.Sales(round) {
		for _, claim := range sale.Claims {
			if claim.Seat == seat && claim.Got {
				got = append(got, sale.Card)
			} else if claim.Seat == seat {
				missed = append(missed, sale.Card)
			}
		}
	}
	text := ""
	if len(got) > 0 {
		text += v.Say("cards.contest.last.got", "cards", format.Numbers(got, ", "))
	}
	if len(missed) > 0 {
		text += v.Say("cards.contest.last.missed", "cards", format.Numbers(missed, ", "))
	}
	if c.PlayedPair(round, seat) {
		return text + v.Say("cards.contest.last.pair")
	}
	return text + v.Say("cards.contest.last.no_pair")
}

func (c contest) Prompt(v *locale.Voice) string {
	drawn := c.Drawn()
	prompt := v.Say("cards.contest.prompt", "first", drawn[0], "second", drawn[1], "count", c.Copies())
	if c.Round() > 1 {
		return prompt
	}
	return chat.Lines(v.Say("cards.contest.opening", "hand",
		cardList(slices.Sorted(slices.Values(c.Game().Hand())))), prompt)
}

func (contest) Epilogue(*locale.Voice) string { return "" }

func (c contest) Actions(v *locale.Voice) []puzzle.Action {
	actions := choices(v, c.Drawn())
	for _, bid := range []cards.Bid{cards.GrabFirst, cards.GrabSecond} {
		actions = append(actions, puzzle.Action{
			Verb: puzzle.Pick, Move: games.Move(bid), Label: bidName(v, c.Drawn(), bid), Emoji: markGrab,
		})
	}
	return actions
}

func bidName(v *locale.Voice, drawn [2]int, bid cards.Bid) string {
	if bid >= cards.GrabFirst {
		return v.Say("cards.choice.grab", "card", drawn[bid-cards.GrabFirst])
	}
	return choiceName(v, drawn, cards.Choice(bid))
}

func (c contest) Describe(v *locale.Voice, move games.Move) string {
	return bidName(v, c.Drawn(), cards.Bid(move))
}

func (contest) Picture(*locale.Voice, []int) *chat.Picture { return nil }
