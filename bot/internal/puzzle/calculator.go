package puzzle

import (
	"math/rand/v2"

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
