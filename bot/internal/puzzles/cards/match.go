package cards

import (
	"slices"
	"strings"

	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/chat/format"
	"github.com/starshot/starshot/bot/internal/chat/locale"
	"github.com/starshot/starshot/bot/internal/puzzle/playable"
	"github.com/starshot/starshot/games"
	"github.com/starshot/starshot/games/cards"
)

// match is a table at which nobody competes for a card. Stored ones are played out, but none is dealt.
type match struct{ *cards.Match }

func (m match) drawn() [2]int { return m.Game().Draw(m.Round()) }

func (m match) Stage(v *locale.Voice) string {
	return v.Say("cards.stage", "round", m.Round(), "of", m.Game().LastRound())
}

func (m match) Line(v *locale.Voice, seat int, over bool) (score, detail string) {
	run := m.Run(seat)
	if steps := run.Steps(); len(steps) > 0 {
		last, key := steps[len(steps)-1], "cards.last"
		if run.Stuck() {
			key = "cards.last.stuck"
		} else if run.Over() {
			key = "cards.last.emptied"
		}
		detail = v.Say(key, "did", deed(v, last), "pair", pairText(last.Played))
	}
	if over || m.Turn(seat) == games.Done {
		return v.Say("cards.line.ended", "round", run.Round(), "coins", run.Coins()), detail
	}
	key, ready := "cards.line", len(run.Ready())
	if ready == 0 {
		key = "cards.line.no_pair"
	}
	score = v.Say(key, "coins", run.Coins(), "count", ready)
	drawn := m.drawn()
	if completing := slices.DeleteFunc(drawn[:], func(card int) bool {
		return !run.Completes(card)
	}); len(completing) > 0 {
		score += v.Say("cards.line.completes", "cards", format.Numbers(completing, ", "), "count", len(completing))
	}
	return score, detail
}

func deed(v *locale.Voice, step cards.Step) string {
	switch {
	case step.Choice != cards.Neither:
		return v.Say("cards.did.kept", "cards", format.Numbers(keptCards(step), ", "))
	case step.Coins == 0:
		return v.Say("cards.did.broke")
	default:
		return v.Say("cards.did.neither")
	}
}

func keptCards(steps ...cards.Step) (all []int) {
	for _, step := range steps {
		for i, card := range step.Drawn {
			if step.Choice.Keeps(i) {
				all = append(all, card)
			}
		}
	}
	return all
}

func (m match) Prompt(v *locale.Voice, _ playable.Names) string {
	deal, drawn := m.Game(), m.drawn()
	var lines []string
	if m.Round() == 1 {
		lines = append(lines, opening(v, deal))
	}
	lines = append(lines, v.Say("cards.prompt"))
	for i, card := range drawn {
		key := "cards.drawn.to_come"
		if deal.Partner(card) == drawn[1-i] {
			key = "cards.drawn.together"
		} else if deal.PartnerSeen(card, m.Round()) {
			key = "cards.drawn.seen"
		}
		lines = append(lines, v.Say(key, "card", card, "partner", deal.Partner(card)))
	}
	return chat.Lines(lines...)
}

func (m match) Epilogue(v *locale.Voice) string {
	return v.Say("cards.best_possible", "round", cards.Solve(m.Game()).Round())
}

// choices is the four buttons, in the order shown.
func choices(v *locale.Voice, drawn [2]int) (actions []playable.Action) {
	for _, choice := range []cards.Choice{cards.First, cards.Second, cards.Both, cards.Neither} {
		actions = append(actions, playable.Action{
			Verb: playable.Pick, Move: games.Move(choice), Label: choiceName(v, drawn, choice),
		})
	}
	return actions
}

func choiceName(v *locale.Voice, drawn [2]int, choice cards.Choice) string {
	switch choice {
	case cards.Neither:
		return v.Say("cards.choice.neither")
	case cards.Both:
		return v.Say("cards.choice.both")
	default:
		return v.Say("cards.choice.one", "card", drawn[choice-cards.First])
	}
}

func (m match) Actions(v *locale.Voice) []playable.Action { return choices(v, m.drawn()) }

func (m match) Describe(v *locale.Voice, move games.Move) string {
	return choiceName(v, m.drawn(), cards.Choice(move))
}

func pairList(pairs []cards.Pair) string {
	if len(pairs) == 0 {
		return "–"
	}
	texts := make([]string, len(pairs))
	for i, pair := range pairs {
		texts[i] = pairText(pair)
	}
	return strings.Join(texts, ", ")
}

func (m match) Hand(v *locale.Voice, seat int) string {
	deal, run := m.Game(), m.Run(seat)
	var waiting, wanted, dead []int
	for _, card := range run.Singles() {
		if deal.PartnerSeen(card, min(m.Round(), deal.LastRound())-1) {
			dead = append(dead, card)
		} else {
			waiting, wanted = append(waiting, card), append(wanted, deal.Partner(card))
		}
	}
	return v.Say("cards.hand", "coins", run.Coins(), "pairs", pairList(run.Ready()),
		"waiting", cardList(waiting), "wanted", cardList(wanted), "dead", cardList(dead))
}

func (match) Picture(*locale.Voice, []int) *chat.Picture { return nil }

func (m match) Review(v *locale.Voice, seat int) string {
	deal, run := m.Game(), m.Run(seat)
	reached := v.Say("cards.review.reached", "round", run.Round(), "best", cards.Solve(deal).Round())
	hindsight := chat.Small(v.Say("cards.review.hindsight"))
	slip, slipped := run.FirstSlip()
	if !slipped {
		return chat.Paragraphs(v.Say("cards.review.perfect"), reached, hindsight)
	}
	better := slip.Better.Steps()[slip.Round-1]
	lead := v.Say("cards.review.lead", "round", slip.Round, "left", slip.Left,
		"made", choiceName(v, better.Drawn, slip.Made), "better", choiceName(v, better.Drawn, better.Choice))
	line := chat.Lines(v.Say("cards.review.line"),
		chat.Lines(slices.Collect(roundLines(v, m.Game(), slip.Better))[slip.Round-1:]...), ending(v, slip.Better))
	return chat.Paragraphs(chat.Lines(lead, reached), line, hindsight)
}
