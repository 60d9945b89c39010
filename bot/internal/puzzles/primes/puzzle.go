// Package primes is the lesson of the primes between zeros.
package primes

import (
	"embed"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/chat/locale"
	"github.com/starshot/starshot/bot/internal/picture"
	"github.com/starshot/starshot/bot/internal/puzzle"
	"github.com/starshot/starshot/bot/internal/puzzle/gen"
	"github.com/starshot/starshot/bot/internal/puzzle/lesson"
	"github.com/starshot/starshot/games/primes"
)

//go:embed *.toml traps.txt solution.py
var files embed.FS

// New returns the puzzle.
func New(pool *picture.Pool) puzzle.Puzzle {
	return lesson.Def[primes.Input, int]{
		Files:    files,
		Solve:    primes.Solve,
		Explain:  explain,
		Mistakes: mistakes(),
		Generate: generate,
		Quiz:     &lesson.Quiz[primes.Input, int]{Generate: question, Pose: pose, IsPossible: isPossible},
	}.Puzzle(pool)
}

func digitsOf(in primes.Input) string { return strconv.FormatInt(int64(in.Number), in.Base) }

func explain(v *locale.Voice, in primes.Input) lesson.Working {
	digits := digitsOf(in)
	pieces := primes.Pieces(in)
	opening := "primes.opening"
	if in.Base == primes.MaxBase {
		opening = "primes.opening.decimal"
	}
	split := "primes.split"
	if !strings.Contains(digits, "0") {
		split = "primes.split.whole"
	}
	return lesson.Working{
		Opening: v.Say(opening, "base", in.Base),
		Steps: lesson.Then(
			lesson.Lines(divisions(v, in)...),
			lesson.Lines(v.Say(split, "digits", chat.Code(digits), "walled", chat.Code(strings.ReplaceAll(digits, "0", "|")))),
			lesson.Each(pieces, func(i int, piece int64) string { return verdict(v, piece, pieces[:i]) })),
		Why: v.Say("primes.why", "count", len(pieces), "primes", primes.Solve(in), "base", in.Base,
			"digits", chat.Code(digits)),
	}
}

// divisions finds the digits, unless the number is written in its base already.
func divisions(v *locale.Voice, in primes.Input) (lines []string) {
	for rest := in.Number; rest > 0 && in.Base != primes.MaxBase; rest /= in.Base {
		lines = append(lines, v.Say("primes.division",
			"number", rest, "base", in.Base, "quotient", rest/in.Base, "remainder", rest%in.Base))
	}
	return lines
}

func verdict(v *locale.Voice, piece int64, earlier []int64) string {
	factor := primes.LeastFactor(piece)
	root := int(math.Sqrt(float64(piece)))
	switch {
	case piece == 1:
		return v.Say("primes.step.one")
	case factor < piece:
		return v.Say("primes.step.composite", "piece", piece, "factor", factor, "rest", piece/factor)
	case slices.Contains(earlier, piece):
		return v.Say("primes.step.again", "piece", piece)
	case root <= 2:
		return v.Say("primes.step.small", "piece", piece)
	}
	return v.Say("primes.step.prime", "piece", piece, "root", root)
}

// mostDigits is the length of the largest number in the smallest base.
const mostDigits = 13

// fromDigits returns the input that is written so. It is invalid if there is none.
func fromDigits(digits string, base int) primes.Input {
	number, _ := strconv.ParseInt(digits, base, 32)
	return primes.Input{Number: int(number), Base: base}
}

func nonZeroDigits(base int) string { return "123456789"[:base-1] }

// generate writes so many digits, in a base in which they stay within the limit.
func generate(g *gen.Gen, length int) primes.Input {
	// One prime of the greatest length takes the most divisions.
	wantsOnePrime := length == mostDigits && g.OneIn(2)
	for {
		base := g.Edgy(primes.MinBase, primes.MaxBase)
		if len(digitsOf(primes.Input{Number: primes.MaxNumber, Base: base})) < length {
			continue
		}
		in := fromDigits(hardDigits(g, length, base), base)
		if in.Validate() == nil && (!wantsOnePrime || !strings.Contains(digitsOf(in), "0") && primes.Solve(in) == 1) {
			return in
		}
	}
}

func hardDigits(g *gen.Gen, length, base int) string {
	switch kind := g.Below(12); {
	case kind < 5:
		return walled(g, length, base)
	case kind < 10:
		return hardPiece(g, length, base)
	case kind == 10: // At a power of the base, a count of digits is easily off by one.
		return gen.OneOf(g, "1"+strings.Repeat("0", length-1), strings.Repeat(strconv.Itoa(base-1), length))
	case length < len(strconv.Itoa(primes.MaxNumber)):
		return digitsOf(primes.Input{Number: g.Between(1, 3), Base: base})
	}
	return digitsOf(primes.Input{Number: primes.MaxNumber - g.Below(2), Base: base})
}

// walled joins pieces, which often repeat, with one zero or two.
func walled(g *gen.Gen, length, base int) string {
	var digits, piece string
	for len(digits) < length {
		if piece == "" || !g.OneIn(3) {
			piece = hardPiece(g, g.Between(1, gen.OneOf(g, 2, length-len(digits))), base)
		}
		digits += piece + gen.OneOf(g, "0", "0", "00")
	}
	return digits[:length]
}

// hardPiece tries for a prime, or for what hasty tests take for one: a prime's square, or two large primes' product.
func hardPiece(g *gen.Gen, length, base int) (piece string) {
	const anything, square, product, prime = 0, 1, 2, 3
	const tries = 40
	kind := gen.OneOf(g, anything, square, product, prime, prime)
	for range tries {
		piece = g.Word(length, nonZeroDigits(base))
		value, _ := strconv.ParseInt(piece, 10, 64)
		root := int64(math.Sqrt(float64(value)))
		squared := strconv.FormatInt(root*root, 10)
		isWritable := len(squared) == length && strings.Trim(squared, nonZeroDigits(base)) == ""
		if kind == square && isWritable && primes.IsPrime(root) {
			return squared
		}
		if kind == anything || kind == prime && primes.IsPrime(value) || kind == product && hasLargeFactors(value) {
			break
		}
	}
	return piece
}

func hasLargeFactors(value int64) bool {
	factor := primes.LeastFactor(value)
	return factor < value && factor*factor > value/max(factor, 1)
}

// question has short pieces, and is in decimal or small enough to convert in the head.
func question(g *gen.Gen) primes.Input {
	base := gen.OneOf(g, 3, 4, primes.MaxBase)
	lengths := map[int][]int{3: {1, 1, 1}, 4: {1, 2}, primes.MaxBase: {1, 1, 2}}[base]
	var pieces []string
	for _, length := range gen.Shuffled(g, lengths) {
		pieces = append(pieces, g.Word(length, nonZeroDigits(base)))
	}
	return fromDigits(strings.Join(pieces, "0"), base)
}

func pose(v *locale.Voice, in primes.Input) lesson.Posed {
	return lesson.Posed{Text: v.Say("primes.pose", "number", in.Number, "base", in.Base)}
}

// isPossible allows for three pieces, which is the most that a question has.
func isPossible(_ primes.Input, count int) bool { return count >= 0 && count <= 3 }
