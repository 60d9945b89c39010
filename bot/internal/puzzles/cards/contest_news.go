package cards

import (
	"slices"
	"strings"

	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/chat/locale"
	"github.com/starshot/starshot/bot/internal/puzzle/playable"
	"github.com/starshot/starshot/games/cards"
)

// News tells of the card whose loss hurt most, and names all who took it, or lost it, in that way.
func (c contest) News(v *locale.Voice, name playable.Names) (news string) {
	if c.Round() == 1 {
		return ""
	}
	worst := 0
	for _, sale := range c.Sales(c.Round() - 1) {
		var takers, losers []int
		for _, loser := range sale.Claims {
			for _, taker := range sale.Claims {
				key, sting := upset(taker, loser)
				if sting > worst {
					worst, takers, losers = sting, []int{}, nil
				}
				if sting == worst && takers != nil {
					takers, losers = with(takers, taker.Seat), with(losers, loser.Seat)
					news = v.Say(key, "taker", name.Of(takers), "loser", name.Of(losers), "card", sale.Card)
				}
			}
		}
	}
	return news
}

func with(seats []int, seat int) []int {
	if slices.Contains(seats, seat) {
		return seats
	}
	return append(seats, seat)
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
func (c contest) Spoils(v *locale.Voice, name playable.Names) string {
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
			lines = append(lines, v.Say("cards.contest.spoils", "card", sale.Card, "names", strings.Join(takers, ", ")))
		}
	}
	return chat.Lines(lines...)
}

func (contest) Margins() (narrow, rout int) { return 1, 3 }
