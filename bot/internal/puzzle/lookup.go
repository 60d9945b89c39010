package puzzle

import (
	"context"
	"errors"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/agnivade/levenshtein"
	"golang.org/x/text/unicode/norm"

	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/chat/locale"
	"github.com/starshot/starshot/bot/internal/puzzle/paste"
)

var problemLink = regexp.MustCompile(`programmers\.co\.kr/.*lessons/(\d+)`)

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
func (p Puzzle) aliases(asker *locale.Voice) []string {
	aliases := []string{p.Name, strconv.Itoa(p.Source.Number)}
	for _, v := range asker.InEveryLanguage() {
		aliases = append(aliases, fold(Title(v, p.Name)), fold(v.Say(p.Name+".problem")), fold(p.Label(v)))
	}
	return aliases
}

// Matching lists the puzzle that a text names, or else those with that text in a name, number or title.
func (l List) Matching(v *locale.Voice, typed string) (partly List) {
	if exact, err := l.Find(typed); err == nil {
		return List{exact}
	}
	if link := problemLink.FindStringSubmatch(typed); link != nil {
		typed = link[1]
	}
	typed = fold(typed)
	for _, p := range l {
		aliases := p.aliases(v)
		if slices.Contains(aliases, typed) {
			return List{p}
		} else if slices.ContainsFunc(aliases, func(alias string) bool { return strings.Contains(alias, typed) }) {
			partly = append(partly, p)
		}
	}
	return partly
}

// Named is for a name that somebody typed in a terminal. Its error does not repeat that, since it may be a secret.
func (l List) Named(v *locale.Voice, typed string) (Puzzle, error) {
	found := l.Matching(v, typed)
	if len(found) == 1 {
		return found[0], nil
	} else if len(found) == 0 {
		found = l
	}
	return Puzzle{}, errors.New(v.Say("puzzle.unknown.terminal", "names", strings.Join(found.Names(), ", ")))
}

// Typed returns the one puzzle that somebody means in the chat, or else a refusal.
func (l List) Typed(v *locale.Voice, typed string) (Puzzle, error) {
	const mostNamed, longestName = 8, 40
	found := l.Matching(v, typed)
	name := chat.Code(Shorten(typed, longestName))
	switch {
	case len(found) == 1:
		return found[0], nil
	case len(found) == 0 || len(found) > mostNamed:
		return Puzzle{}, chat.Refuse("puzzle.unknown", "typed", name)
	}
	return Puzzle{}, chat.Refuse("puzzle.ambiguous", "typed", name, "names", strings.Join(found.Names(), ", "))
}

// Nearest returns the puzzle for which a text may be a slip: one with a name that is a typo away, or that holds it.
func (l List) Nearest(v *locale.Voice, typed string) (nearest Puzzle, isNear bool) {
	const lettersPerTypo = 4
	typed = fold(typed)
	if _, err := strconv.Atoi(typed); err == nil || utf8.RuneCountInString(typed) < 2 {
		return Puzzle{}, false
	}
	letters := norm.NFD.String(typed) // a typo in Hangul is one letter of a syllable
	fewest := max(utf8.RuneCountInString(letters)/lettersPerTypo, 1) + 1
	for _, p := range l {
		for _, alias := range p.aliases(v) {
			if typos := levenshtein.ComputeDistance(letters, norm.NFD.String(alias)); typos < fewest {
				nearest = p
				fewest = typos
				isNear = true
			}
		}
	}
	if holding := l.Matching(v, typed); !isNear && len(holding) > 0 {
		return holding[0], true
	}
	return nearest, isNear
}

// Completed returns an option that takes what Typed does, and suggests puzzles as it is typed.
func (l List) Completed(name string) chat.Option {
	suggest := func(_ context.Context, r *chat.Request) (chat.Reply, error) {
		choices := l.Matching(r.Voice, r.Options[name]).Choices(r.Voice)
		return chat.Reply{Choices: choices[:min(len(choices), chat.MostChoices)]}, nil
	}
	return chat.Option{Name: name, Like: "puzzle", About: "option.puzzle.about", Suggest: suggest}
}

// Choices lists the puzzles for a menu, or as suggestions.
func (l List) Choices(v *locale.Voice) (choices []chat.Choice) {
	for _, p := range l {
		choices = append(choices, chat.Choice{Label: Emoji(v, p.Name) + " " + p.Label(v), Value: p.Name})
	}
	return choices
}

func squeezed(text string) string { return strings.Join(strings.Fields(text), "") }

// IsLink reports whether a text is one web address.
func IsLink(text string) bool {
	words := strings.Fields(text)
	return len(words) == 1 && strings.Contains(words[0], "://")
}

// NamedBy returns the puzzle of which a whole text is the name, number, title or link.
func (l List) NamedBy(v *locale.Voice, text string) (Puzzle, bool) {
	const longestName = 200
	if len(text) > longestName || strings.ContainsAny(text, `"'`) {
		return Puzzle{}, false
	}
	if link := problemLink.FindStringSubmatch(text); link != nil && IsLink(text) {
		text = link[1]
	}
	for _, p := range l {
		names := []string{p.Name, strconv.Itoa(p.Source.Number)}
		for _, next := range v.InEveryLanguage() {
			names = append(names, Title(next, p.Name), next.Say(p.Name+".problem"))
		}
		if slices.ContainsFunc(names, func(name string) bool { return strings.EqualFold(squeezed(name), squeezed(text)) }) {
			return p, true
		}
	}
	return Puzzle{}, false
}

// DeclaredIn lists the puzzles whose parameters have the names that a text gives those of its solution(…).
func (l List) DeclaredIn(text *paste.Text) List {
	return l.Where(func(p Puzzle) bool { return text.Declares(p.Signature) })
}
