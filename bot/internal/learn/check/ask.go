package check

import (
	"context"
	"slices"
	"strings"

	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/chat/format"
	"github.com/starshot/starshot/bot/internal/chat/locale"
	"github.com/starshot/starshot/bot/internal/learn/calc"
	"github.com/starshot/starshot/bot/internal/learn/check/snippet"
	"github.com/starshot/starshot/bot/internal/puzzle"
	"github.com/starshot/starshot/bot/internal/puzzle/coach"
	"github.com/starshot/starshot/bot/internal/puzzle/signature"
)

// A failure is never stored, so these routes take its input from the message that holds their button.
const (
	questionRoute = "question"
	askRoute      = "ask" // a question of which only the puzzle is known
	workingRoute  = "working"
)

// question is what a failure's message does not carry.
type question struct {
	Puzzle string
	// Mistake has no puzzle's name before it. It is "" unless one alone gives every answer seen.
	Mistake string
	// Got is the solution's answer, if it gave one that has room in a control.
	Got signature.Value
}

func askButton(v *locale.Voice, p puzzle.Puzzle, report Report) chat.Button {
	asked := question{p.Name, strings.TrimPrefix(report.habit(), p.Name+"."), report.Failure.Got.Answer}
	if !chat.ControlOf(questionRoute, asked).Fits() || chat.Plain(string(asked.Got)) != string(asked.Got) ||
		asked.Got == snippet.Unseen {
		asked.Got = ""
	}
	return chat.Button{Control: chat.ControlOf(questionRoute, asked), Label: v.Say("check.ask"), Emoji: "🙋"}
}

// carriedInput returns the input that a message shows, or nil if it was too long to show.
func carriedInput(r *chat.Request, p puzzle.Puzzle) puzzle.Input {
	var arguments []string
	for _, line := range r.Carried() {
		_, value, _ := strings.Cut(line, ": ")
		arguments = append(arguments, value)
	}
	input, err := puzzle.InputOf(p, strings.Join(arguments, " "))
	if err != nil {
		return nil
	}
	return input
}

func askPlainly(_ context.Context, r *chat.Request, p puzzle.Puzzle) (chat.Reply, error) {
	return chat.Reply{Message: questionPost(r, p, question{})}, nil
}

func (s *Service) askGroup(_ context.Context, r *chat.Request, asked question) (chat.Reply, error) {
	p, err := s.Puzzles.Find(asked.Puzzle)
	if err != nil {
		return chat.Reply{}, err
	}
	rest := chat.Buttons(pasteButton(r.Voice, p), calc.HintButton(r.Voice, p))
	return chat.Reply{Message: questionPost(r, p, asked), Leaves: &chat.Message{Text: r.Source, Rows: []chat.Row{rest}}}, nil
}

// questionPost shows a failure to the group. Its working waits behind a button, for those who want it.
func questionPost(r *chat.Request, p puzzle.Puzzle, asked question) chat.Message {
	lines := []string{r.Say("check.ask.heading", "name", format.OnlyName(r.Voice, r.Person.Name), "puzzle", p.Link(r.Voice))}
	buttons := []chat.Button{calc.HintButton(r.Voice, p)}
	if input := carriedInput(r, p); input != nil {
		lines = append(lines, puzzle.ArgumentSpans(p.Signature, input),
			r.Say("check.expected", "answer", puzzle.Quote(input.Answer())))
		if asked.Got != "" {
			lines = append(lines, r.Say("check.ask.got", "answer", puzzle.Quote(asked.Got)))
		}
		working := chat.Button{Control: chat.NewControl(workingRoute, p.Name), Label: r.Say("check.working"), Emoji: "🧮"}
		buttons = slices.Insert(buttons, 0, working)
	}
	for _, name := range []string{p.Name + "." + asked.Mistake, asked.Mistake} {
		if r.Knows("mistake." + name + ".name") {
			lines = append(lines, puzzle.Diagnosis(r.Voice, []coach.Mistake{{Name: name}}))
		}
	}
	return chat.Message{Text: chat.Lines(lines...), Rows: []chat.Row{chat.Buttons(buttons...)}}
}

func showWorking(_ context.Context, r *chat.Request, p puzzle.Puzzle) (chat.Reply, error) {
	input := carriedInput(r, p)
	if input == nil {
		return chat.Reply{}, chat.Refuse("check.working.too_long")
	}
	return chat.Reply{Message: input.Explain(r.Voice).Message(r.Voice, r.CanAttach)}, nil
}
