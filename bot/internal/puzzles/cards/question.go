package cards

import (
	"math/rand/v2"
	"strings"

	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/chat/locale"
	"github.com/starshot/starshot/bot/internal/puzzle"
	"github.com/starshot/starshot/bot/internal/puzzles/cards/mistakes"
	"github.com/starshot/starshot/games/cards"
)

func question(random *rand.Rand) mistakes.Case {
	const size = 12
	return mistakes.Case{Game: cards.Random(size, puzzle.Between(random, 1, 5), random)}
}

func pose(v *locale.Voice, c mistakes.Case) string {
	var draws []string
	for round := 1; round < c.LastRound(); round++ {
		drawn := c.Draw(round)
		draws = append(draws, cardList(drawn[:]))
	}
	return chat.Lines(v.Say("cards.pose", "hand", cardList(c.Hand()), "coins", c.Coins(), "sum", c.Size()+1),
		strings.Join(draws, " → "))
}
