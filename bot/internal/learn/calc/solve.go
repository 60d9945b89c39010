package calc

import (
	"context"
	"slices"
	"unicode/utf8"

	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/puzzle"
	"github.com/starshot/starshot/bot/internal/puzzle/paste"
)

const (
	solveCommand = "solve"
	pasteRoute   = "input" // opens the form that solveRoute answers
	solveRoute   = "solve"
	exampleRoute = "example"
)

func (s *Service) solve(ctx context.Context, r *chat.Request) (chat.Reply, error) {
	return s.turns.take(ctx, func() (chat.Reply, error) {
		if r.Options[puzzleOption] == "" {
			return s.solveAny(ctx, r, mannerOf(r), r.Options[inputOption])
		}
		p, err := s.puzzles.Typed(r.Voice, r.Options[puzzleOption])
		if err != nil {
			return chat.Reply{}, err
		}
		return s.solveAs(ctx, r, mannerOf(r), p, r.Options[inputOption])
	})
}

// solveMessage answers the cases in somebody's message, and in its file.
func (s *Service) solveMessage(ctx context.Context, r *chat.Request) (chat.Reply, error) {
	text := r.Value
	if at := slices.IndexFunc(r.Files, func(file chat.Upload) bool { return file.MayBeText }); at >= 0 {
		file, err := r.Files[at].Read(ctx)
		if err != nil {
			return chat.Reply{}, err
		}
		text = chat.Lines(text, file)
	}
	return s.turns.take(ctx, func() (chat.Reply, error) { return s.solveAny(ctx, r, mannerOf(r), text) })
}

func (s *Service) openForm(_ context.Context, r *chat.Request) (chat.Reply, error) {
	return chat.Reply{Form: &chat.Form{
		Control: chat.NewControl(solveRoute), Title: r.Say("help.button.solve"), Label: r.Say("help.form.label"),
		Placeholder: s.puzzles[0].Examples[0].Input, MaxLength: chat.MaxForm, Paragraph: true,
	}}, nil
}

func (s *Service) solveForm(ctx context.Context, r *chat.Request) (chat.Reply, error) {
	return s.turns.take(ctx, func() (chat.Reply, error) { return s.solveAny(ctx, r, inPrivate(), r.Value) })
}

func (s *Service) solveExample(ctx context.Context, r *chat.Request, p puzzle.Puzzle) (chat.Reply, error) {
	if s.help.isWithheld(ctx, r, p) {
		return chat.Reply{}, errWithheld
	}
	return s.solveAs(ctx, r, inPrivate(), p, p.Examples[0].Input)
}

// solveAny answers the cases in a text, of whichever puzzle they are. A text that only names a puzzle opens it.
func (s *Service) solveAny(ctx context.Context, r *chat.Request, m manner, text string) (chat.Reply, error) {
	if s.isQuestion(r.Voice, text) {
		return chat.Reply{}, chat.Refuse("solve.running_quiz")
	}
	if named, isName := s.puzzles.NamedBy(r.Voice, text); isName {
		return s.help.puzzlePage(ctx, r, named)
	} else if puzzle.IsLink(text) {
		_, err := s.puzzles.Typed(r.Voice, text)
		return chat.Reply{}, err
	}
	cases, lack := casesIn(ctx, s.puzzles, paste.New(text))
	cases = cases.likeliest(s.puzzles, utf8.RuneCountInString(text))
	switch {
	case ctx.Err() != nil:
		return chat.Reply{}, errTooLong
	case cases == nil && lack != nil:
		return chat.Private(chat.Lines(r.Say("solve.nothing"), puzzle.Cause(r.Voice, lack))), nil
	case cases == nil:
		return chat.Private(r.Say("solve.nothing")), nil
	}
	q := question{Request: r, manner: m, text: text, cases: cases, pictures: s.pictures}
	if len(q.cases.puzzles()) > 1 {
		return q.askWhich(q.cases.valid()), nil
	}
	return q.answer(ctx)
}
