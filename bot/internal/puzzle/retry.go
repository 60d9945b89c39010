package puzzle

import (
	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/chat/locale"
)

// Retry answers a mistyped form: it shows the fault and the form's example, and offers the form again through
// the control that reopen makes of the text to fill it with. An error that is not about the text is returned as it is.
func Retry(v *locale.Voice, typist Typist, typed string, err error, reopen func(filled string) chat.Control) (chat.Reply, error) {
	problem, ok := Problem(v, typed, err)
	if !ok {
		return chat.Reply{}, err
	}
	button := chat.Button{Control: reopen(typed), Label: v.Say("form.reopen"), Emoji: "✏️", Primary: true}
	if !button.Control.Fits() {
		button.Control, button.Label = reopen(""), v.Say("form.start_again")
	}
	return chat.Private(chat.Lines(v.Say("form.mistake"), problem, typist.Form(v).Placeholder), chat.Buttons(button)), nil
}
