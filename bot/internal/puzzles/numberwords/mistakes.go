package numberwords

import (
	"slices"
	"strconv"
	"strings"

	"github.com/starshot/starshot/bot/internal/puzzle/lesson"
	"github.com/starshot/starshot/games/numberwords"
)

type (
	variant = func(numberwords.Input) int
	// rewriter is a solution up to the point at which it turns its text into a number.
	rewriter = func(numberwords.Input) string
)

func mistakes() []lesson.Mistake[numberwords.Input, int] {
	return []lesson.Mistake[numberwords.Input, int]{
		lesson.Wrong("first_only", inEachLanguage(replacesFirst)...),
		lesson.Wrong("zero_word_missing", append(inEachLanguage(replacing("zero", "zero")),
			strictly(replacing("zero", "")), strictly(jammedBy("zero")))...),
		lesson.Wrong("zero_digit_falsy", strictly(jammedBy("0")), strictly(replacing("0", ""))),
		lesson.Wrong("last_word_lost", strictly(losesLastName)),
		lesson.Wrong("adjacent_words", append(inEachLanguage(joinsNames("undefined")), strictly(joinsNames("")))...),
		lesson.Wrong("first_letter_only", strictly(readsInitials("ztfsoen", "0246189")),
			strictly(readsInitials("ztfsoen", "0357189"))),
	}
}

// strictly converts as Python and Java do, which crash on a letter.
func strictly(rewrite rewriter) variant {
	return func(in numberwords.Input) int {
		number, err := strconv.Atoi(rewrite(in))
		lesson.CrashIf(err != nil)
		return number
	}
}

// inEachLanguage adds JavaScript's parseInt, which like C++'s stoi stops at the first letter.
func inEachLanguage(rewrite rewriter) []variant {
	return []variant{strictly(rewrite), strictly(func(in numberwords.Input) string {
		text := rewrite(in) + "end"
		return text[:strings.IndexFunc(text, isLetter)]
	})}
}

func replacesFirst(in numberwords.Input) string {
	for digit := range 10 {
		in.S = strings.Replace(in.S, numberwords.Name(digit), strconv.Itoa(digit), 1)
	}
	return in.S
}

// rewriting writes each tile as its digit, unless wrong has something else for it.
func rewriting(wrong func(tiles []numberwords.Tile, i int) (text string, applies bool)) rewriter {
	return func(in numberwords.Input) (written string) {
		tiles := numberwords.Steps(in)
		for i, tile := range tiles {
			text, applies := wrong(tiles, i)
			if !applies {
				text = strconv.Itoa(tile.Digit)
			}
			written += text
		}
		return written
	}
}

func replacing(tile, with string) rewriter {
	return rewriting(func(tiles []numberwords.Tile, i int) (string, bool) { return with, tiles[i].Text == tile })
}

// jammedBy has a tile stay among the gathered letters, so that they never spell a name again.
func jammedBy(jam string) rewriter {
	return rewriting(func(tiles []numberwords.Tile, i int) (string, bool) {
		isJammed := slices.ContainsFunc(tiles[:i], func(t numberwords.Tile) bool { return t.Text == jam })
		return "", tiles[i].Text == jam || isJammed && tiles[i].IsName()
	})
}

func losesLastName(in numberwords.Input) string {
	return rewriting(func(tiles []numberwords.Tile, i int) (string, bool) {
		return "", i == len(tiles)-1 && tiles[i].IsName()
	})(in)
}

// joinsNames knows no name that touches another, and writes what its failed look-up gives.
func joinsNames(unknown string) rewriter {
	return rewriting(func(tiles []numberwords.Tile, i int) (string, bool) {
		touches := i > 0 && tiles[i-1].IsName() || i+1 < len(tiles) && tiles[i+1].IsName()
		return unknown, touches && tiles[i].IsName()
	})
}

// readsInitials takes a name for the digit that stands at the same index as its first letter.
func readsInitials(initials, digits string) rewriter {
	return rewriting(func(tiles []numberwords.Tile, i int) (string, bool) {
		if at := strings.IndexByte(initials, tiles[i].Text[0]); at >= 0 {
			return digits[at : at+1], true
		}
		return "", false
	})
}
