package cards

import (
	"cmp"
	"math"
	"slices"

	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/chat/locale"
	"github.com/starshot/starshot/games/cards"
)

// clearLoss is a loss of winning chance too large to be the noise of the estimate.
const clearLoss = 0.07

func loss(verdict cards.Verdict) float64 { return verdict.BestChance - verdict.MadeChance }

func percent(chance float64) int { return int(math.Round(100 * chance)) }

func (c contest) Review(v *locale.Voice, seat int) string {
	slips := slices.DeleteFunc(c.Verdicts(seat), func(verdict cards.Verdict) bool { return loss(verdict) < clearLoss })
	lines := []string{v.Say("cards.contest.review.sound")}
	if len(slips) > 0 {
		worst := slices.MaxFunc(slips, func(a, b cards.Verdict) int { return cmp.Compare(loss(a), loss(b)) })
		lines[0] = v.Say("cards.contest.review.lead", "round", worst.Round,
			"better", bidName(v, c.Game().Draw(worst.Round), worst.Best))
	}
	for _, slip := range slips {
		drawn := c.Game().Draw(slip.Round)
		lines = append(lines, v.Say("cards.contest.review.slip", "round", slip.Round,
			"made", bidName(v, drawn, slip.Made), "chance", percent(slip.MadeChance),
			"better", bidName(v, drawn, slip.Best), "best", percent(slip.BestChance)))
	}
	return chat.Paragraphs(chat.Lines(lines...), c.luck(v, seat), chat.Small(v.Say("cards.contest.review.assumes")))
}

// luck says how the lots fell for a seat, or "" if it drew none.
func (c contest) luck(v *locale.Voice, seat int) string {
	drawn, won := 0, 0
	for round := 1; round < c.Round(); round++ {
		for _, sale := range c.Sales(round) {
			for _, claim := range sale.Claims {
				if claim.Seat != seat || !claim.ByLot {
					continue
				}
				drawn++
				if claim.Got {
					won++
				}
			}
		}
	}
	if drawn == 0 {
		return ""
	}
	return v.Say("cards.contest.review.lots", "won", won, "count", drawn)
}
