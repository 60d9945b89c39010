package dart

import (
	"math/rand/v2"
	"strconv"
	"strings"

	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/chat/locale"
	"github.com/starshot/starshot/bot/internal/puzzle/playable"
	"github.com/starshot/starshot/games"
	"github.com/starshot/starshot/games/dart"
)

// A try is the three prizes and then the ring. A move sets one of them, as
// slot*slotSize + value, or submits the try.
const (
	ringSlot = dart.Throws
	slotSize = 4
	submit   = (ringSlot + 1) * slotSize
)

type challenge struct{ dart.Puzzle }

func (game) NewChallenge(random *rand.Rand) playable.Challenge {
	return challenge{dart.NewPuzzle(random)}
}

func (game) LoadChallenge(data []byte) (playable.Challenge, error) {
	loaded, err := dart.LoadPuzzle(data)
	return challenge{loaded}, err
}

func slots(try playable.Try) (all [ringSlot + 1]games.Move) {
	copy(all[:], try)
	return all
}

func guessOf(try playable.Try) dart.Guess {
	all := slots(try)
	return dart.Guess{
		Ring: dart.Ring(all[ringSlot]), Prizes: [...]dart.Prize{dart.Prize(all[0]), dart.Prize(all[1]), dart.Prize(all[2])},
	}
}

func (p challenge) Brief(v *locale.Voice, draft playable.Try) string {
	var blanks []string
	for i, throw := range p.Puzzle.Solution() {
		ring := throw.Ring.String()
		if i == p.Hidden() {
			ring = "?"
		}
		blanks = append(blanks, strconv.Itoa(throw.Number)+ring+"_")
	}
	brief := v.Say("dart.puzzle", "sum",
		chat.Block(strings.Join(blanks, " ")+" = "+strconv.Itoa(p.Puzzle.Solution().Total())))
	if len(draft) == 0 {
		return brief
	}
	return chat.Paragraphs(brief, v.Say("dart.puzzle.draft", "throws", chat.Code(p.Fill(guessOf(draft)).String())))
}

func (p challenge) Controls(v *locale.Voice, draft playable.Try) ([]playable.Menu, []playable.Action) {
	chosen := slots(draft)
	menu := func(slot, throw, firstValue int, keys ...string) (m playable.Menu) {
		for i, key := range keys {
			m.Entries = append(m.Entries, playable.Action{Verb: playable.Pick, Move: games.Move(slot*slotSize + firstValue + i),
				Label: v.Say(key, "throw", throw+1), Selected: chosen[slot] == games.Move(firstValue+i)})
		}
		return m
	}
	menus := []playable.Menu{
		menu(ringSlot, p.Hidden(), int(dart.Single), "dart.menu.single", "dart.menu.double", "dart.menu.triple"),
	}
	menus[0].Placeholder = v.Say("dart.menu.ring", "throw", p.Hidden()+1)
	for throw := range dart.Throws {
		menus = append(menus, menu(throw, throw, int(dart.NoPrize), "dart.menu.none", "dart.menu.star", "dart.menu.oops"))
	}
	return menus, []playable.Action{{Verb: playable.Pick, Move: submit, Label: v.Say("dart.menu.submit"), Emoji: "🎯"}}
}

func (challenge) Enter(draft playable.Try, move games.Move) (playable.Try, bool, error) {
	all, slot, value := slots(draft), move/slotSize, move%slotSize
	switch {
	case move == submit && all[ringSlot] == 0:
		return nil, false, chat.Refuse("dart.puzzle.no_ring")
	case move == submit:
		return all[:], true, nil
	case move < 0 || move > submit || slot < ringSlot && value > games.Move(dart.Oops):
		return nil, false, chat.ErrUnknownControl
	}
	all[slot] = value
	return all[:], false, nil
}

func (p challenge) IsSolvedBy(try playable.Try) bool {
	return p.Fill(guessOf(try)).Total() == p.Puzzle.Solution().Total()
}

// IsNear counts wrong blanks. The total is on show already, and a close one may be far from the solution.
func (p challenge) IsNear(failed playable.Try) bool {
	guess, solution, wrong := guessOf(failed), p.Puzzle.Solution(), 0
	if guess.Ring != solution[p.Hidden()].Ring {
		wrong++
	}
	for i, prize := range guess.Prizes {
		if prize != solution[i].Prize {
			wrong++
		}
	}
	return wrong == 1
}

func (challenge) NearMeans(v *locale.Voice) string { return v.Say("dart.puzzle.near") }

// NextDraft keeps the menus as they are, since the next try mostly changes just one.
func (challenge) NextDraft(failed playable.Try) playable.Try { return failed }

func (p challenge) Describe(_ *locale.Voice, try playable.Try) string {
	throws := p.Fill(guessOf(try))
	return chat.Code(throws.String()) + " = **" + strconv.Itoa(throws.Total()) + "**"
}

func (p challenge) Solution(v *locale.Voice) string {
	throws := p.Puzzle.Solution()
	rows, why := working(v, throws)
	return chat.Lines(chat.Code(throws.String())+" = **"+strconv.Itoa(throws.Total())+"**", chat.Block(rows...), why)
}
