package puzzle

import (
	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/chat/locale"
)

// MistakeName names one of a coach's mistakes.
func MistakeName(v *locale.Voice, mistake string) string {
	return v.Say("mistake." + mistake + ".name")
}

// Diagnosis names the mistakes that fit, with the remedy if there is only one. It is "" if none does.
func Diagnosis(v *locale.Voice, mistakes []string) string {
	switch len(mistakes) {
	case 0:
		return ""
	case 1:
		return v.Say("diagnosis.one", "name", MistakeName(v, mistakes[0]), "remedy", v.Say("mistake."+mistakes[0]+".remedy"))
	}
	lines := []string{v.Say("diagnosis.several")}
	for _, mistake := range mistakes {
		lines = append(lines, "- "+MistakeName(v, mistake))
	}
	return chat.Lines(lines...)
}
