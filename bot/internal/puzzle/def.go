package puzzle

import (
	"fmt"
	"io/fs"
	"iter"
	"math/rand/v2"
	"strings"
	"sync"

	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/chat/locale"
	"github.com/starshot/starshot/bot/internal/puzzle/coach"
	"github.com/starshot/starshot/bot/internal/puzzle/playable"
	"github.com/starshot/starshot/bot/internal/puzzle/signature"
)

// TrapsFile is among a puzzle's files. Each line is a mistake, a tab and an input. puzzletest derives it.
const TrapsFile = "traps.txt"

// Def is all that is particular to one puzzle. In is a struct of the judge's arguments, named by their json tags,
// and Out is the result: see signature.For. Those drive reading, printing, comparing, shrinking and checking.
type Def[In, Out any] struct {
	Name string
	// Files holds words.LANGUAGE.toml and the TrapsFile.
	Files  fs.FS
	Source Source
	// Validate checks every stated limit and guarantee. Its error is a *games.InputError.
	Validate func(In) error
	Solve    func(In) Out
	Explain  func(*locale.Voice, In) Working
	// Examples are mostly the published ones. Help works through the first, which should show what the puzzle turns on.
	Examples []Example
	Mistakes []Mistake[In]

	// Generate makes a valid and fair input that is dense in ties and edges, for one of the Sizes.
	Generate func(random *rand.Rand, size int) In
	// Sizes rise to the largest input. The first Quick of them are short enough to read, and any solution is fast on them.
	Sizes []int
	Quick int

	// The rest are optional.

	// IsFair is false of an input on which accepted solutions may differ, so that nobody is judged on it.
	IsFair func(In) bool
	// Cuts lists smaller inputs that the cuts of one value cannot reach. They need not be valid.
	Cuts func(In) iter.Seq[In]
	// Refute says why an answer of the right type is wrong, if there is more to say than where it differs.
	Refute func(v *locale.Voice, in In, wrong Answer) string
	// All lists every input, smallest first, and Count is their number.
	All      iter.Seq[In]
	Count    int
	Notation *Notation[In]
	Quiz     *Quiz[In]
	Table    playable.TableGame
	Daily    playable.Daily
}

// Example is an input as bot solve reads it, and its answer.
type Example struct {
	Input  string
	Answer Answer
}

// Quiz is how a puzzle is asked as a question to work out in the head.
type Quiz[In any] struct {
	// Generate makes a valid input that takes half a minute, and on which the mistakes tend to differ.
	Generate func(*rand.Rand) In
	// Pose shows the input for a phone. Without it, each argument gets a line.
	Pose func(*locale.Voice, In) string
	// Picture, if set, shows the input and nothing of its answer.
	Picture func(*locale.Voice, In) *chat.Picture
}

// Puzzle returns the puzzle, as the wings know it.
func (d Def[In, Out]) Puzzle() Puzzle {
	c := &calculator[In, Out]{Def: d}
	if d.Notation != nil {
		c.signature = d.Notation.Signature
	} else {
		c.signature = signature.For[In, Out]()
	}
	d.Source.Test = TestOf(d.Source.Number)
	return Puzzle{
		Name: d.Name, Words: d.Files, Source: d.Source, Signature: c.signature, HasNotation: d.Notation != nil,
		HasQuestions: d.Quiz != nil, Examples: d.Examples, Calculator: c, Coach: c.coach(), Table: d.Table, Daily: d.Daily,
	}
}

func (c *calculator[In, Out]) coach() *coach.Coach {
	made := &coach.Coach{Traps: sync.OnceValue(c.traps), Result: c.signature.Result, Quick: c.Quick, Count: c.Count}
	for _, m := range c.Mistakes {
		mistake := coach.Mistake{Name: c.Name + "." + m.name, IsAccepted: m.isAccepted, NeedsScale: m.needsScale}
		for _, variant := range m.variants {
			mistake.Variants = append(mistake.Variants, func(next coach.Case) coach.Result {
				result := variant(next.(*input[In, Out]).in)
				if result.Outcome == coach.Unaffected {
					return coach.Result{Answer: next.Answer()}
				}
				return result
			})
		}
		made.Mistakes = append(made.Mistakes, mistake)
	}
	for _, size := range c.Sizes {
		made.Stages = append(made.Stages, c.cases(func(yield func(In) bool) {
			random := rand.New(rand.NewPCG(uint64(size), uint64(c.Source.Number)))
			for more := true; more; {
				more = yield(c.Generate(random, size))
			}
		}))
	}
	if c.All != nil {
		made.All = c.cases(c.All)
	}
	return made
}

func (c *calculator[In, Out]) cases(inputs iter.Seq[In]) iter.Seq[coach.Case] {
	return func(yield func(coach.Case) bool) {
		for in := range inputs {
			if !yield(c.input(in)) {
				return
			}
		}
	}
}

// traps reads a file that a test has derived and checked, so a line that is no input is a fault in the program.
func (c *calculator[In, Out]) traps() (traps []coach.Trap) {
	file, err := fs.ReadFile(c.Files, TrapsFile)
	for line := range strings.Lines(string(file)) {
		mistake, text, _ := strings.Cut(strings.TrimSpace(line), "\t")
		var in Input
		if in, err = InputOf(c, text); err != nil {
			break
		}
		traps = append(traps, coach.Trap{Case: in, Mistake: c.Name + "." + mistake})
	}
	if err != nil {
		panic(fmt.Sprintf("the traps of %s: %v", c.Name, err))
	}
	return traps
}
