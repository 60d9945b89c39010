package calc

import (
	"context"
	"errors"
	"slices"
	"strings"

	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/chat/locale"
	"github.com/starshot/starshot/bot/internal/puzzle"
	"github.com/starshot/starshot/bot/internal/puzzle/paste"
	"github.com/starshot/starshot/games"
)

// remarkMark parts a suggestion's input from what the bot says of it.
// The client may submit the whole label in place of the value.
const remarkMark = " // "

func (c calculator) suggest(_ context.Context, r *chat.Request) (chat.Reply, error) {
	input := c.withoutRemark(r.Voice, strings.TrimSpace(chat.Plain(r.Options[inputOption])))
	var choices []chat.Choice
	if input == "" {
		for _, example := range c.puzzle.Examples {
			label := example.Input + remarkMark + r.Say("suggest.example")
			choices = append(choices, chat.Choice{Label: label, Value: example.Input})
		}
	} else if chat.Length(input) <= chat.MaxChoice {
		choices = []chat.Choice{{Label: c.label(r.Voice, input), Value: input}}
	}
	return chat.Reply{Choices: choices}, nil
}

func (c calculator) label(v *locale.Voice, input string) string {
	if chat.Length(input+remarkMark) >= chat.MaxChoice {
		return input
	}
	cases, err := c.puzzle.Find(paste.New(input))
	bad, _ := errors.AsType[*games.InputError](err)
	if i := slices.IndexFunc(cases, func(found puzzle.Case) bool { return found.Err != nil }); i >= 0 {
		bad = cases[i].Err
	}
	remark := v.Say("suggest.fine")
	if bad != nil {
		remark = puzzle.PlainCause(v, bad)
	} else if len(cases) > 1 {
		remark = v.Say("suggest.several", "count", len(cases))
	}
	label := input + remarkMark + remark
	if chat.Length(label) > chat.MaxChoice {
		return chat.Clip(label, chat.MaxChoice-1) + "…"
	}
	return label
}

// withoutRemark takes off what autocomplete appended, whose numbers are no part of the input.
func (c calculator) withoutRemark(v *locale.Voice, text string) string {
	if chat.Length(text) > chat.MaxChoice {
		return text
	}
	for end := range len(text) {
		if strings.HasPrefix(text[end:], remarkMark) && c.label(v, text[:end]) == text {
			return text[:end]
		}
	}
	return text
}
