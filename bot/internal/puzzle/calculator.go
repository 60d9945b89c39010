package puzzle

import (
	"math/rand/v2"
	"strings"

	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/chat/locale"
	"github.com/starshot/starshot/bot/internal/puzzle/coach"
	"github.com/starshot/starshot/games"
)

// Calculator finds a game's inputs in a text. Bad input gives a *games.InputError,
// whose words are under "problem.KIND".
type Calculator interface {
	// Find returns at least one case, or an error.
	Find(text string) ([]Case, error)
	// ReadAnswer brings an answer that somebody wrote into the problem's own format.
	ReadAnswer(text string) (Answer, error)
	// Examples lists valid inputs. Help works through the first.
	Examples() []string
	RandomInput(random *rand.Rand) string
}

// Case is an input found in a text. Its Input is nil if it has an Err.
type Case = games.Case[Input]

// Answer is in the problem's own format, so two are the same answer only if they are equal.
type Answer = coach.Answer

// Quote puts a list into a code span, and leaves a number as it is.
func Quote(a Answer) string {
	if strings.HasPrefix(string(a), "[") {
		return chat.Code(string(a))
	}
	return string(a)
}

// Input is a valid input, and how it shows.
type Input interface {
	// Case is the input as its game's coach knows it, if there is one.
	Case() coach.Case
	// String is the input as read, plain.
	String() string
	Answer() Answer
	Explain(v *locale.Voice, canAttach bool) Explanation
	// Refute says why a wrong answer is wrong.
	Refute(v *locale.Voice, wrong Answer) string
}

// Cases turns what a game's Find returns into what a Calculator's does.
func Cases[T any](found []games.Case[T], show func(T) Input) []Case {
	cases := make([]Case, len(found))
	for i, c := range found {
		cases[i] = Case{Err: c.Err, Pos: c.Pos, End: c.End, Answer: c.Answer, Judged: c.Judged, Foreign: c.Foreign}
		if c.Err == nil {
			cases[i].Input = show(c.Input)
		}
	}
	return cases
}

// InputOf reads one of a game's own examples or traps.
func InputOf(game Calculator, text string) (Input, error) {
	cases, err := game.Find(text)
	if err != nil {
		return nil, err
	} else if cases[0].Err != nil {
		return nil, cases[0].Err
	}
	return cases[0].Input, nil
}

// Explanation is a calculator's reply, in parts.
type Explanation struct {
	Answer   string
	Reading  string // the input as read, shortened if it is long
	Steps    string
	FileNote string // says where the steps are that did not fit
	Files    []chat.File
	Picture  *chat.Picture
}
