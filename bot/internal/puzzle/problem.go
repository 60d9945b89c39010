package puzzle

import (
	"errors"
	"slices"
	"strings"

	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/chat/format"
	"github.com/starshot/starshot/bot/internal/chat/locale"
	"github.com/starshot/starshot/bot/internal/puzzle/paste"
	"github.com/starshot/starshot/bot/internal/puzzle/playable"
	"github.com/starshot/starshot/games"
)

// phoneColumns is the widest code block that a phone shows without wrapping.
const phoneColumns = 28

// PlainCause names what is wrong, where there is no Markdown.
func PlainCause(v *locale.Voice, bad *games.InputError) string {
	return cause(v, bad, func(text string) string { return "“" + chat.Plain(text) + "”" })
}

// Cause names what is wrong, in Markdown.
func Cause(v *locale.Voice, bad *games.InputError) string { return cause(v, bad, chat.Code) }

func cause(v *locale.Voice, bad *games.InputError, quote func(string) string) string {
	text := chat.Clip(bad.Text, 24)
	if text != bad.Text {
		text += "…"
	}
	return v.Say("problem."+string(bad.Kind), "text", quote(text), "got", bad.Got, "count", bad.Got, "want", bad.Want,
		"where", quote(bad.Where), "least", bad.Least, "allowed", quote(bad.Allowed))
}

// Problem shows bad input with a caret under the place, and names the cause.
// It reports false if err is not about the input.
func Problem(v *locale.Voice, input string, err error) (string, bool) {
	bad, ok := errors.AsType[*games.InputError](err)
	if !ok {
		return "", false
	}
	placeless := []games.Kind{
		games.NoInput, games.OnlyHeader, paste.Arguments, paste.AnswerType, paste.TooManyCases,
		paste.TooManyEntries, paste.TooMuchReused,
	}
	if strings.TrimSpace(input) == "" || bad.Where != "" || slices.Contains(placeless, bad.Kind) {
		return Cause(v, bad), true
	}
	return chat.Lines(caret([]rune(chat.Literal(input)), bad.Pos), Cause(v, bad)), true
}

// caret shows the stretch of the input around pos that fits a phone.
func caret(input []rune, pos int) string {
	const behind = 6 // columns kept for what follows pos
	from := pos
	to := pos
	used := 0
	grow := func(edge *int, step, room int) {
		for next := *edge + min(step, 0); next >= 0 && next < len(input) && used+format.RuneColumns(input[next]) <= room &&
			to-from < 2*phoneColumns; next += step {
			used += format.RuneColumns(input[next])
			*edge += step
		}
	}
	grow(&to, 1, behind)
	grow(&from, -1, phoneColumns-2)
	grow(&to, 1, phoneColumns-2)
	before := string(input[from:pos])
	after := string(input[pos:to])
	if from > 0 {
		before = "…" + before
	}
	if to < len(input) {
		after += "…"
	}
	var indent strings.Builder
	for _, r := range before {
		if format.RuneColumns(r) == 2 {
			indent.WriteRune('\u3000') // as wide as Hangul in any font
		} else if format.RuneColumns(r) == 1 {
			indent.WriteByte(' ')
		}
	}
	return chat.Block(before+after, indent.String()+"^")
}

// Retry answers a mistyped form: it shows the fault and the form's example, and offers the form again through
// the control that reopen makes of the text to fill it with. An error that is not about the text is returned as it is.
func Retry(
	v *locale.Voice, typist playable.Typist, typed string, err error, reopen func(filled string) chat.Control,
) (chat.Reply, error) {
	problem, ok := Problem(v, typed, err)
	if !ok {
		return chat.Reply{}, err
	}
	button := chat.Button{Control: reopen(typed), Label: v.Say("form.reopen"), Emoji: "✏️", Primary: true}
	if !button.Control.Fits() {
		button.Control = reopen("")
		button.Label = v.Say("form.start_again")
	}
	return chat.Private(chat.Lines(v.Say("form.mistake"), problem, typist.Form(v).Placeholder), chat.Buttons(button)), nil
}
