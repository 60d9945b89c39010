// Package operators shows the puzzle of ranking an expression's operators.
package operators

import (
	"embed"
	"slices"
	"strconv"
	"strings"

	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/chat/locale"
	"github.com/starshot/starshot/bot/internal/puzzle"
	"github.com/starshot/starshot/games/operators"
)

//go:embed words.*.toml traps.txt
var files embed.FS

// New returns the puzzle.
func New() puzzle.Puzzle {
	return puzzle.Def[operators.Input, int64]{
		Name: "operators", Files: files,
		Source: puzzle.Source{
			Number: 67257, Level: 2,
		},
		Validate: operators.Input.Validate, Solve: operators.Solve, Explain: explain,
		Examples: []puzzle.Example{
			{Input: `"100-200*300-500+20"`, Answer: "60420"},
			{Input: `"50*6-3*2"`, Answer: "300"},
		},
		Mistakes: mistakes(), Generate: generate, Sizes: []int{2, 3, 5, 8, 14, 24, mostOperators}, Quick: 4,
		IsFair: isFair, Cuts: cuts, Quiz: &puzzle.Quiz[operators.Input]{Generate: question, Pose: pose},
	}.Puzzle()
}

func explain(v *locale.Voice, in operators.Input) puzzle.Working {
	steps, answer := operators.Steps(in), operators.Solve(in)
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
	return puzzle.Working{
		Opening: v.Say("operators.opening"), Why: why + signNote(v, best.Value),
		Steps: puzzle.Each(steps, func(_ int, step operators.Step) string {
			key := "operators.step"
			if isBest(step) {
				key = "operators.step.best"
			}
			return chat.Lines(v.Say(key, "ranking", rankingOf(step), "value", step.Value), sweeps(v, step))
		}),
	}
}

// explainChain has no rankings to compare, so it shows each operation.
func explainChain(v *locale.Voice, row operators.Row, value int64) puzzle.Working {
	return puzzle.Working{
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

// sweeps shows the row shrinking. The last sweep leaves the value, which the step's heading has.
func sweeps(v *locale.Voice, step operators.Step) (lines string) {
	const longest = 48
	for i, row := range step.Rows[:len(step.Rows)-1] {
		lines = chat.Lines(lines, v.Say("operators.sweep", "kind", chat.Code(step.Ranking[i:i+1]),
			"row", chat.Code(puzzle.Shorten(write(row, ""), longest))))
	}
	return lines
}

func rankingOf(step operators.Step) string {
	return chat.Code(strings.Join(strings.Split(step.Ranking, ""), " > "))
}

// write puts a gap around each operator, and brackets around each negative number.
func write(row operators.Row, gap string) string {
	var parts []string
	for i, number := range row.Numbers {
		if i > 0 {
			parts = append(parts, row.Operators[i-1:i])
		}
		text := strconv.FormatInt(number, 10)
		if number < 0 {
			text = "(" + text + ")"
		}
		parts = append(parts, text)
	}
	return strings.Join(parts, gap)
}

func pose(_ *locale.Voice, in operators.Input) string {
	return chat.Code(write(operators.Read(in), " "))
}

func abs(number int64) int64 { return max(number, -number) }
