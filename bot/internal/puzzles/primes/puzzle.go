// Package primes shows the puzzle of the primes between zeros.
package primes

import (
	"embed"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/chat/locale"
	"github.com/starshot/starshot/bot/internal/puzzle"
	"github.com/starshot/starshot/games/primes"
)

//go:embed words.*.toml traps.txt
var files embed.FS

// New returns the puzzle.
func New() puzzle.Puzzle {
	return puzzle.Def[primes.Input, int]{
		Name: "primes", Files: files,
		Source: puzzle.Source{
			Number: 92335, Level: 2,
		},
		Validate: primes.Input.Validate, Solve: primes.Solve, Explain: explain,
		Examples: []puzzle.Example{{Input: "437674 3", Answer: "3"}, {Input: "110011 10", Answer: "2"}},
		Mistakes: mistakes(), Generate: generate, Sizes: []int{2, 4, 6, 8, 10, mostDigits}, Quick: 3, Cuts: cuts,
		Quiz: &puzzle.Quiz[primes.Input]{Generate: question, Pose: pose},
	}.Puzzle()
}

func digitsOf(in primes.Input) string { return strconv.FormatInt(int64(in.Number), in.Base) }

func explain(v *locale.Voice, in primes.Input) puzzle.Working {
	digits, pieces := digitsOf(in), primes.Pieces(in)
	opening := "primes.opening"
	if !strings.Contains(digits, "0") {
		opening = "primes.opening.whole"
	}
	return puzzle.Working{
		Opening: v.Say(opening, "number", in.Number, "base", in.Base, "digits", chat.Code(digits),
			"walled", chat.Code(strings.ReplaceAll(digits, "0", "|"))),
		Steps: puzzle.Each(pieces, func(i int, piece int64) string { return verdict(v, piece, pieces[:i]) }),
		Why: v.Say("primes.why", "count", len(pieces), "primes", primes.Solve(in), "base", in.Base,
			"digits", chat.Code(digits)),
	}
}

func verdict(v *locale.Voice, piece int64, earlier []int64) string {
	factor, root := primes.LeastFactor(piece), int(math.Sqrt(float64(piece)))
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

func pose(v *locale.Voice, in primes.Input) string {
	return v.Say("primes.pose", "number", in.Number, "base", in.Base)
}
