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

// Mistake is one way to go wrong, in a Def. Its words are under "mistake.PUZZLE.NAME".
type Mistake[In any] struct {
	name                   string
	variants               []func(In) coach.Result
	isAccepted, needsScale bool
}

// Wrong makes a Mistake of the ways in which people write it, the commonest first.
// Each is quick on any valid input, and leaves that input as it is.
func Wrong[In any](name string, variants ...func(In) coach.Result) Mistake[In] {
	return Mistake[In]{name: name, variants: variants}
}

// Accepted marks a mistake that the judge is known to pass.
func (m Mistake[In]) Accepted() Mistake[In] {
	m.isAccepted = true
	return m
}

// AtScale marks a mistake that only inputs past the Quick sizes show, such as being too slow.
func (m Mistake[In]) AtScale() Mistake[In] {
	m.needsScale = true
	return m
}
