package chat

import (
	"fmt"
	"regexp"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/bidi"
)

const maxName = 32

// A name stands in a message's text between these marks, with a neutral one to put in its place.
// They are for private use, and Plain takes them out of all that people type.
const nameStart, nameOr, nameEnd = '\ue000', '\ue001', '\ue002'

// CleanName makes a display name safe to store, and no longer than Discord allows.
// It is "" for a name that draws nothing.
func CleanName(name string) string {
	runes := []rune(strings.TrimSpace(Plain(name)))
	name = string(runes[:min(len(runes), maxName)])
	if strings.IndexFunc(name, draws) < 0 {
		return ""
	}
	return name
}

func draws(r rune) bool {
	const blankBraille = '\u2800'
	return r != blankBraille &&
		!unicode.In(r, unicode.Z, unicode.Cf, unicode.M, unicode.Other_Default_Ignorable_Code_Point)
}

// Name writes a person's name for a message's Text. Deliver shows neutral in its place if the name is moderated.
func Name(name, neutral string) string {
	name = Escape(CleanName(name))
	if name == "" {
		return neutral
	}
	if strings.IndexFunc(name, isRightToLeft) >= 0 {
		name = "\u2068" + name + "\u2069" // isolated, so that it does not reorder its line
	}
	return string(nameStart) + name + string(nameOr) + neutral + string(nameEnd)
}

func isRightToLeft(r rune) bool {
	properties, _ := bidi.LookupRune(r)
	return properties.Class() == bidi.R || properties.Class() == bidi.AL || properties.Class() == bidi.AN
}

// Shown returns a text as people will see it, with their own names.
func Shown(text string) string { return withNames(text, false) }

var markedName = regexp.MustCompile(fmt.Sprintf(`(?s)%c(.*?)%c(.*?)%c`, nameStart, nameOr, nameEnd))

func withNames(text string, isNeutral bool) string {
	if isNeutral {
		return markedName.ReplaceAllString(text, "$2")
	}
	return markedName.ReplaceAllString(text, "$1")
}
