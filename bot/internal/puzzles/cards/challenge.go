package cards

import (
	"fmt"
	"math/rand/v2"
	"slices"

	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/chat/locale"
	"github.com/starshot/starshot/bot/internal/puzzle/playable"
	"github.com/starshot/starshot/games"
	"github.com/starshot/starshot/games/cards"
)

// A try is a choice for each round. A move is round*roundSize plus a choice or
// undo, so that a double press does not play two rounds.
const (
	undo      = games.Move(cards.Both) + 1
	roundSize = 8
)

type challenge struct{ cards.Game }

func (game) NewChallenge(random *rand.Rand) playable.Challenge {
	return challenge{cards.NewPuzzle(random)}
}

func (game) LoadChallenge(data []byte) (playable.Challenge, error) {
	loaded, err := cards.LoadGame(data)
	return challenge{loaded}, err
}

func (p challenge) replay(try playable.Try) *cards.Run {
	run := p.Start()
	for _, move := range try {
		run.Choose(cards.Choice(move))
	}
	return run
}

func (p challenge) Brief(v *locale.Voice, draft playable.Try) string {
	run := p.replay(draft)
	steps := run.Steps()
	var rows []string
	for round := 1; round < p.LastRound(); round++ {
		row := fmt.Sprintf("%d |", round)
		for i, card := range p.Draw(round) {
			if round <= len(steps) && steps[round-1].Choice.Keeps(i) {
				row += fmt.Sprintf("[%2d]", card)
			} else {
				row += fmt.Sprintf(" %2d ", card)
			}
		}
		if round <= len(steps) {
			row += "| " + pairText(steps[round-1].Played)
		} else if round == run.Round() {
			row += "<--"
		}
		rows = append(rows, row)
	}
	return v.Say("cards.puzzle", "best", cards.Solve(p.Game).Round(), "sum", p.Size()+1, "deck", chat.Block(rows...),
		"round", run.Round(), "coins", run.Coins(), "pairs", pairList(run.Ready()), "singles", cardList(run.Singles()))
}

func (p challenge) Controls(v *locale.Voice, draft playable.Try) ([]playable.Menu, []playable.Action) {
	run := p.replay(draft)
	actions := choices(v, p.Draw(run.Round()))
	for i := range actions {
		actions[i].Disabled = !run.Allows(cards.Choice(actions[i].Move))
	}
	actions = append(actions, playable.Action{
		Verb: playable.Pick, Move: undo, Label: v.Say("cards.puzzle.undo"), Disabled: len(draft) == 0,
	})
	for i := range actions {
		actions[i].Move += games.Move(run.Round() * roundSize)
	}
	return nil, actions
}

func (p challenge) Enter(draft playable.Try, move games.Move) (playable.Try, bool, error) {
	run, choice := p.replay(draft), move%roundSize
	switch {
	case move/roundSize != games.Move(run.Round()):
		return draft, false, nil
	case choice == undo:
		return draft[:max(len(draft)-1, 0)], false, nil
	case !run.Choose(cards.Choice(choice)):
		return nil, false, chat.Refuse("cards.illegal")
	}
	return append(slices.Clone(draft), choice), run.Over(), nil
}

func (p challenge) IsSolvedBy(try playable.Try) bool {
	return p.replay(try).Round() == cards.Solve(p.Game).Round()
}

func (p challenge) IsNear(failed playable.Try) bool {
	return p.replay(failed).Round() == cards.Solve(p.Game).Round()-1
}

func (challenge) NearMeans(v *locale.Voice) string { return v.Say("cards.puzzle.near") }

func (challenge) NextDraft(playable.Try) playable.Try { return nil }

func (p challenge) Describe(v *locale.Voice, try playable.Try) string {
	run, key := p.replay(try), "cards.puzzle.try.stuck"
	if p.IsSolvedBy(try) {
		key = "cards.puzzle.try"
	}
	return v.Say(key, "round", run.Round(), "coins", run.Coins(), "kept", cardList(keptCards(run.Steps()...)))
}

func (p challenge) Solution(v *locale.Voice) string {
	run := cards.Solve(p.Game)
	return chat.Lines(opening(v, p.Game), chat.Lines(slices.Collect(roundLines(v, p.Game, run))...), ending(v, run))
}
