package archery

import (
	"strconv"
	"strings"

	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/chat/locale"
	"github.com/starshot/starshot/bot/internal/puzzle"
	"github.com/starshot/starshot/games"
	"github.com/starshot/starshot/games/archery"
)

// ringKeys are the pad's. A key's Move is its ring's value.
func ringKeys() []puzzle.Action {
	keys := make([]puzzle.Action, archery.Rings)
	for i := range keys {
		keys[i] = puzzle.Action{Verb: puzzle.Pick, Move: games.Move(archery.Value(i)), Label: strconv.Itoa(archery.Value(i)), Quiet: true}
	}
	return keys
}

func (match) Keys() []puzzle.Action { return ringKeys() }

func (match) Shortcuts(v *locale.Voice) []puzzle.Action {
	random := atRandom(v)
	random.Quiet = true
	return []puzzle.Action{typeIt(v), random}
}

func typeIt(v *locale.Voice) puzzle.Action {
	return puzzle.Action{Verb: puzzle.Type, Label: v.Say("archery.type"), Emoji: "⌨️", Quiet: true}
}

func atRandom(v *locale.Voice) puzzle.Action {
	return puzzle.Action{Verb: puzzle.Random, Label: v.Say("archery.random"), Emoji: "🎲"}
}

func (m match) Compose(keys []games.Move) (move games.Move, missing int, isValid bool) {
	return compose(keys, m.arrows())
}

func compose(keys []games.Move, arrows int) (move games.Move, missing int, isValid bool) {
	var volley archery.Volley
	for shot, ring := range keys {
		if ring < 0 || ring >= archery.Rings || shot == arrows {
			return 0, 0, false
		}
		volley[archery.Value(int(ring))]++
	}
	return volley.Move(), arrows - len(keys), true
}

func (m match) DescribeDraft(v *locale.Voice, keys []games.Move) string {
	return draftText(v, keys, m.arrows())
}

// draftText keeps the arrows in the order of their presses, so that the one to undo is the last.
func draftText(v *locale.Voice, keys []games.Move, count int) string {
	arrows := make([]string, count)
	for i := range arrows {
		if arrows[i] = "_"; i < len(keys) {
			arrows[i] = strconv.Itoa(int(keys[i]))
		}
	}
	key := "archery.draft"
	if len(keys) == len(arrows) {
		key = "archery.draft.whole"
	}
	return v.Say(key, "arrows", chat.Code(strings.Join(arrows, " ")))
}
