package puzzle

import (
	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/chat/locale"
	"github.com/starshot/starshot/bot/internal/puzzle/coach"
)

// MistakeName names one of a coach's mistakes.
func MistakeName(v *locale.Voice, mistake string) string {
	return v.Say("mistake." + mistake + ".name")
}

// Diagnosis names the mistakes that fit, with the remedy if there is only one. It is "" if none does.
func Diagnosis(v *locale.Voice, mistakes []coach.Mistake) string {
	const mostNamed = 4
	switch len(mistakes) {
	case 0:
		return ""
	case 1:
		name, accepted := mistakes[0].Name, ""
		if mistakes[0].IsAccepted {
			accepted = v.Say("diagnosis.accepted")
		}
		remedy := v.Say("mistake." + name + ".remedy")
		return chat.Lines(v.Say("diagnosis.one", "name", MistakeName(v, name), "remedy", remedy), accepted)
	}
	lines := []string{v.Say("diagnosis.several")}
	for i, mistake := range mistakes {
		if i == mostNamed {
			return chat.Lines(append(lines, "- …")...)
		}
		line := "- " + MistakeName(v, mistake.Name)
		if mistake.Kind != "" { // no input tells these apart
			line += ": " + v.Say("mistake."+mistake.Name+".remedy")
		}
		lines = append(lines, line)
	}
	return chat.Lines(lines...)
}
