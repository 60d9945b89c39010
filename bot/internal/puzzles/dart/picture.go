package dart

import (
	"fmt"
	"strings"

	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/chat/format"
	"github.com/starshot/starshot/bot/internal/chat/locale"
	"github.com/starshot/starshot/games/dart"
)

func (m match) Picture(v *locale.Voice, order []int) *chat.Picture {
	if m.Round() == 1 {
		return nil
	}
	listed, words := make([]dart.Game, len(order)), make([]string, len(order))
	for position, seat := range order {
		throws := m.Game(seat)
		listed[position], words[position] = throws, fmt.Sprintf("%s %s = %d",
			format.Badge(position), spaced(throws), throws.Total())
	}
	return &chat.Picture{
		Name: "dart.png", Key: v.Say("dart.table_key"), Alt: v.Say("dart.table_alt", "games", strings.Join(words, ", ")),
		Draw: func() ([]byte, error) { return m.drawer.Table(listed) },
	}
}
