// Package numberwords shows the puzzle of digits and their names.
package numberwords

import (
	"embed"
	"fmt"
	"strings"

	"github.com/starshot/starshot/bot/internal/chat/locale"
	"github.com/starshot/starshot/bot/internal/puzzle"
	"github.com/starshot/starshot/games/numberwords"
)

//go:embed words.*.toml traps.txt
var files embed.FS

// New returns the puzzle.
func New() puzzle.Puzzle {
	return puzzle.Def[numberwords.Input, int]{
		Name: "numberwords", Files: files,
		Source: puzzle.Source{
			Number: 81301, Level: 1,
		},
		Validate: numberwords.Input.Validate, Solve: numberwords.Solve, Explain: explain,
		Examples: []puzzle.Example{
			{Input: `"one4seveneight"`, Answer: "1478"},
			{Input: `"23four5six7"`, Answer: "234567"},
			{Input: `"2three45sixseven"`, Answer: "234567"},
			{Input: `"123"`, Answer: "123"},
		},
		Mistakes: mistakes(), Generate: generate, Sizes: []int{3, 6, 9, mostDigits}, Quick: 4, Cuts: cuts,
		Quiz: &puzzle.Quiz[numberwords.Input]{Generate: question},
	}.Puzzle()
}

func explain(v *locale.Voice, in numberwords.Input) puzzle.Working {
	tiles := numberwords.Steps(in)
	why := "numberwords.why"
	if !strings.ContainsFunc(in.S, isLetter) {
		why = "numberwords.why.digits"
	}
	return puzzle.Working{
		Opening: v.Say("numberwords.opening"), IsTable: true,
		Steps: puzzle.Each(rowsOf(tiles), drawRow),
		Why:   v.Say(why, "count", len(tiles), "number", numberwords.Solve(in)),
	}
}

func isLetter(c rune) bool { return c >= 'a' }

// rowsOf wraps the tiles to the width of a phone.
func rowsOf(tiles []numberwords.Tile) (rows [][]numberwords.Tile) {
	const columns = 28
	used := columns
	for _, tile := range tiles {
		used += len("|" + tile.Text)
		if used > columns {
			rows, used = append(rows, nil), len(tile.Text)
		}
		rows[len(rows)-1] = append(rows[len(rows)-1], tile)
	}
	return rows
}

func drawRow(index int, tiles []numberwords.Tile) string {
	var texts, digits []string
	for _, tile := range tiles {
		texts = append(texts, tile.Text)
		left := (len(tile.Text) - 1) / 2
		digits = append(digits, fmt.Sprintf("%*s%-*d", left, "", len(tile.Text)-left, tile.Digit))
	}
	row := strings.Join(texts, "|") + "\n" + strings.TrimRight(strings.Join(digits, "|"), " ")
	if index > 0 {
		return "\n" + row
	}
	return row
}
