package archery

import (
	"math/rand/v2"

	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/chat/locale"
	"github.com/starshot/starshot/bot/internal/puzzle/playable"
	"github.com/starshot/starshot/games"
	"github.com/starshot/starshot/games/archery"
)

// nearGap is how far a near try's margin may fall short of the widest.
const nearGap = 3

// A try at this puzzle is one volley, and its draft is the rings pressed so far.
type challenge struct {
	archery.Puzzle
	volleyPad
}

func challengeOf(p archery.Puzzle) challenge { return challenge{p, volleyPad(p.Apeach().Arrows())} }

func (game) NewChallenge(random *rand.Rand) playable.Challenge {
	return challengeOf(archery.NewPuzzle(random))
}

func (game) LoadChallenge(data []byte) (playable.Challenge, error) {
	loaded, err := archery.LoadPuzzle(data)
	return challengeOf(loaded), err
}

func (p challenge) Brief(v *locale.Voice, draft playable.Try) string {
	arrows := p.Apeach().Arrows()
	return chat.Paragraphs(v.Say("archery.puzzle", "arrows", arrows, "apeach", chat.Block(rings(p.Apeach()))),
		p.DescribeDraft(v, draft))
}

// Controls has none beside the pad.
func (challenge) Controls(*locale.Voice, playable.Try) ([]playable.Menu, []playable.Action) {
	return nil, nil
}

func (challenge) Shortcuts(v *locale.Voice) []playable.Action { return []playable.Action{typeIt(v)} }

func (p challenge) Form(v *locale.Voice) chat.Form {
	return form(v, p.Apeach().Arrows(), v.Say("archery.puzzle.label", "apeach", rings(p.Apeach())))
}

func (p challenge) ReadMove(text string) (games.Move, error) {
	volley, err := archery.ParseRings(text, p.Apeach().Arrows())
	return volley.Move(), err
}

func (p challenge) Enter(_ playable.Try, move games.Move) (playable.Try, bool, error) {
	if volley := archery.VolleyOf(move); volley.Move() != move || volley.Arrows() != p.Apeach().Arrows() {
		return nil, false, chat.ErrUnknownControl
	}
	return playable.Try{move}, true, nil
}

func (p challenge) IsSolvedBy(try playable.Try) bool {
	return archery.Score(p.Apeach(), archery.VolleyOf(try[0])).Margin() == p.Margin()
}

func (p challenge) IsNear(failed playable.Try) bool {
	return archery.Score(p.Apeach(), archery.VolleyOf(failed[0])).Margin() >= p.Margin()-nearGap
}

func (challenge) NearMeans(v *locale.Voice) string {
	return v.Say("archery.puzzle.near", "gap", nearGap)
}

func (challenge) NextDraft(playable.Try) playable.Try { return nil }

func (p challenge) Describe(v *locale.Voice, try playable.Try) string {
	ryan, key := archery.VolleyOf(try[0]), "archery.puzzle.narrow"
	if p.IsSolvedBy(try) {
		key = "archery.puzzle.widest"
	}
	return v.Say(key, append(scores(archery.Score(p.Apeach(), ryan)), "shot", chat.Code(rings(ryan)))...)
}

func (p challenge) Solution(v *locale.Voice) string {
	ryan, _ := archery.Solve(p.Apeach())
	return chat.Lines(v.Say("archery.puzzle.solution", "volley", chat.Code(rings(ryan))),
		outcome(v, p.Apeach(), ryan), v.Say("archery.columns"), chat.Block(ringRows(p.Apeach(), ryan)...),
		topDown(v, p.Apeach(), ryan))
}
