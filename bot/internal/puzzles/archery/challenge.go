package archery

import (
	"math/rand/v2"
	"slices"

	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/chat/locale"
	"github.com/starshot/starshot/bot/internal/puzzle"
	"github.com/starshot/starshot/games"
	"github.com/starshot/starshot/games/archery"
)

// nearGap is how far a near try's margin may fall short of the widest.
const nearGap = 3

// The pad's moves are negative, which no volley is. Posted messages hold these values.
const (
	undo games.Move = -1 - iota
	fire
	ringZero // each higher ring is one less
)

// A try at this puzzle is one volley, and its draft is the rings pressed so far.
type challenge struct{ archery.Puzzle }

func (game) NewChallenge(random *rand.Rand) puzzle.Challenge {
	return challenge{archery.NewPuzzle(random)}
}

func (game) LoadChallenge(data []byte) (puzzle.Challenge, error) {
	loaded, err := archery.LoadPuzzle(data)
	return challenge{loaded}, err
}

func (p challenge) Brief(v *locale.Voice, draft puzzle.Try) string {
	arrows := p.Apeach().Arrows()
	return chat.Paragraphs(v.Say("archery.puzzle", "arrows", arrows, "apeach", chat.Block(rings(p.Apeach()))), draftText(v, draft, arrows))
}

func (p challenge) Controls(v *locale.Voice, draft puzzle.Try) ([]puzzle.Menu, []puzzle.Action) {
	keys, isWhole := ringKeys(), len(draft) == p.Apeach().Arrows()
	for i := range keys {
		keys[i].Move, keys[i].Disabled = ringZero-keys[i].Move, isWhole
	}
	return nil, append(keys,
		puzzle.Action{Verb: puzzle.Pick, Move: undo, Label: v.Say("table.button.undo"), Emoji: "↩️", Disabled: len(draft) == 0, Quiet: true},
		puzzle.Action{Verb: puzzle.Pick, Move: fire, Label: v.Say("archery.fire"), Disabled: !isWhole}, typeIt(v))
}

func (p challenge) Form(v *locale.Voice) chat.Form {
	return form(v, p.Apeach().Arrows(), v.Say("archery.puzzle.label", "apeach", rings(p.Apeach())))
}

func (p challenge) ReadMove(text string) (games.Move, error) {
	volley, err := archery.ParseRings(text, p.Apeach().Arrows())
	return volley.Move(), err
}

func (p challenge) Enter(draft puzzle.Try, move games.Move) (puzzle.Try, bool, error) {
	switch volley, missing, _ := compose(draft, p.Apeach().Arrows()); {
	case move == undo:
		return draft[:max(len(draft)-1, 0)], false, nil
	case move == fire && missing == 0:
		move = volley
	case move < 0:
		longer := append(slices.Clip(draft), ringZero-move)
		if _, _, isValid := compose(longer, p.Apeach().Arrows()); isValid {
			return longer, false, nil
		}
		return draft, false, nil
	}
	if volley := archery.VolleyOf(move); volley.Move() != move || volley.Arrows() != p.Apeach().Arrows() {
		return nil, false, chat.ErrUnknownControl
	}
	return puzzle.Try{move}, true, nil
}

func (p challenge) IsSolvedBy(try puzzle.Try) bool {
	return archery.Score(p.Apeach(), archery.VolleyOf(try[0])).Margin() == p.Margin()
}

func (p challenge) IsNear(failed puzzle.Try) bool {
	return archery.Score(p.Apeach(), archery.VolleyOf(failed[0])).Margin() >= p.Margin()-nearGap
}

func (challenge) NearMeans(v *locale.Voice) string {
	return v.Say("archery.puzzle.near", "gap", nearGap)
}

func (challenge) NextDraft(puzzle.Try) puzzle.Try { return nil }

func (p challenge) Describe(v *locale.Voice, try puzzle.Try) string {
	ryan, key := archery.VolleyOf(try[0]), "archery.puzzle.narrow"
	if p.IsSolvedBy(try) {
		key = "archery.puzzle.widest"
	}
	return v.Say(key, append(scores(archery.Score(p.Apeach(), ryan)), "shot", chat.Code(rings(ryan)))...)
}

func (p challenge) Solution(v *locale.Voice) string {
	ryan, _ := archery.Solve(p.Apeach())
	return chat.Lines(v.Say("archery.puzzle.solution", "volley", chat.Code(rings(ryan))), working(v, p.Apeach(), ryan), topDown(v, p.Apeach(), ryan))
}
