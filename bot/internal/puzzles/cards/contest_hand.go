package cards

import (
	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/chat/locale"
	"github.com/starshot/starshot/games"
	"github.com/starshot/starshot/games/cards"
)

func (c contest) Hand(v *locale.Voice, seat int) string {
	holding, coins := c.Holding(seat), c.coins(seat)
	lines := []string{v.Say("cards.contest.hand", "count", c.Secured(seat), "coins", coins)}
	if len(holding.Waiting) > 0 {
		lines = append(lines, v.Say("cards.contest.hand.waiting", "cards", cardList(holding.Waiting)))
	}
	if len(holding.Dead) > 0 {
		lines = append(lines, v.Say("cards.contest.hand.dead", "cards", cardList(holding.Dead)))
	}
	switch turn := c.Turn(seat); {
	case turn == games.Done:
	case coins == 0:
		lines = append(lines, v.Say("cards.contest.hand.broke"))
	case turn == games.Forced:
		lines = append(lines, v.Say("cards.contest.hand.idle"))
	default:
		lines = append(lines, c.advice(v, seat)...)
	}
	return chat.Lines(lines...)
}

// advice says what each drawn card that a seat can afford would do for it.
func (c contest) advice(v *locale.Voice, seat int) (lines []string) {
	for index, card := range c.Drawn() {
		partner := c.Game().Partner(card)
		switch c.Use(seat, index) {
		case cards.PairsTwin:
			return []string{v.Say("cards.contest.use.twin", "card", card, "partner", partner)}
		case cards.PairsNow:
			lines = append(lines, v.Say("cards.contest.use.now", "card", card, "partner", partner))
		case cards.PairsLater:
			lines = append(lines, v.Say("cards.contest.use.later", "card", card, "partner", partner))
		case cards.NoUse:
			lines = append(lines, v.Say("cards.contest.use.none", "card", card))
		case cards.TooDear:
		}
	}
	return lines
}
