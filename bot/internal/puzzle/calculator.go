package puzzle

import (
	"errors"
	"iter"
	"math/rand/v2"
	"slices"
	"sync"

	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/chat/locale"
	"github.com/starshot/starshot/bot/internal/puzzle/coach"
	"github.com/starshot/starshot/bot/internal/puzzle/paste"
	"github.com/starshot/starshot/bot/internal/puzzle/signature"
	"github.com/starshot/starshot/games"
)

// Calculator finds a puzzle's inputs in a text. Bad input gives a *games.InputError,
// whose words are under "problem.KIND".
type Calculator interface {
	// Find returns at least one case, or an error.
	Find(text *paste.Text) ([]Case, error)
	// ReadAnswer reads an answer that somebody wrote.
	ReadAnswer(text string) (Answer, error)
	// RandomInput is one that is short enough to read.
	RandomInput(random *rand.Rand) Input
	// Question is an input to work out in the head. It is nil if the puzzle has no Quiz.
	Question(random *rand.Rand) Input
}

// Case is an input found in a text. Its Input is nil if it has an Err.
type Case struct {
	games.Case[Input]
	Evidence paste.Evidence
	// IsCalled is set if the text hands values of these types to solution(…).
	IsCalled bool
}

// Answer is compact JSON, so two are the same answer only if they are equal.
type Answer = coach.Answer

// Input is a valid input, and how it shows. Each case that a puzzle's coach gives is one.
type Input interface {
	coach.Case
	// Solve works out anew what Answer remembers.
	Solve() Answer
	Explain(v *locale.Voice) Explanation
	// Refute says why a wrong answer of the right type is wrong.
	Refute(v *locale.Voice, wrong Answer) string
	// Pose shows it as a question.
	Pose(v *locale.Voice) Posed
	// IsPossible is false of an answer that could be ruled out at a glance.
	IsPossible(answer Answer) bool
}

// Posed is a question's input. Diagram shows as text what the Picture does, where that cannot be attached.
type Posed struct {
	Text, Diagram string
	Picture       *chat.Picture
}

// InputOf reads a text that is known to be one input, such as an example.
func InputOf(c Calculator, text string) (Input, error) {
	cases, err := c.Find(paste.New(text))
	if err != nil {
		return nil, err
	} else if cases[0].Err != nil {
		return nil, cases[0].Err
	}
	return cases[0].Input, nil
}

// calculator is the Calculator of every Def.
type calculator[In, Out any] struct {
	Def[In, Out]
	signature signature.Signature
}

func (c *calculator[In, Out]) Find(text *paste.Text) (cases []Case, err error) {
	if c.Notation != nil {
		found, err := c.Notation.findInParts(text.Raw)
		evidence := paste.Shaped
		if found != nil && text.Mentions(c.signature) {
			evidence = paste.Named
		}
		plain, _ := text.Find(c.signature)
		isCalled := slices.ContainsFunc(plain, func(next paste.Case) bool { return next.IsCalled && next.Err == nil })
		for _, next := range found {
			cases = append(cases, c.caseOf(next, evidence, isCalled))
		}
		return cases, err
	}
	found, err := text.Find(c.signature)
	for _, next := range found {
		in, err := signature.Fill[In](next.Input)
		if err != nil {
			return nil, err
		}
		if next.Err == nil {
			if bad, isBad := errors.AsType[*games.InputError](c.Validate(in)); isBad {
				next.Err, bad.Pos = bad, next.Pos
			}
		}
		cases = append(cases, c.caseOf(withInput(next.Case, in), next.Evidence, next.IsCalled))
	}
	return cases, err
}

func (c *calculator[In, Out]) caseOf(found games.Case[In], evidence paste.Evidence, isCalled bool) Case {
	if found.Foreign {
		evidence = paste.Stray
	}
	if found.Err != nil {
		return Case{withInput(found, Input(nil)), evidence, isCalled}
	}
	return Case{withInput(found, Input(c.input(found.Input))), evidence, isCalled}
}

func (c *calculator[In, Out]) ReadAnswer(text string) (Answer, error) {
	if c.Notation != nil {
		return c.Notation.ReadAnswer(text)
	}
	return paste.ReadAnswer(text, c.signature.Result)
}

func (c *calculator[In, Out]) RandomInput(random *rand.Rand) Input {
	// The smallest sizes have few inputs, so the larger of two draws spends more cases where the variety is.
	return c.input(c.Generate(random, c.Sizes[max(random.IntN(c.Quick), random.IntN(c.Quick))]))
}

func (c *calculator[In, Out]) Question(random *rand.Rand) Input {
	if c.Quiz == nil {
		return nil
	}
	return c.input(c.Quiz.Generate(random))
}

func (c *calculator[In, Out]) input(in In) *input[In, Out] {
	made := &input[In, Out]{of: c, in: in}
	made.answer = sync.OnceValue(made.Solve)
	return made
}

type input[In, Out any] struct {
	of     *calculator[In, Out]
	in     In
	answer func() Answer
}

func (i *input[In, Out]) Solve() Answer { return signature.Of(i.of.Solve(i.in)) }

func (i *input[In, Out]) Answer() Answer { return i.answer() }

func (i *input[In, Out]) String() string {
	if i.of.Notation != nil {
		return i.of.Notation.Write(i.in)
	}
	return signature.Join(i.Arguments(), " ")
}

func (i *input[In, Out]) Arguments() []signature.Value {
	if i.of.Notation != nil {
		return i.of.Notation.Arguments(i.in)
	}
	return signature.Arguments(i.in)
}

func (i *input[In, Out]) Size() int {
	if i.of.Notation != nil {
		return i.of.Notation.Size(i.in)
	}
	return sizeOf(i.in)
}

func (i *input[In, Out]) Smaller() iter.Seq[coach.Case] {
	d := i.of
	var sources []iter.Seq[In]
	if d.Cuts != nil {
		sources = append(sources, d.Cuts(i.in))
	}
	if d.Notation == nil {
		sources = append(sources, cutsOf(i.in))
	}
	return func(yield func(coach.Case) bool) {
		// Nearly every cut of a long, structured value is invalid, and each costs as much as it is long.
		const mostWasted = (1 << 24) * part
		size := i.Size()
		for _, source := range sources {
			wasted := 0
			for in := range source {
				next := d.input(in)
				isUsable := next.Size() < size && (d.Validate == nil || d.Validate(in) == nil) &&
					(d.IsFair == nil || d.IsFair(in))
				if !isUsable {
					wasted += size
				} else if !yield(next) {
					return
				}
				if wasted > mostWasted {
					break
				}
			}
		}
	}
}

func (i *input[In, Out]) Explain(v *locale.Voice) Explanation {
	e := Explanation{Working: i.of.Explain(v, i.in), Puzzle: i.of.Name, Case: i}
	if e.Answer == "" {
		e.Answer = v.Say(i.of.Name+".answer", "answer", Quote(i.Answer()))
	}
	return e
}

func (i *input[In, Out]) Refute(v *locale.Voice, wrong Answer) string {
	if i.of.Refute != nil {
		return i.of.Refute(v, i.in, wrong)
	}
	return Difference(v, i.Answer(), wrong)
}

func (i *input[In, Out]) IsPossible(Answer) bool { return true }

func (i *input[In, Out]) Pose(v *locale.Voice) Posed {
	var picture *chat.Picture
	quiz := i.of.Quiz
	if quiz != nil && quiz.Picture != nil {
		picture = quiz.Picture(v, i.in)
	}
	if quiz != nil && quiz.Pose != nil {
		return Posed{Text: quiz.Pose(v, i.in), Picture: picture}
	}
	return Posed{Text: ArgumentSpans(i.of.signature, i), Picture: picture}
}

// ArgumentSpans is ArgumentLines for a message, which then carries the input for its buttons.
func ArgumentSpans(s signature.Signature, c coach.Case) string {
	return chat.Carry(ArgumentLines(s, c)...)
}

// ArgumentLines names each argument, with its value as the judge's form for a new test case wants it.
func ArgumentLines(s signature.Signature, c coach.Case) (lines []string) {
	for i, argument := range c.Arguments() {
		lines = append(lines, s.Params[i].Name+": "+argument.Spaced())
	}
	return lines
}
