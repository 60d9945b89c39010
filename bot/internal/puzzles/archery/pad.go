package archery

import (
	"slices"
	"strconv"
	"strings"

	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/chat/locale"
	"github.com/starshot/starshot/bot/internal/puzzle/playable"
	"github.com/starshot/starshot/games"
	"github.com/starshot/starshot/games/archery"
)

func (match) Shortcuts(v *locale.Voice) []playable.Action {
	random := atRandom(v)
	random.Quiet = true
	return []playable.Action{typeIt(v), random}
}

func typeIt(v *locale.Voice) playable.Action {
	return playable.Action{Verb: playable.Type, Label: v.Say("archery.type"), Emoji: "⌨️", Quiet: true}
}

func atRandom(v *locale.Voice) playable.Action {
	return playable.Action{Verb: playable.Random, Label: v.Say("archery.random"), Emoji: "🎲"}
}

// volleyPad is the pad for a volley of so many arrows. A key's Move is its ring's value.
type volleyPad int

// Keys lacks ring 0, which is never the only best place for an arrow.
func (volleyPad) Keys() []playable.Action {
	keys := make([]playable.Action, archery.Rings-1)
	for i := range keys {
		ring := archery.Value(i)
		keys[i] = playable.Action{Verb: playable.Key, Move: games.Move(ring), Label: strconv.Itoa(ring), Quiet: true}
	}
	return keys
}

func (arrows volleyPad) Compose(keys []games.Move) (move games.Move, missing int, isValid bool) {
	var volley archery.Volley
	for shot, ring := range keys {
		if ring < 0 || ring >= archery.Rings || shot == int(arrows) {
			return 0, 0, false
		}
		volley[archery.Value(int(ring))]++
	}
	return volley.Move(), int(arrows) - len(keys), true
}

// DescribeDraft keeps the arrows in the order of their presses, so that the one to undo is the last.
func (arrows volleyPad) DescribeDraft(v *locale.Voice, keys []games.Move) string {
	shots := slices.Repeat([]string{"_"}, int(arrows))
	for i, ring := range keys {
		shots[i] = strconv.Itoa(int(ring))
	}
	key := "archery.draft"
	if len(keys) == len(shots) {
		key = "archery.draft.whole"
	}
	return v.Say(key, "arrows", chat.Code(strings.Join(shots, " ")))
}

func (m match) Keys() []playable.Action { return volleyPad(m.arrows()).Keys() }

func (m match) Compose(keys []games.Move) (games.Move, int, bool) {
	return volleyPad(m.arrows()).Compose(keys)
}

func (m match) DescribeDraft(v *locale.Voice, keys []games.Move) string {
	return volleyPad(m.arrows()).DescribeDraft(v, keys)
}

// Presets start a draft from the seat's last volley, or finish one with an arrow in each of the highest rings it lacks.
func (m match) Presets(v *locale.Voice, seat int, draft []games.Move) (presets []playable.Action) {
	if end := m.lastEnd(); end != nil {
		presets = append(presets, playable.Action{
			Verb: playable.Fill, Move: end[seat].Move(), Label: v.Say("archery.repeat"), Emoji: "🔁", Quiet: true,
		})
	}
	move, missing, _ := m.Compose(draft)
	volley := archery.VolleyOf(move)
	for i := range volley {
		if volley[i] == 0 && volley.Arrows() < m.arrows() {
			volley[i] = 1
		}
	}
	return append(presets, playable.Action{
		Verb: playable.Fill, Move: volley.Move(), Label: v.Say("archery.spread"), Quiet: true, Disabled: missing == 0,
	})
}

// KeysOf puts the highest ring first, so that Undo takes the lowest back.
func (match) KeysOf(move games.Move) (keys []games.Move) {
	for i, arrows := range archery.VolleyOf(move) {
		keys = append(keys, slices.Repeat([]games.Move{games.Move(archery.Value(i))}, max(arrows, 0))...)
	}
	return keys
}
