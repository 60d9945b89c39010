package cards

import (
	"strings"

	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/chat/locale"
	"github.com/starshot/starshot/bot/internal/puzzle"
	"github.com/starshot/starshot/games/cards"
)

// News tells of the card whose loss hurt most.
func (c contest) News(v *locale.Voice, name puzzle.Names) (news string) {
	if c.Round() == 1 {
		return ""
	}
	worst := 0
	for _, sale := range c.Sales(c.Round() - 1) {
		for _, loser := range sale.Claims {
			for _, taker := range sale.Claims {
				if key, sting := upset(taker, loser); sting > worst {
					worst, news = sting, v.Say(key, "taker", name(taker.Seat), "loser", name(loser.Seat), "card", sale.Card)
				}
			}
		}
	}
	return news
}

// upset words one claim's win over another, and says how much it stings: 0 if it is no news.
func upset(taker, loser cards.Claim) (key string, sting int) {
	outbid, costPair := taker.Offer > loser.Offer, loser.Use >= cards.PairsTwin
	switch {
	case !taker.Got || loser.Got || !loser.Use.Helps():
		return "", 0
	case costPair && !taker.Use.Helps():
		return "cards.contest.news.blocked", 4
	case costPair && outbid:
		return "cards.contest.news.grabbed", 3
	case costPair:
		return "cards.contest.news.lot", 2
	case outbid:
		return "cards.contest.news.grabbed", 1
	default:
		return "", 0
	}
}

// Spoils gives a line to each card that somebody got.
func (c contest) Spoils(_ *locale.Voice, name puzzle.Names) string {
	if c.Round() == 1 {
		return ""
	}
	var lines []string
	for _, sale := range c.Sales(c.Round() - 1) {
		var takers []string
		for _, claim := range sale.Claims {
			if claim.Got && claim.Offer == cards.GrabPrice {
				takers = append(takers, markGrab+name(claim.Seat))
			} else if claim.Got {
				takers = append(takers, name(claim.Seat))
			}
		}
		if len(takers) > 0 {
			lines = append(lines, cardList([]int{sale.Card})+" → "+strings.Join(takers, ", "))
		}
	}
	return chat.Lines(lines...)
}

func (contest) Margins() (narrow, rout int) { return 1, 3 }
