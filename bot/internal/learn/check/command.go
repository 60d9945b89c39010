package check

import (
	"context"
	"errors"
	"slices"
	"sync"

	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/learn/calc"
	"github.com/starshot/starshot/bot/internal/learn/check/snippet"
	"github.com/starshot/starshot/bot/internal/puzzle"
	"github.com/starshot/starshot/bot/internal/puzzle/coach"
)

const (
	languageOption          = "language"
	pasteRoute, resultRoute = "paste", "result"
	longestPaste            = 4000 // Discord's limit
)

// Service is /check: it hands out a snippet, and judges the line that it prints. It stores nothing.
type Service struct {
	games puzzle.List
	sets  map[string]func() snippet.Set
}

// NewService returns the service. A game's cases are chosen when they are first needed.
func NewService(games puzzle.List) *Service {
	s := &Service{games, map[string]func() snippet.Set{}}
	for _, game := range games {
		s.sets[game.Name] = sync.OnceValue(func() snippet.Set { return snippet.New(game) })
	}
	return s
}

// Command returns /check.
func (s *Service) Command() chat.Command {
	language := chat.Option{Name: languageOption, About: "option.language.about", Required: true}
	for _, l := range snippet.Languages() {
		language.Choices = append(language.Choices, l.Name)
	}
	return chat.Command{Name: "check", Options: []chat.Option{s.games.Option(true), language},
		Private: func(*chat.Request) bool { return true }, Handle: s.handOut}
}

// Routes answers Paste result, and its form.
func (s *Service) Routes() chat.Routes {
	return chat.Routes{pasteRoute: {Handle: s.openForm, OpensForm: true}, resultRoute: {Handle: s.judge}}
}

func pasteButton(r *chat.Request, game puzzle.Puzzle) chat.Button {
	return chat.Button{
		Control: chat.NewControl(pasteRoute, game.Name), Label: r.Say("check.paste"), Emoji: "📋", Primary: true,
	}
}

func (s *Service) handOut(_ context.Context, r *chat.Request) (chat.Reply, error) {
	game, err := s.games.Find(r.Options[puzzle.GameOption])
	at := slices.IndexFunc(snippet.Languages(), func(l snippet.Language) bool {
		return l.Name == r.Options[languageOption]
	})
	if err != nil || at < 0 {
		return chat.Reply{}, chat.ErrUnknownControl
	} else if !r.CanAttach {
		return chat.Reply{}, chat.Refuse("check.no_file")
	}
	set, language := s.sets[game.Name](), snippet.Languages()[at]
	code, err := set.Write(language)
	steps := r.Say("check.steps", "count", len(set.Cases), "place", r.Say("check.place."+language.Name))
	reply := chat.Private(chat.Lines(puzzle.Heading(r.Voice, game.Name), steps), chat.Buttons(pasteButton(r, game)))
	reply.Message.Files = []chat.File{
		{Name: "check-" + game.Name + "." + language.Extension, Alt: r.Say("check.file_alt"), Data: code},
	}
	return reply, err
}

func (s *Service) openForm(_ context.Context, r *chat.Request) (chat.Reply, error) {
	game, err := s.games.OfControl(r.Control)
	if err != nil {
		return chat.Reply{}, err
	}
	return chat.Reply{Form: &chat.Form{Control: chat.NewControl(resultRoute, game.Name), Title: r.Say("check.paste"),
		Label: r.Say("check.form.label"), Placeholder: "starshot/" + game.Name + "/…/end",
		MaxLength: longestPaste, Paragraph: true}}, nil
}

func (s *Service) judge(_ context.Context, r *chat.Request) (chat.Reply, error) {
	game, err := s.games.OfControl(r.Control)
	if err != nil {
		return chat.Reply{}, err
	}
	again := pasteButton(r, game)
	seen, err := s.sets[game.Name]().Read(r.Value)
	if err != nil {
		return chat.Private(r.Say(refusal(err)), chat.Buttons(again)), nil
	}
	report := Judge(game, seen)
	if report.Passed() {
		return chat.Private(chat.Lines(r.Say("check.passed", "count", len(seen)), r.Say("check.passed.snippet"))), nil
	}
	wrong := len(slices.DeleteFunc(slices.Clone(seen), func(o coach.Observation) bool { return !o.IsWrong() }))
	lines := []string{r.Say("check.failed.snippet", "wrong", wrong, "count", len(seen))}
	for _, argument := range puzzle.ArgumentLines(game.Signature, report.Failure.Case) {
		lines = append(lines, chat.Code(argument))
	}
	text := chat.Paragraphs(chat.Lines(append(lines, report.answers(r.Voice, game))...), report.diagnosis(r.Voice))
	working, _ := report.Failure.Case.(puzzle.Input).Explain(r.Voice).Text(chat.MaxText - chat.Length(text+"\n\n"))
	return chat.Private(chat.Paragraphs(text, working), chat.Buttons(again, calc.HintButton(r.Voice, game))), nil
}

func refusal(err error) string {
	switch {
	case errors.Is(err, snippet.ErrCut):
		return "check.line.cut"
	case errors.Is(err, snippet.ErrOtherGame):
		return "check.line.other_game"
	case errors.Is(err, snippet.ErrStale):
		return "check.line.stale"
	case errors.Is(err, snippet.ErrKeepsState):
		return "check.line.state"
	}
	return "check.line.missing"
}
