package cards

import (
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/chat/format"
	"github.com/starshot/starshot/bot/internal/chat/locale"
	"github.com/starshot/starshot/bot/internal/puzzle/playable"
	"github.com/starshot/starshot/games"
	"github.com/starshot/starshot/games/cards"
)

const markGrab = "✊"

type contest struct{ *cards.Contest }

func (game) RoundFactor() int { return 1 }

func (game) NewMatch(terms playable.Terms, random *rand.Rand) playable.Match {
	if terms.IsSlow {
		return contest{cards.NewShortContest(terms.Seats, random)}
	}
	return contest{cards.NewContest(terms.Seats, random)}
}

// LoadMatch also reads tables that were dealt as a cards.Match, so that they finish and review.
func (game) LoadMatch(data []byte) (playable.Match, error) {
	if loaded, err := cards.LoadContest(data); err == nil {
		return contest{loaded}, nil
	}
	loaded, err := cards.LoadMatch(data)
	return match{loaded}, err
}

// SetsNoBest keeps a count of pairs out of the stored bests, which are rounds reached.
func (contest) SetsNoBest() {}

func (c contest) Stage(v *locale.Voice) string {
	return v.Say("cards.stage", "round", min(c.Round(), c.Rounds()), "of", c.Rounds())
}

// Score counts the pairs in hand too, which are as good as played. Coins break a tie only at the end:
// before that, having more of them only means having bought less.
func (c contest) Score(seat int) games.Score {
	if c.Round() > c.Rounds() {
		return c.Contest.Score(seat)
	}
	return games.Score{Points: c.Secured(seat)}
}

func (c contest) coins(seat int) int { return c.Contest.Score(seat).TieBreak }

func (c contest) Line(v *locale.Voice, seat int, over bool) (score, detail string) {
	score = v.Say("cards.contest.pairs", "count", c.Secured(seat)) + " · " +
		v.Say("cards.contest.coins", "count", c.coins(seat))
	if over || c.Turn(seat) == games.Done {
		return score, ""
	}
	return score, c.lastRound(v, seat)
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
	return strings.TrimSpace(text)
}

// Prompt gives no count of copies in the first round, since people may still be joining a relaxed table.
func (c contest) Prompt(v *locale.Voice, name playable.Names) string {
	opening := v.Say("cards.contest.sale", "count", c.Copies())
	if c.Round() == 1 {
		hand := cardList(slices.Sorted(slices.Values(c.Game().Hand())))
		opening = v.Say("cards.contest.opening", "hand", hand, "sum", c.Game().Size()+1)
	}
	offers := []string{c.offer(v, name, 0), c.offer(v, name, 1)}
	return chat.Lines(opening, chat.Lines(slices.Compact(offers)...), v.Say("cards.contest.prices"))
}

// offer says whom a drawn card can help, and how. Two that are a pair together get the same line.
func (c contest) offer(v *locale.Voice, name playable.Names, index int) string {
	best, present := cards.NoUse, 0
	var completes []int
	for seat := range c.Seats() {
		use := c.Use(seat, index)
		best = max(best, use)
		if use == cards.PairsNow {
			completes = append(completes, seat)
		}
		if c.Turn(seat) != games.Done {
			present++
		}
	}
	drawn := c.Drawn()
	card, partner := drawn[index], c.Game().Partner(drawn[index])
	switch {
	case best == cards.PairsTwin:
		return v.Say("cards.contest.offer.twin", "card", drawn[0], "partner", drawn[1])
	case best == cards.PairsLater:
		return v.Say("cards.contest.offer.later", "card", card, "partner", partner)
	case best != cards.PairsNow:
		return v.Say("cards.contest.offer.none", "card", card)
	case len(completes) == present:
		return v.Say("cards.contest.offer.all", "card", card, "partner", partner)
	}
	return v.Say("cards.contest.offer.some", "card", card, "partner", partner, "names", name.Of(completes))
}

func (contest) Epilogue(*locale.Voice) string { return "" }

func (c contest) Actions(v *locale.Voice) []playable.Action {
	actions := choices(v, c.Drawn())
	for _, bid := range []cards.Bid{cards.GrabFirst, cards.GrabSecond} {
		actions = append(actions, playable.Action{
			Verb: playable.Pick, Move: games.Move(bid), Label: bidName(v, c.Drawn(), bid), Emoji: markGrab,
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
