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
	games    puzzle.List
	pictures *pictureLimit
	turns    *turns
	help     Help
	// isQuestion reports whether a text is that of a quiz's board.
	isQuestion func(*locale.Voice, string) bool
}

// NewService returns the service.
func NewService(help Help, isQuestion func(*locale.Voice, string) bool, log *slog.Logger) *Service {
	return &Service{help.Games, newPictureLimit(log), newTurns(), help, isQuestion}
}

// Commands returns the calculators.
func (s *Service) Commands() (all []chat.Command) {
	for _, game := range s.games.WithCommands() {
		c := calculator{s, game}
		input := chat.Option{Name: inputOption, About: game.Name + ".input", Required: true, Suggest: c.suggest}
		all = append(all, command(game.Name, c.explain, input))
	}
	input := chat.Option{Name: inputOption, About: "option.input.about", Required: true}
	return append(all, command(solveCommand, s.solve, input, s.games.Completed(puzzleOption)),
		chat.Command{Name: "Solve puzzle", OnMessage: true, Handle: s.solveMessage})
}

// Routes answers the calculators' controls.
func (s *Service) Routes() chat.Routes {
	return chat.Routes{
		pasteRoute: {Handle: s.openForm, OpensForm: chat.Always}, solveRoute: {Handle: s.solveForm},
		meantRoute: {Handle: chat.With(s.solveAsMeant)}, exampleRoute: {Handle: s.games.Handler(s.solveExample)},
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
	game puzzle.Puzzle
}

func (c calculator) explain(ctx context.Context, r *chat.Request) (chat.Reply, error) {
	return c.solveAs(ctx, r, mannerOf(r), c.game, c.withoutRemark(r.Voice, r.Options[inputOption]))
}

func (s *Service) solveAs(
	ctx context.Context, r *chat.Request, m manner, game puzzle.Puzzle, text string,
) (chat.Reply, error) {
	cases, err := game.Find(paste.New(text))
	if err != nil {
		return refuseInput(r.Voice, game, text, err)
	}
	// What could be anything counts only if there is nothing better.
	certain := slices.DeleteFunc(slices.Clone(cases), func(c puzzle.Case) bool { return c.Evidence == paste.Stray })
	if len(certain) > 0 && !game.HasNotation {
		cases = certain
	}
	q := question{Request: r, manner: m, text: text, pictures: s.pictures}
	for _, found := range cases {
		q.cases = append(q.cases, gameCase{found, game})
	}
	return q.answer(ctx)
}
