// Package lesson turns what is particular to one puzzle, its Def, into the puzzle.Puzzle that the wings use.
package lesson

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"iter"

	"github.com/pelletier/go-toml/v2"
	"github.com/starshot/starshot/bot/internal/chat/locale"
	"github.com/starshot/starshot/bot/internal/picture"
	"github.com/starshot/starshot/bot/internal/puzzle"
	"github.com/starshot/starshot/bot/internal/puzzle/coach"
	"github.com/starshot/starshot/bot/internal/puzzle/gen"
	"github.com/starshot/starshot/bot/internal/puzzle/playable"
	"github.com/starshot/starshot/bot/internal/puzzle/signature"
)

// The files that every lesson has, besides its words.
const (
	factsFile    = "puzzle.toml"
	solutionFile = "solution.py"
	// TrapsFile has a mistake, a tab and an input on each line. The tests derive it.
	TrapsFile = "traps.txt"
)

// Arguments is a struct of the judge's arguments, named by their json tags: see signature.For.
type Arguments interface {
	// Validate checks every stated limit and guarantee. Its error is a *games.InputError.
	Validate() error
}

// Def is the code that is particular to one puzzle. Its data is in its Files.
// In and Out drive reading, printing, comparing, shrinking and checking.
type Def[In Arguments, Out any] struct {
	// Files holds puzzle.toml, solution.py, traps.txt and words.LANGUAGE.toml.
	Files    fs.FS
	Solve    func(In) Out
	Explain  func(*locale.Voice, In) Working
	Mistakes []Mistake[In, Out]
	// Generate makes a valid and fair input that is dense in ties and edges, for one of the sizes in puzzle.toml.
	// Shrinking also calls it with lower sizes, for which it may panic or make what is not valid.
	Generate func(g *gen.Gen, size int) In

	// The rest are optional.

	// IsFair is false of an input on which accepted solutions may differ, so that nobody is judged on it.
	IsFair func(In) bool
	// Refute says why a wrong answer is wrong, if there is more to say than where it differs.
	Refute func(v *locale.Voice, in In, wrong Out) string
	Quiz   *Quiz[In, Out]
	// All lists every input, smallest first, and Count is their number.
	All      iter.Seq[In]
	Count    int
	Notation *Notation[In]
	Table    playable.TableGame
	Daily    playable.Daily
}

// facts is what puzzle.toml holds. docs/contributing.md explains each key.
type facts struct {
	Name              string
	Number, Level     int
	Techniques        []puzzle.Technique
	HasEfficiencyTest bool             `toml:"efficiency_test"`
	QuickSizes        []int            `toml:"quick_sizes"`
	LargeSizes        []int            `toml:"large_sizes"`
	Examples          []puzzle.Example `toml:"example"`
	// General gives the puzzle's own names for the mistakes that are diagnosed for all puzzles.
	General map[coach.Kind][]string
	// Accepted lists those of the General ones that the judge is known to pass.
	Accepted []string
}

// lesson is a Def with its data. It is the puzzle.Calculator of every puzzle.
type lesson[In Arguments, Out any] struct {
	Def[In, Out]
	facts
	signature signature.Signature
	pool      *picture.Pool
}

// Puzzle returns the puzzle, whose pictures come from a pool.
// Its files are part of the program, so it panics if one is amiss, which any test then shows.
func (d Def[In, Out]) Puzzle(pool *picture.Pool) puzzle.Puzzle {
	l := &lesson[In, Out]{Def: d, signature: signature.For[In, Out](), pool: pool}
	data, noFacts := fs.ReadFile(d.Files, factsFile)
	solution, noSolution := fs.ReadFile(d.Files, solutionFile)
	badFacts := toml.NewDecoder(bytes.NewReader(data)).DisallowUnknownFields().Decode(&l.facts)
	if err := errors.Join(noFacts, noSolution, badFacts); err != nil {
		panic(fmt.Sprintf("the files of %T: %v", *new(In), err))
	}
	return puzzle.Puzzle{
		Name:  l.Name,
		Words: d.Files,
		Source: puzzle.Source{
			Number: l.Number, Test: puzzle.TestOf(l.Number), Level: l.Level, Techniques: l.Techniques,
			HasEfficiencyTest: l.HasEfficiencyTest,
		},
		Signature:    l.signature,
		HasNotation:  d.Notation != nil,
		HasQuestions: d.Quiz != nil,
		Examples:     l.Examples,
		Solution:     string(solution),
		Calculator:   l,
		Coach:        l.coach(),
		Table:        d.Table,
		Daily:        d.Daily,
	}
}

// isUsable reports whether a solution may be judged on an input.
func (l *lesson[In, Out]) isUsable(in In) bool {
	return in.Validate() == nil && (l.IsFair == nil || l.IsFair(in))
}
