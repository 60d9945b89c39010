package calc

import (
	"context"
	"slices"
	"strconv"
	"strings"

	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/puzzle"
	"github.com/starshot/starshot/bot/internal/puzzle/paste"
	"github.com/starshot/starshot/bot/internal/puzzle/signature"
)

const (
	solveCommand = "solve"

	pasteRoute   = "input" // opens the form that solveRoute answers
	solveRoute   = "solve"
	meantRoute   = "meant" // says which puzzle the cases in its message are of
	exampleRoute = "example"
)

func (s *Service) solve(ctx context.Context, r *chat.Request) (chat.Reply, error) {
	if r.Options[puzzleOption] == "" {
		return s.solveAny(ctx, r, r.Options[inputOption])
	}
	game, err := s.games.Typed(r.Voice, r.Options[puzzleOption])
	if err != nil {
		return chat.Reply{}, err
	}
	return s.solveAs(ctx, r, game, r.Options[inputOption])
}

// solveMessage answers the cases in somebody's message, and in its file.
func (s *Service) solveMessage(ctx context.Context, r *chat.Request) (chat.Reply, error) {
	text := r.Value
	if r.ReadFile != nil {
		file, err := r.ReadFile(ctx)
		if err != nil {
			return chat.Reply{}, err
		}
		text = chat.Lines(text, file)
	}
	return s.turns.taken(func(context.Context, *chat.Request) (chat.Reply, error) { return s.solveAny(ctx, r, text) })(ctx, r)
}

func (s *Service) openForm(_ context.Context, r *chat.Request) (chat.Reply, error) {
	return chat.Reply{Form: &chat.Form{
		Control: chat.NewControl(solveRoute), Title: r.Say("help.button.solve"), Label: r.Say("help.form.label"),
		Placeholder: s.games[0].Examples[0].Input, MaxLength: chat.MaxForm, Paragraph: true,
	}}, nil
}

func (s *Service) solveForm(ctx context.Context, r *chat.Request) (chat.Reply, error) {
	r.Options = map[string]string{privateOption: "true"}
	return asAsked(r)(s.solveMessage(ctx, r))
}

func (s *Service) solveExample(ctx context.Context, r *chat.Request) (chat.Reply, error) {
	game, err := s.games.OfControl(r.Control)
	if err != nil {
		return chat.Reply{}, err
	}
	if s.help.isWithheld(ctx, r, game) {
		return chat.Reply{}, errWithheld
	}
	r.Options = map[string]string{privateOption: "true"}
	return asAsked(r)(s.solveAs(ctx, r, game, game.Examples[0].Input))
}

// asAsked makes a control's reply as private as the router would make a command's.
func asAsked(r *chat.Request) func(chat.Reply, error) (chat.Reply, error) {
	return func(reply chat.Reply, err error) (chat.Reply, error) {
		reply.Message.Private = reply.Message.Private || r.Flag(privateOption, false)
		return reply, err
	}
}

// solveAny answers the cases in a text, of whichever puzzle they are. A text that only names a puzzle opens it.
func (s *Service) solveAny(ctx context.Context, r *chat.Request, text string) (chat.Reply, error) {
	if s.isQuestion(r.Voice, text) {
		return chat.Reply{}, chat.Refuse("solve.running_quiz")
	}
	if named, isName := s.games.NamedBy(r.Voice, text); isName {
		return s.help.game(ctx, r, named.Name)
	} else if puzzle.IsLink(text) {
		_, err := s.games.Typed(r.Voice, text)
		return chat.Reply{}, err
	}
	cases, lack := casesIn(ctx, s.games, paste.New(text))
	switch {
	case ctx.Err() != nil:
		return chat.Reply{}, errTooLong
	case cases == nil && lack != nil:
		return chat.Private(chat.Lines(r.Say("solve.nothing"), puzzle.Cause(r.Voice, lack))), nil
	case cases == nil:
		return chat.Private(r.Say("solve.nothing")), nil
	}
	q := question{Request: r, text: text, cases: cases.likeliest(s.games), pictures: s.pictures}
	if len(q.cases.games()) > 1 {
		return q.askWhich(q.cases.valid()), nil
	}
	return q.answer(ctx)
}

// carriedFlags go from a command to the control that asks which puzzle it meant, in this order.
func carriedFlags() []string { return []string{privateOption, pictureOption, revealOption} }

// askWhich offers the puzzles that fit. The cases stand in the message, since no control has room for them.
func (q question) askWhich(cases stretch) chat.Reply {
	const mostOffered = 20
	games, lines := cases.games(), []string{q.Say("solve.which")}
	for _, c := range cases {
		if line := chat.Code(asCall(c)); !slices.Contains(lines, line) {
			lines = append(lines, line)
		}
	}
	if own := q.Options[answerOption]; own != "" {
		lines = append(lines, chat.Small(q.Say("option.answer")+": "+chat.Code(own)))
	}
	if chat.Length(chat.Lines(lines...)) > chat.MaxText {
		return chat.Private(q.Say("solve.which.long", "names", strings.Join(games.Names(), ", ")))
	}
	var flags []string
	for _, name := range carriedFlags() {
		flags = append(flags, strconv.FormatBool(q.Flag(name, name != privateOption)))
	}
	offered := games[:min(len(games), mostOffered)]
	return chat.Private(chat.Lines(lines...), offered.Buttons(q.Voice, meantRoute, flags...)...)
}

// asCall writes a case in a way that every puzzle reads.
func asCall(c gameCase) string {
	call := "solution(" + signature.Join(c.Input.Arguments(), ", ") + ")"
	if claim, err := c.game.ReadAnswer(c.Answer); err == nil {
		return call + " == " + string(claim)
	}
	return call
}

func (s *Service) solveAsMeant(ctx context.Context, r *chat.Request) (chat.Reply, error) {
	args, err := r.Control.Args(1 + len(carriedFlags()))
	if err != nil {
		return chat.Reply{}, err
	}
	game, err := s.games.Find(args[0])
	if err != nil {
		return chat.Reply{}, err
	}
	r.Options = map[string]string{}
	for i, name := range carriedFlags() {
		r.Options[name] = args[1+i]
	}
	var calls []string
	for line := range strings.SplitSeq(r.Source, "\n") {
		before, span, isCode := strings.Cut(line, "`")
		if isCode && before == "" {
			calls = append(calls, strings.Trim(span, "`"))
		} else if isCode {
			r.Options[answerOption] = strings.Trim(span, "`")
		}
	}
	return asAsked(r)(s.solveAs(ctx, r, game, chat.Lines(calls...)))
}
