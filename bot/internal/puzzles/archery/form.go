package archery

import (
	"strings"

	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/chat/format"
	"github.com/starshot/starshot/bot/internal/chat/locale"
	"github.com/starshot/starshot/games"
	"github.com/starshot/starshot/games/archery"
)

// formLength is short enough for a mistyped volley to travel in the control that reopens its form.
const formLength = 50

// form shows one volley in each of the ways to type it.
func form(v *locale.Voice, arrows int, label string) chat.Form {
	volley := []int{10, 10, 9, 8, 7, 6, 6, 5, 4, 3}[:arrows]
	example := format.Numbers(volley, " ")
	times := strings.NewReplacer("10 10", "10x2", "6 6", "6x2").Replace(example)
	return chat.Form{Title: v.Say("archery.form.title", "arrows", arrows), Label: label, MaxLength: formLength,
		Placeholder: v.Say("archery.form.placeholder", "example", example, "times", times, "run", format.Numbers(volley, ""))}
}

func (m match) Form(v *locale.Voice) chat.Form {
	return form(v, m.arrows(), v.Say("archery.form.label", "arrows", m.arrows()))
}

func (m match) ReadMove(text string) (games.Move, error) {
	volley, err := archery.ParseRings(text, m.arrows())
	return volley.Move(), err
}
