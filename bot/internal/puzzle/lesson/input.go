package lesson

import (
	"encoding/json"
	"iter"
	"sync"

	"github.com/starshot/starshot/bot/internal/chat/locale"
	"github.com/starshot/starshot/bot/internal/puzzle"
	"github.com/starshot/starshot/bot/internal/puzzle/coach"
	"github.com/starshot/starshot/bot/internal/puzzle/gen"
	"github.com/starshot/starshot/bot/internal/puzzle/shrink"
	"github.com/starshot/starshot/bot/internal/puzzle/signature"
)

// input is a valid input. It works out its text, size and answer once, since a large one's are costly.
type input[In Arguments, Out any] struct {
	of *lesson[In, Out]
	in In
	// recipe is nil unless the generator made it.
	recipe    *shrink.Recipe
	answer    func() puzzle.Answer
	arguments func() []signature.Value
	text      func() string
	size      func() int
}

func (l *lesson[In, Out]) input(in In) *input[In, Out] {
	made := &input[In, Out]{of: l, in: in}
	made.answer = sync.OnceValue(made.Solve)
	made.arguments = sync.OnceValue(func() []signature.Value { return signature.Arguments(in) })
	made.size = sync.OnceValue(func() int { return shrink.Size(in) })
	made.text = sync.OnceValue(func() string {
		if l.Notation != nil && l.Notation.Write != nil {
			return l.Notation.Write(in)
		}
		return signature.Join(made.arguments(), " ")
	})
	return made
}

func (i *input[In, Out]) Solve() puzzle.Answer         { return signature.Of(i.of.Solve(i.in)) }
func (i *input[In, Out]) Answer() puzzle.Answer        { return i.answer() }
func (i *input[In, Out]) Arguments() []signature.Value { return i.arguments() }
func (i *input[In, Out]) String() string               { return i.text() }
func (i *input[In, Out]) Size() int                    { return i.size() }

func (i *input[In, Out]) Explain(v *locale.Voice) puzzle.Explanation {
	w := i.of.Explain(v, i.in)
	if w.Answer == "" {
		w.Answer = v.Say(i.of.Name+".answer", "answer", puzzle.Quote(i.Answer()))
	}
	return puzzle.Explanation{
		Working: puzzle.Working{
			Answer: w.Answer, Opening: w.Opening, Steps: w.Steps, IsTable: w.IsTable, Why: w.Why,
			Picture: i.of.picture(w.Figure),
		},
		Puzzle: i.of.Name, Case: i,
	}
}

// Refute leaves an answer that does not have the result's type to the words for a difference.
func (i *input[In, Out]) Refute(v *locale.Voice, wrong puzzle.Answer) string {
	var claimed Out
	if i.of.Refute != nil && json.Unmarshal([]byte(wrong), &claimed) == nil {
		if reason := i.of.Refute(v, i.in, claimed); reason != "" {
			return reason
		}
	}
	return puzzle.Difference(v, i.Answer(), wrong)
}

// Smaller first makes the input again from simpler draws, and then cuts its values.
func (i *input[In, Out]) Smaller() iter.Seq[coach.Case] {
	return func(yield func(coach.Case) bool) {
		// Most cuts of a long, structured value are invalid, and each costs as much as the value is long.
		const mostWasted = (1 << 22) * shrink.Part
		isListed := map[string]bool{}
		for _, candidates := range []iter.Seq[*input[In, Out]]{i.remade, i.cut} {
			wasted := 0
			for next := range candidates {
				switch {
				case next == nil || next.Size() >= i.Size() || !i.of.isUsable(next.in) || isListed[next.String()]:
					wasted += i.Size()
				case !yield(next):
					return
				case next.Size() <= largestTried:
					isListed[next.String()] = true
				}
				if wasted > mostWasted {
					break
				}
			}
		}
	}
}

// remade yields nil for a recipe that the generator cannot follow.
func (i *input[In, Out]) remade(yield func(*input[In, Out]) bool) {
	if i.recipe == nil {
		return
	}
	follow := func(recipe shrink.Recipe) *input[In, Out] {
		defer func() { _ = recover() }()
		return i.of.generated(gen.Replay(recipe.Draws), recipe.Size)
	}
	shrink.Recipes(*i.recipe)(func(recipe shrink.Recipe) bool { return yield(follow(recipe)) })
}

func (i *input[In, Out]) cut(yield func(*input[In, Out]) bool) {
	shrink.Cuts(i.in)(func(in In) bool { return yield(i.of.input(in)) })
}
