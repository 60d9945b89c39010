// Package calc answers the calculators and help. It needs no database.
package calc

import (
	"context"
	"log/slog"
	"slices"

	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/chat/locale"
	"github.com/starshot/starshot/bot/internal/puzzle"
	"github.com/starshot/starshot/bot/internal/puzzle/paste"
)

const (
	inputOption   = "input"
	puzzleOption  = "puzzle"
	answerOption  = "answer"
	privateOption = "private"
	pictureOption = "picture"
	revealOption  = "reveal"
)

// Service answers the calculators: /solve, Solve puzzle, and the command of each puzzle that has its own.
type Service struct {
	puzzles  puzzle.List
	pictures *pictureLimit
	turns    *turns
	help     Help
	// isQuestion reports whether a text is that of a quiz's board.
	isQuestion func(*locale.Voice, string) bool
}

// NewService returns the service.
func NewService(help Help, isQuestion func(*locale.Voice, string) bool, log *slog.Logger) *Service {
	return &Service{help.Puzzles, newPictureLimit(log), newTurns(), help, isQuestion}
}

// Commands returns the calculators.
func (s *Service) Commands() (all []chat.Command) {
	for _, p := range s.puzzles.WithCommands() {
		c := calculator{s, p}
		input := chat.Option{Name: inputOption, About: p.Name + ".input", Required: true, Suggest: c.suggest}
		all = append(all, command(p.Name, c.explain, input))
	}
	input := chat.Option{Name: inputOption, About: "option.input.about", Required: true}
	return append(all, command(solveCommand, s.solve, input, s.puzzles.Completed(puzzleOption)),
		chat.Command{Name: "Solve puzzle", OnMessage: true, Handle: s.solveMessage})
}

// Routes answers the calculators' controls.
func (s *Service) Routes() chat.Routes {
	return chat.Routes{
		pasteRoute: {Handle: s.openForm, OpensForm: chat.Always}, solveRoute: {Handle: s.solveForm},
		meantRoute: {Handle: chat.With(s.solveAsMeant)}, exampleRoute: {Handle: s.puzzles.Handler(s.solveExample)},
	}
}

func command(name string, handle chat.Handler, first ...chat.Option) chat.Command {
	return chat.Command{
		Name: name, Handle: handle,
		Options: append(first,
			chat.Option{Name: answerOption, About: "option.answer.about"},
			chat.Option{Name: privateOption, About: "option.private.about", Type: chat.FlagOption},
			chat.Option{Name: pictureOption, About: "option.picture.about", Type: chat.FlagOption},
			chat.Option{Name: revealOption, About: "option.reveal.about", Type: chat.FlagOption},
		),
		Private: func(r *chat.Request) bool { return r.Flag(privateOption, false) },
	}
}

// calculator is one puzzle's own command.
type calculator struct {
	*Service
	puzzle puzzle.Puzzle
}

func (c calculator) explain(ctx context.Context, r *chat.Request) (chat.Reply, error) {
	return c.solveAs(ctx, r, mannerOf(r), c.puzzle, c.withoutRemark(r.Voice, r.Options[inputOption]))
}

func (s *Service) solveAs(
	ctx context.Context, r *chat.Request, m manner, p puzzle.Puzzle, text string,
) (chat.Reply, error) {
	cases, err := p.Find(paste.New(text))
	if err != nil {
		return refuseInput(r.Voice, p, text, err)
	}
	// What could be anything counts only if there is nothing better.
	certain := slices.DeleteFunc(slices.Clone(cases), func(c puzzle.Case) bool { return c.Evidence == paste.Stray })
	if len(certain) > 0 && !p.HasNotation {
		cases = certain
	}
	q := question{Request: r, manner: m, text: text, pictures: s.pictures}
	for _, found := range cases {
		q.cases = append(q.cases, puzzleCase{found, p})
	}
	return q.answer(ctx)
}
