// Package filenames sorts file names by their text and then their number. It is Programmers problem 17686.
package filenames

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"github.com/starshot/starshot/games"
	"github.com/starshot/starshot/games/internal/limit"
)

// The limits.
const (
	MaxFiles  = 1000
	MaxName   = 100
	MaxDigits = 5 // of a number; any that follow are read as the tail, as the statement has it
)

// The faults of a name. Text is the name.
const (
	NoLetterFirst games.Kind = "filenames.no_letter_first"
	NoDigit       games.Kind = "filenames.no_digit"
	Repeated      games.Kind = "filenames.repeated"
)

// Input is the arguments of solution(…).
type Input struct {
	Files []string `json:"files"`
}

// Validate returns a *games.InputError for the first limit that is broken.
func (in Input) Validate() error {
	err := limit.Of("files").Entries(len(in.Files), 0, MaxFiles)
	for i := 0; err == nil && i < len(in.Files); i++ {
		err = checkName(limit.Of("files", i), in.Files[i])
	}
	if err != nil {
		return err
	}
	return limit.Of("files").Distinct(in.Files, Repeated)
}

func checkName(place limit.Place, name string) error {
	// The characters are checked here because limit.Text has no way to allow a space.
	for _, character := range name {
		if !isAllowed(character) {
			fault := games.InputError{Kind: games.BadCharacter, Text: string(character), Allowed: allowed}
			return place.Broken(fault)
		}
	}
	if name == "" || len(name) > MaxName {
		return place.Broken(games.InputError{Kind: games.TextLength, Got: len(name), Least: 1, Want: MaxName})
	}
	if !unicode.IsLetter(rune(name[0])) {
		return place.Broken(games.InputError{Kind: NoLetterFirst, Text: name})
	}
	if !strings.ContainsFunc(name, unicode.IsDigit) {
		return place.Broken(games.InputError{Kind: NoDigit, Text: name})
	}
	return nil
}

// allowed lists the characters of a name for a fault, with a visible sign for the space.
const allowed = "A-Z a-z 0-9 . - ␣"

func isAllowed(character rune) bool {
	isAlphanumeric := unicode.IsLetter(character) || unicode.IsDigit(character)
	return character <= unicode.MaxASCII && isAlphanumeric || strings.ContainsRune(" .-", character)
}

// Step is one name, cut into its parts, with the three things that it is sorted by.
type Step struct {
	Name               string
	Head, Digits, Tail string // as they are written

	SmallHead string // the head in small letters
	Number    int    // the value of the digits
	Position  int    // the name's index in the input

	TiesHead   bool // the name before it has the same SmallHead, so Number is compared
	TiesNumber bool // that name has the same Number as well, so Position decides
}

// Steps lists the names of a valid input in their new order.
func Steps(in Input) []Step {
	steps := make([]Step, len(in.Files))
	for position, name := range in.Files {
		steps[position] = cut(name)
		steps[position].Position = position
	}
	slices.SortFunc(steps, func(a, b Step) int {
		return cmp.Or(strings.Compare(a.SmallHead, b.SmallHead), a.Number-b.Number, a.Position-b.Position)
	})
	for i := 1; i < len(steps); i++ {
		steps[i].TiesHead = steps[i].SmallHead == steps[i-1].SmallHead
		steps[i].TiesNumber = steps[i].TiesHead && steps[i].Number == steps[i-1].Number
	}
	return steps
}

// Solve returns the names of a valid input in their new order.
func Solve(in Input) []string {
	names := make([]string, 0, len(in.Files))
	for _, step := range Steps(in) {
		names = append(names, step.Name)
	}
	return names
}

func cut(name string) Step {
	start := strings.IndexFunc(name, unicode.IsDigit)
	step := Step{Name: name, Head: name[:start], SmallHead: strings.ToLower(name[:start])}
	end := start
	for end < min(len(name), start+MaxDigits) && unicode.IsDigit(rune(name[end])) {
		step.Number = 10*step.Number + int(name[end]-'0')
		end++
	}
	step.Digits = name[start:end]
	step.Tail = name[end:]
	return step
}
