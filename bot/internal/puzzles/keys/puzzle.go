// Package keys is the lesson of candidate keys.
package keys

import (
	"embed"
	"math/big"
	"slices"
	"strings"

	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/chat/format"
	"github.com/starshot/starshot/bot/internal/chat/locale"
	"github.com/starshot/starshot/bot/internal/picture"
	"github.com/starshot/starshot/bot/internal/puzzle"
	"github.com/starshot/starshot/bot/internal/puzzle/gen"
	"github.com/starshot/starshot/bot/internal/puzzle/lesson"
	"github.com/starshot/starshot/games/keys"
)

//go:embed *.toml traps.txt solution.py
var files embed.FS

// New returns the puzzle.
func New(pool *picture.Pool) puzzle.Puzzle {
	return lesson.Def[keys.Input, int]{
		Files:    files,
		Solve:    keys.Solve,
		Explain:  explain,
		Mistakes: mistakes(),
		Generate: generate,
		// With a lone row, the statement does not say whether the empty set is a key.
		IsFair: func(in keys.Input) bool { return len(in.Relation) > 1 },
		Quiz:   &lesson.Quiz[keys.Input, int]{Generate: question, Pose: pose, IsPossible: isPossible},
	}.Puzzle(pool)
}

func explain(v *locale.Voice, in keys.Input) lesson.Working {
	steps := keys.Steps(in)
	skipped := 0
	for _, step := range steps {
		if step.Within != nil {
			skipped++
		}
	}
	total := steps[len(steps)-1].Total
	return lesson.Working{
		Opening: v.Say("keys.opening"),
		Steps:   lesson.Each(steps, func(_ int, step keys.Step) string { return stepLine(v, in, step) }),
		Why:     v.Say("keys.why", "sets", len(steps), "twins", len(steps)-skipped-total, "skipped", skipped, "keys", total),
		Figure:  layers(v, steps),
	}
}

func stepLine(v *locale.Voice, in keys.Input, step keys.Step) string {
	set := chat.Code(named(step.Columns))
	switch {
	case step.IsKey:
		return v.Say("keys.step.key", "set", set, "total", step.Total)
	case step.Within != nil:
		return v.Say("keys.step.skip", "set", set, "key", chat.Code(named(step.Within)))
	default:
		values := lesson.Code(joined(in.Relation[step.Twins[0]], step.Columns, " "), 24)
		return v.Say("keys.step.twins", "set", set, "upper", step.Twins[0], "lower", step.Twins[1], "values", values)
	}
}

func named(columns []int) string { return "{" + format.Numbers(columns, ",") + "}" }

// joined writes a row's values in some columns.
func joined(row []string, columns []int, between string) string {
	values := make([]string, len(columns))
	for i, column := range columns {
		values[i] = row[column]
	}
	return strings.Join(values, between)
}

// generate fills a table from a few values, so that rows agree in many columns and the keys overlap.
// Some values run together when they are joined, and some are equal as numbers.
func generate(g *gen.Gen, rows int) keys.Input {
	columns := g.Between(1, min(rows+1, 5))
	values := gen.OneOf(g,
		[]string{"a", "b"}, []string{"a", "b", "c"}, []string{"1", "11"}, []string{"a", "aa", "aaa"},
		[]string{"1", "01", "10", "0"}, []string{"a", "b", "c", "d", "e", "f"})
	if rows == keys.MaxRows {
		columns = gen.OneOf(g, keys.MaxColumns, keys.MaxColumns, g.Between(1, keys.MaxColumns))
		values = gen.OneOf(g, values, g.Words(g.Between(2, keys.MaxRows), keys.MaxValue, keys.MaxValue, "az09"))
	}
	in := table(g, rows, columns, values)
	if len(in.Relation) == 1 {
		in.Relation = append(in.Relation, slices.Repeat([]string{"z"}, columns))
	}
	return in
}

// table leaves out any row that comes again.
func table(g *gen.Gen, rows, columns int, values []string) (in keys.Input) {
	for range rows {
		row := gen.List(columns, func() string { return gen.OneOf(g, values...) })
		if !slices.ContainsFunc(in.Relation, func(other []string) bool { return slices.Equal(other, row) }) {
			in.Relation = append(in.Relation, row)
		}
	}
	return in
}

func question(g *gen.Gen) keys.Input { return table(g, 3, 4, []string{"a", "b", "c"}) }

func pose(_ *locale.Voice, in keys.Input) lesson.Posed {
	var rows []string
	for _, row := range in.Relation {
		rows = append(rows, strings.Join(row, "  "))
	}
	return lesson.Posed{Text: chat.Block(rows...)}
}

// isPossible knows that there is always a key, and that no key holds another, so that they fit the widest layer.
func isPossible(in keys.Input, count int) bool {
	columns := int64(len(in.Relation[0]))
	return count >= 1 && int64(count) <= new(big.Int).Binomial(columns, columns/2).Int64()
}
