package lesson

import (
	"encoding/json"
	"math/rand/v2"

	"github.com/starshot/starshot/bot/internal/chat/locale"
	"github.com/starshot/starshot/bot/internal/puzzle"
	"github.com/starshot/starshot/bot/internal/puzzle/gen"
)

// Quiz is how a puzzle is asked as a question to work out in the head. Its rule is under "NAME.brief".
type Quiz[In, Out any] struct {
	// Generate makes an input that takes half a minute. One that is not valid and fair is passed over.
	Generate func(*gen.Gen) In
	// Pose shows the input in words, for a phone.
	Pose func(*locale.Voice, In) Posed
	// IsPossible is false of an answer that could be ruled out at a glance, without working anything out.
	IsPossible func(in In, answer Out) bool
}

// Posed is a question's input.
type Posed struct {
	Text string
	// Figure shows the input and nothing of its answer. Where it cannot be attached, Diagram shows the same as text.
	Figure  *Figure
	Diagram string
}

// Question keeps, of some draws, the one on which the mistakes give the most different answers.
func (l *lesson[In, Out]) Question(random *rand.Rand) puzzle.Input {
	const draws = 10
	var best puzzle.Input
	for tried, most := 0, 0; l.Quiz != nil && tried < draws; {
		in := l.Quiz.Generate(gen.New(random))
		if !l.isUsable(in) {
			continue
		}
		tried++
		next := l.input(in)
		answers := map[puzzle.Answer]bool{next.Answer(): true}
		for _, mistake := range l.Mistakes {
			if answer := l.variant(mistake.variants[0], false)(next).Answer; next.IsPossible(answer) {
				answers[answer] = true
			}
		}
		if len(answers) > most {
			best = next
			most = len(answers)
		}
	}
	return best
}

func (i *input[In, Out]) IsPossible(answer puzzle.Answer) bool {
	var out Out
	return i.of.Quiz != nil && json.Unmarshal([]byte(answer), &out) == nil && i.of.Quiz.IsPossible(i.in, out)
}

// Pose names the arguments of a puzzle that has no Quiz, since a stored quiz may still ask about it.
func (i *input[In, Out]) Pose(v *locale.Voice) puzzle.Posed {
	if i.of.Quiz == nil {
		return puzzle.Posed{Text: puzzle.ArgumentSpans(i.of.signature, i)}
	}
	posed := i.of.Quiz.Pose(v, i.in)
	return puzzle.Posed{Text: posed.Text, Diagram: posed.Diagram, Picture: i.of.picture(posed.Figure)}
}
