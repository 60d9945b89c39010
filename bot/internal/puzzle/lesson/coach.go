package lesson

import (
	"fmt"
	"io/fs"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"sync"

	"github.com/starshot/starshot/bot/internal/puzzle"
	"github.com/starshot/starshot/bot/internal/puzzle/coach"
	"github.com/starshot/starshot/bot/internal/puzzle/gen"
	"github.com/starshot/starshot/bot/internal/puzzle/shrink"
)

func (l *lesson[In, Out]) coach() *coach.Coach {
	made := &coach.Coach{
		Traps: sync.OnceValue(l.traps), Result: l.signature.Result, Quick: len(l.QuickSizes), Count: l.Count,
	}
	for _, m := range l.Mistakes {
		mistake := coach.Mistake{Name: l.Name + "." + m.name, IsAccepted: m.isAccepted, NeedsScale: m.needsScale}
		for _, solve := range m.variants {
			mistake.Variants = append(mistake.Variants, l.variant(solve, m.needsScale))
		}
		made.Mistakes = append(made.Mistakes, mistake)
	}
	for _, kind := range slices.Sorted(maps.Keys(l.General)) {
		for _, name := range l.General[kind] {
			made.Mistakes = append(made.Mistakes, coach.Mistake{
				Name: l.Name + "." + name, Kind: kind, NeedsScale: kind.NeedsScale(),
				IsAccepted: slices.Contains(l.Accepted, name),
			})
		}
	}
	for _, size := range slices.Concat(l.QuickSizes, l.LargeSizes) {
		made.Stages = append(made.Stages, func(yield func(coach.Case) bool) {
			random := rand.New(rand.NewPCG(uint64(size), uint64(l.Number)))
			for more := true; more; {
				more = yield(l.generated(gen.New(random), size))
			}
		})
	}
	if l.All != nil {
		made.All = func(yield func(coach.Case) bool) {
			l.All(func(in In) bool { return yield(l.input(in)) })
		}
	}
	return made
}

// generated makes an input that remembers its recipe.
func (l *lesson[In, Out]) generated(g *gen.Gen, size int) *input[In, Out] {
	made := l.input(l.Generate(g, size))
	made.recipe = &shrink.Recipe{Size: size, Draws: g.Draws()}
	return made
}

func (l *lesson[In, Out]) RandomInput(random *rand.Rand) puzzle.Input {
	// The smallest sizes have few inputs, so the larger of two draws spends more cases where the variety is.
	size := l.QuickSizes[max(random.IntN(len(l.QuickSizes)), random.IntN(len(l.QuickSizes)))]
	return l.generated(gen.New(random), size)
}

// traps reads a file that a test has derived and checked, so a line that is no input is a fault in the program.
func (l *lesson[In, Out]) traps() (traps []coach.Trap) {
	file, err := fs.ReadFile(l.Files, TrapsFile)
	for line := range strings.Lines(string(file)) {
		mistake, text, _ := strings.Cut(strings.TrimSpace(line), "\t")
		var in puzzle.Input
		if in, err = puzzle.InputOf(l, text); err != nil {
			break
		}
		traps = append(traps, coach.Trap{Case: in, Mistake: l.Name + "." + mistake})
	}
	if err != nil {
		panic(fmt.Sprintf("the traps of %s: %v", l.Name, err))
	}
	return traps
}
