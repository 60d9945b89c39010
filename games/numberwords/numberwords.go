// Package numberwords reads a number of which some digits are spelled out. It is Programmers problem 81301.
package numberwords

import (
	"strconv"
	"strings"

	"github.com/starshot/starshot/games"
	"github.com/starshot/starshot/games/internal/limit"
)

// The limits.
const (
	MaxLength = 50
	MaxNumber = 2_000_000_000
)

// The faults of this puzzle.
const (
	NoName      games.Kind = "numberwords.no_name"      // Text, from index Got on, starts with no digit's name
	LeadingZero games.Kind = "numberwords.leading_zero" // Text is "0" or "zero"
	TooLarge    games.Kind = "numberwords.too_large"    // Text is the number, and Want is MaxNumber
)

// Input is the argument of solution(…).
type Input struct {
	S string `json:"s"`
}

// Validate returns a *games.InputError for the first limit that is broken.
func (in Input) Validate() error {
	place := limit.Of("s")
	if err := place.Text(in.S, 1, MaxLength, "a-z 0-9"); err != nil {
		return err
	}
	tiles, rest := split(in.S)
	if rest != "" {
		return place.Broken(games.InputError{Kind: NoName, Text: rest, Got: len(in.S) - len(rest)})
	} else if tiles[0].Digit == 0 {
		return place.Broken(games.InputError{Kind: LeadingZero, Text: tiles[0].Text})
	}
	digits := ""
	for _, tile := range tiles {
		digits += strconv.Itoa(tile.Digit)
	}
	if number, err := strconv.Atoi(digits); err != nil || number > MaxNumber {
		return place.Broken(games.InputError{Kind: TooLarge, Text: digits, Want: MaxNumber})
	}
	return nil
}

// Name spells a digit from 0 to 9.
func Name(digit int) string {
	return [...]string{"zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"}[digit]
}

// Tile is one digit, and how it is written.
type Tile struct {
	Text  string
	Digit int
}

// IsName reports whether the digit is spelled out.
func (t Tile) IsName() bool { return len(t.Text) > 1 }

// Steps splits a valid input into its tiles.
func Steps(in Input) []Tile {
	tiles, _ := split(in.S)
	return tiles
}

// split reads tiles for as long as it can.
func split(text string) (tiles []Tile, rest string) {
	for {
		tile, found := firstTile(text)
		if !found {
			return tiles, text
		}
		tiles = append(tiles, tile)
		text = text[len(tile.Text):]
	}
}

func firstTile(text string) (tile Tile, found bool) {
	for digit := range 10 {
		for _, spelling := range []string{strconv.Itoa(digit), Name(digit)} {
			if strings.HasPrefix(text, spelling) {
				return Tile{spelling, digit}, true
			}
		}
	}
	return Tile{}, false
}

// Solve returns the number that a valid input stands for.
func Solve(in Input) (number int) {
	for _, tile := range Steps(in) {
		number = 10*number + tile.Digit
	}
	return number
}
