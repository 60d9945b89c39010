package archery

import (
	"math/rand/v2"
	"slices"

	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/chat/locale"
	"github.com/starshot/starshot/bot/internal/view"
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
type puzzle struct{ archery.Puzzle }

func (game) NewPuzzle(random *rand.Rand) view.Puzzle { return puzzle{archery.NewPuzzle(random)} }

func (game) LoadPuzzle(data []byte) (view.Puzzle, error) {
	loaded, err := archery.LoadPuzzle(data)
	return puzzle{loaded}, err
}

func (p puzzle) Brief(v *locale.Voice, draft view.Try) string {
	arrows := p.Apeach().Arrows()
	return chat.Paragraphs(v.Say("archery.puzzle", "arrows", arrows, "apeach", chat.Block(rings(p.Apeach()))), draftText(v, draft, arrows))
}

func (p puzzle) Controls(v *locale.Voice, draft view.Try) ([]view.Menu, []view.Action) {
	keys, isWhole := ringKeys(), len(draft) == p.Apeach().Arrows()
	for i := range keys {
		keys[i].Move, keys[i].Disabled = ringZero-keys[i].Move, isWhole
	}
	return nil, append(keys,
		view.Action{Verb: view.Pick, Move: undo, Label: v.Say("table.button.undo"), Emoji: "↩️", Disabled: len(draft) == 0, Quiet: true},
		view.Action{Verb: view.Pick, Move: fire, Label: v.Say("archery.fire"), Disabled: !isWhole}, typeIt(v))
}

func (p puzzle) Form(v *locale.Voice) chat.Form {
	return form(v, p.Apeach().Arrows(), v.Say("archery.puzzle.label", "apeach", rings(p.Apeach())))
}

func (p puzzle) ReadMove(text string) (games.Move, error) {
	volley, err := archery.ParseRings(text, p.Apeach().Arrows())
	return volley.Move(), err
}

func (p puzzle) Enter(draft view.Try, move games.Move) (view.Try, bool, error) {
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
	return view.Try{move}, true, nil
}

func (p puzzle) IsSolvedBy(try view.Try) bool {
	return archery.Score(p.Apeach(), archery.VolleyOf(try[0])).Margin() == p.Margin()
}

func (p puzzle) IsNear(failed view.Try) bool {
	return archery.Score(p.Apeach(), archery.VolleyOf(failed[0])).Margin() >= p.Margin()-nearGap
}

func (puzzle) NearMeans(v *locale.Voice) string { return v.Say("archery.puzzle.near", "gap", nearGap) }

func (puzzle) NextDraft(view.Try) view.Try { return nil }

func (p puzzle) Describe(v *locale.Voice, try view.Try) string {
	ryan, key := archery.VolleyOf(try[0]), "archery.puzzle.narrow"
	if p.IsSolvedBy(try) {
		key = "archery.puzzle.widest"
	}
	return v.Say(key, append(scores(archery.Score(p.Apeach(), ryan)), "shot", chat.Code(rings(ryan)))...)
}

func (p puzzle) Solution(v *locale.Voice) string {
	ryan, _ := archery.Solve(p.Apeach())
	return chat.Lines(v.Say("archery.puzzle.solution", "volley", chat.Code(rings(ryan))), working(v, p.Apeach(), ryan), topDown(v, p.Apeach(), ryan))
}
