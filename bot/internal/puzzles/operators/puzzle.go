// Package operators is the lesson of ranking an expression's operators.
package operators

import (
	"embed"
	"slices"
	"strconv"
	"strings"

	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/chat/locale"
	"github.com/starshot/starshot/bot/internal/picture"
	"github.com/starshot/starshot/bot/internal/puzzle"
	"github.com/starshot/starshot/bot/internal/puzzle/gen"
	"github.com/starshot/starshot/bot/internal/puzzle/lesson"
	"github.com/starshot/starshot/games/operators"
)

//go:embed *.toml traps.txt solution.py
var files embed.FS

// New returns the puzzle.
func New(pool *picture.Pool) puzzle.Puzzle {
	return lesson.Def[operators.Input, int64]{
		Files:    files,
		Solve:    operators.Solve,
		Explain:  explain,
		Mistakes: mistakes(),
		Generate: generate,
		IsFair:   isFair,
		Quiz:     &lesson.Quiz[operators.Input, int64]{Generate: question, Pose: pose, IsPossible: isPossible},
	}.Puzzle(pool)
}

func explain(v *locale.Voice, in operators.Input) lesson.Working {
	steps := operators.Steps(in)
	answer := operators.Solve(in)
	if len(steps) == 1 {
		return explainChain(v, operators.Read(in), steps[0].Value)
	}
	isBest := func(step operators.Step) bool { return abs(step.Value) == answer }
	best := steps[slices.IndexFunc(steps, isBest)]
	var values []string
	for _, step := range steps {
		values = append(values, strconv.FormatInt(step.Value, 10))
	}
	why := v.Say("operators.why", "count", len(steps), "values", strings.Join(values, ", "),
		"value", best.Value, "ranking", rankingOf(best))
	return lesson.Working{
		Opening: v.Say("operators.opening"),
		Why:     why + signNote(v, best.Value),
		Steps: lesson.Each(steps, func(_ int, step operators.Step) string {
			lines := chat.Lines(v.Say("operators.step", "ranking", rankingOf(step)), sweeps(v, step))
			if isBest(step) {
				lines += " " + v.Say("operators.step.best")
			}
			return lines
		}),
	}
}

// explainChain has no rankings to compare, so it shows each operation.
func explainChain(v *locale.Voice, row operators.Row, value int64) lesson.Working {
	return lesson.Working{
		Opening: v.Say("operators.opening.single"),
		Why:     v.Say("operators.why.single", "value", value) + signNote(v, value),
		Steps: func(yield func(string) bool) {
			left := row.Numbers[0]
			for i, right := range row.Numbers[1:] {
				operation := operators.Row{Numbers: []int64{left, right}, Operators: row.Operators[i : i+1]}
				left = calculate(left, row.Operators[i], right)
				if !yield(chat.Code(write(operation, " ") + " = " + strconv.FormatInt(left, 10))) {
					return
				}
			}
		},
	}
}

func signNote(v *locale.Voice, value int64) string {
	if value >= 0 {
		return ""
	}
	return " " + v.Say("operators.why.negative", "answer", -value)
}

// sweeps shows the row shrinking, down to its value.
func sweeps(v *locale.Voice, step operators.Step) (lines string) {
	const longest = 48
	for i, row := range step.Rows {
		lines = chat.Lines(lines, v.Say("operators.sweep", "kind", chat.Code(step.Ranking[i:i+1]),
			"row", lesson.Code(write(row, ""), longest)))
	}
	return lines
}

func rankingOf(step operators.Step) string {
	return chat.Code(strings.Join(strings.Split(step.Ranking, ""), " > "))
}

// write puts a gap around each operator, and brackets around each negative number that is not alone.
func write(row operators.Row, gap string) string {
	var parts []string
	for i, number := range row.Numbers {
		if i > 0 {
			parts = append(parts, row.Operators[i-1:i])
		}
		text := strconv.FormatInt(number, 10)
		if number < 0 && row.Operators != "" {
			text = "(" + text + ")"
		}
		parts = append(parts, text)
	}
	return strings.Join(parts, gap)
}

func abs(number int64) int64 { return max(number, -number) }

// isFair is false of leading zeros, on which Python's eval crashes, and of values that JavaScript's doubles round.
func isFair(in operators.Input) bool {
	const exactInADouble = 1 << 53
	return inputOf(operators.Read(in)) == in &&
		!slices.ContainsFunc(operators.Steps(in), func(step operators.Step) bool { return step.Peak > exactInADouble })
}

func inputOf(row operators.Row) operators.Input { return operators.Input{Expression: write(row, "")} }

// generate mixes one to three kinds of operator, with numbers that are small, equal or at the limits.
// It gives up one product at a time until the input is fair, which leaves many values far past 32 bits.
func generate(g *gen.Gen, most int) operators.Input {
	count := gen.OneOf(g, most, most, most-1)
	kinds := gen.OneOf(g, "+-*", "+-*", "+-*", "+--*", "+-***", "+-", "-*", "+*", g.Word(1, "+-*"))
	span := gen.OneOf(g, [2]int{0, 9}, [2]int{1, 9}, [2]int{2, 30}, [2]int{0, 999}, [2]int{100, 999})
	row := operators.Row{Operators: g.Word(count, kinds)}
	for range count + 1 {
		row.Numbers = append(row.Numbers, int64(g.Edgy(span[0], span[1])))
	}
	for {
		in := inputOf(row)
		switch {
		case len(in.Expression) > operators.MaxLength:
			if at := g.Below(count + 1); row.Numbers[at] > 9 {
				row.Numbers[at] /= 10
			}
		case in.Validate() == nil && isFair(in):
			return in
		default:
			at := g.Below(count)
			row.Operators = row.Operators[:at] + strings.Replace(row.Operators[at:], "*", g.Word(1, "+-"), 1)
		}
	}
}

// question mostly has two kinds of operator, and so only two rankings to work out.
func question(g *gen.Gen) operators.Input {
	row := operators.Row{
		Operators: gen.OneOf(g, "-*-", "--*", "*--", "-**", "*-*", "-+-", "--+", "-*+", "+*-"),
	}
	for range len(row.Operators) + 1 {
		row.Numbers = append(row.Numbers, int64(g.Between(1, 7)))
	}
	return inputOf(row)
}

func pose(_ *locale.Voice, in operators.Input) lesson.Posed {
	return lesson.Posed{Text: chat.Code(write(operators.Read(in), " "))}
}

// isPossible is true of an absolute value that is not far beyond what the numbers can make.
func isPossible(in operators.Input, value int64) bool {
	return value >= 0 && value <= 2*operators.Solve(in)+10
}
