package puzzle

import (
	"errors"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/starshot/starshot/bot/internal/chat/locale"
)

// fold keeps of a name only its letters and digits, in lower case.
func fold(name string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return unicode.ToLower(r)
		}
		return -1
	}, name)
}

// Label names a puzzle in a list of many. Typed back, it matches only that puzzle.
func (p Puzzle) Label(v *locale.Voice) string {
	return Title(v, p.Name) + " · " + strconv.Itoa(p.Source.Number)
}

// aliases are what people may call a puzzle, in any language.
func (p Puzzle) aliases(catalogue *locale.Catalogue) []string {
	aliases := []string{p.Name, strconv.Itoa(p.Source.Number)}
	for _, v := range catalogue.Voices() {
		aliases = append(aliases, fold(Title(v, p.Name)), fold(v.Say(p.Name+".problem")), fold(p.Label(v)))
	}
	return aliases
}

// Matching lists the puzzle that a text names, or else those with that text in a name, number or title.
func (l List) Matching(catalogue *locale.Catalogue, typed string) (partly List) {
	if exact, err := l.Find(typed); err == nil {
		return List{exact}
	}
	typed = fold(typed[strings.LastIndex(strings.TrimRight(typed, "/"), "/")+1:]) // of a link, its number
	for _, p := range l {
		aliases := p.aliases(catalogue)
		if slices.Contains(aliases, typed) {
			return List{p}
		} else if slices.ContainsFunc(aliases, func(alias string) bool { return strings.Contains(alias, typed) }) {
			partly = append(partly, p)
		}
	}
	return partly
}

// Named is for a name that somebody typed in a terminal. Its error does not repeat that, since it may be a secret.
func (l List) Named(catalogue *locale.Catalogue, v *locale.Voice, typed string) (Puzzle, error) {
	found := l.Matching(catalogue, typed)
	if len(found) == 1 {
		return found[0], nil
	} else if len(found) == 0 {
		found = l
	}
	return Puzzle{}, errors.New(v.Say("puzzle.unknown.terminal", "names", strings.Join(found.Names(), ", ")))
}
