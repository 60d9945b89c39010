// Package numberwords is the lesson of the puzzle of digits and their names.
package numberwords

import (
	"embed"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/chat/locale"
	"github.com/starshot/starshot/bot/internal/picture"
	"github.com/starshot/starshot/bot/internal/puzzle"
	"github.com/starshot/starshot/bot/internal/puzzle/gen"
	"github.com/starshot/starshot/bot/internal/puzzle/lesson"
	"github.com/starshot/starshot/games/numberwords"
)

//go:embed *.toml traps.txt solution.py
var files embed.FS

// New returns the puzzle.
func New(pool *picture.Pool) puzzle.Puzzle {
	return lesson.Def[numberwords.Input, int]{
		Files:    files,
		Solve:    numberwords.Solve,
		Explain:  explain,
		Mistakes: mistakes(),
		Generate: generate,
		Quiz:     &lesson.Quiz[numberwords.Input, int]{Generate: question, Pose: pose, IsPossible: isPossible},
	}.Puzzle(pool)
}

func explain(v *locale.Voice, in numberwords.Input) lesson.Working {
	tiles := numberwords.Steps(in)
	why := "numberwords.why"
	if !strings.ContainsFunc(in.S, isLetter) {
		why = "numberwords.why.digits"
	}
	var lines []string
	number := 0
	for _, tile := range tiles {
		key := "numberwords.step.digit"
		if tile.IsName() {
			key = "numberwords.step.name"
		}
		sum := fmt.Sprintf("%d × 10 + %d", number, tile.Digit)
		number = 10*number + tile.Digit
		lines = append(lines, v.Say(key, "text", chat.Code(tile.Text), "sum", sum, "number", number))
	}
	return lesson.Working{
		Opening: v.Say("numberwords.opening"),
		Steps:   lesson.Lines(lines...),
		Why:     v.Say(why, "count", len(tiles), "number", number),
	}
}

func isLetter(c rune) bool { return c >= 'a' }

// generate often draws on few digits, so that names repeat and zeros are common, and spells none, some or all.
func generate(g *gen.Gen, length int) numberwords.Input {
	const all = "0123456789"
	some := gen.OneOf(g, all, all, "0"+g.Word(2, all), g.Word(2, all), "378")
	digits := g.Word(1, all[1:])
	switch {
	case length < len(strconv.Itoa(numberwords.MaxNumber)):
		digits += g.Word(g.Between(max(length-3, 0), length-1), some)
	case g.OneIn(5):
		digits = strconv.Itoa(numberwords.MaxNumber - g.Below(2))
	default:
		digits = "1" + g.Word(length-1, some)
	}
	return numberwords.Input{S: spell(g, digits, gen.OneOf(g, 0, 30, 50, 50, 80, 100, 100))}
}

func spell(g *gen.Gen, digits string, percentNamed int) (text string) {
	for _, digit := range digits {
		if g.Below(100) < 100-percentNamed {
			text += string(digit)
		} else {
			text += numberwords.Name(int(digit - '0'))
		}
	}
	return text
}

// question has a digit twice, a zero, and digits whose names start like others.
func question(g *gen.Gen) numberwords.Input {
	const alike = "234567"
	twice := g.Word(1, alike)
	middle := gen.Shuffled(g, []byte("0"+twice+g.Word(g.Between(1, 2), "123456789")))
	return numberwords.Input{S: spell(g, twice+string(middle), 75) + spell(g, g.Word(1, alike), 100)}
}

func pose(_ *locale.Voice, in numberwords.Input) lesson.Posed {
	return lesson.Posed{Text: chat.Code(in.S)}
}

// isPossible is true of a number with a digit for each tile, in which at most two names are misread.
func isPossible(in numberwords.Input, number int) bool {
	misread := 0
	fits := slices.EqualFunc(numberwords.Steps(in), []byte(strconv.Itoa(number)),
		func(tile numberwords.Tile, digit byte) bool {
			if tile.Digit == int(digit-'0') {
				return true
			}
			misread++
			return tile.IsName()
		})
	return fits && misread <= 2
}
