package check

import (
	"context"
	"log/slog"

	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/learn/calc"
	"github.com/starshot/starshot/bot/internal/learn/check/runner"
	"github.com/starshot/starshot/bot/internal/puzzle"
)

const languageOption = "language"

// Service is /check: it hands out a snippet or some cases, and judges what comes back.
type Service struct {
	Puzzles  puzzle.List
	record   Recorder
	log      *slog.Logger
	handouts map[string]handout
}

// NewService returns the service.
func NewService(puzzles puzzle.List, record Recorder, log *slog.Logger) *Service {
	s := &Service{Puzzles: puzzles, record: record, log: log, handouts: map[string]handout{}}
	for _, p := range puzzles {
		s.handouts[p.Name] = newHandout(p)
	}
	return s
}

// Command returns /check.
func (s *Service) Command() chat.Command {
	language := chat.Option{Name: languageOption, About: "option.language.about"}
	for _, next := range languages() {
		language.Choices = append(language.Choices, string(next))
	}
	return chat.Command{
		Name: "check", Options: []chat.Option{s.Puzzles.Completed(puzzle.GameOption), language},
		Private: func(*chat.Request) bool { return true }, Handle: s.onCommand,
	}
}

func (s *Service) onCommand(_ context.Context, r *chat.Request) (chat.Reply, error) {
	chosen := choice{Language: runner.Language(r.Options[languageOption])}
	if typed := r.Options[puzzle.GameOption]; typed != "" {
		p, err := s.Puzzles.Typed(r.Voice, typed)
		if err != nil {
			return chat.Reply{}, err
		}
		chosen.Puzzle = p.Name
	}
	return s.handOut(r, chosen)
}

func (s *Service) onButton(_ context.Context, r *chat.Request, name chat.One) (chat.Reply, error) {
	return s.handOut(r, choice{Puzzle: name.Value})
}

// Routes answers the buttons and forms of checks.
func (s *Service) Routes() chat.Routes {
	return chat.Routes{
		calc.CheckRoute: {Handle: chat.With(s.onButton)},
		choiceRoute:     {Handle: chat.With(s.takeChoice)},
		pageRoute:       {Handle: chat.With(s.turnPage)},
		pasteRoute:      {Handle: s.Puzzles.Handler(openPasteForm), OpensForm: true},
		resultRoute:     {Handle: s.Puzzles.Handler(s.judge)},
		askRoute:        {Handle: s.Puzzles.Handler(askPlainly)},
		questionRoute:   {Handle: chat.With(s.askGroup)},
		workingRoute:    {Handle: s.Puzzles.Handler(showWorking)},
	}
}
