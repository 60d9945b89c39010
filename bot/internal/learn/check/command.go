package check

import (
	"context"
	"log/slog"
	"slices"
	"sync"

	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/chat/locale"
	"github.com/starshot/starshot/bot/internal/learn/check/snippet"
	"github.com/starshot/starshot/bot/internal/puzzle"
	"github.com/starshot/starshot/bot/internal/puzzle/coach"
)

const (
	languageOption          = "language"
	pasteRoute, resultRoute = "paste", "result"
)

// mostByHand is about as many cases as anybody will type into the judge.
const mostByHand = 6

// Service is /check: it hands out a snippet or some cases, and judges what comes back.
type Service struct {
	games    puzzle.List
	record   Recorder
	log      *slog.Logger
	handouts map[string]handout
}

// handout is a game's cases, which are chosen when they are first needed.
type handout struct {
	snippet func() snippet.Set
	byHand  func() []coach.Case
}

// NewService returns the service.
func NewService(games puzzle.List, record Recorder, log *slog.Logger) *Service {
	s := &Service{games: games, record: record, log: log, handouts: map[string]handout{}}
	for _, game := range games {
		s.handouts[game.Name] = handout{
			sync.OnceValue(func() snippet.Set { return snippet.New(game) }),
			sync.OnceValue(func() []coach.Case { return game.Coach.Decisive(mostByHand) }),
		}
	}
	return s
}

// Command returns /check.
func (s *Service) Command() chat.Command {
	language := chat.Option{Name: languageOption, About: "option.language.about", Required: true}
	for _, l := range snippet.Languages() {
		language.Choices = append(language.Choices, l.Name)
	}
	language.Choices = append(language.Choices, otherLanguage)
	return chat.Command{Name: "check", Options: []chat.Option{s.games.Completed(puzzle.GameOption, true), language},
		Private: func(*chat.Request) bool { return true }, Handle: s.handOut}
}

// Routes answers Paste result and its form, and Ask the group.
func (s *Service) Routes() chat.Routes {
	return chat.Routes{
		pasteRoute: {Handle: s.openForm, OpensForm: true}, resultRoute: {Handle: s.judge},
		askRoute: {Handle: s.askGroup}, workingRoute: {Handle: s.showWorking},
	}
}

func pasteButton(v *locale.Voice, game puzzle.Puzzle) chat.Button {
	return chat.Button{
		Control: chat.NewControl(pasteRoute, game.Name), Label: v.Say("check.paste"), Emoji: "📋", Primary: true,
	}
}

func (s *Service) handOut(_ context.Context, r *chat.Request) (chat.Reply, error) {
	game, err := s.games.Typed(r.Voice, r.Options[puzzle.GameOption])
	at := slices.IndexFunc(snippet.Languages(), func(l snippet.Language) bool {
		return l.Name == r.Options[languageOption]
	})
	switch {
	case err != nil:
		return chat.Reply{}, err
	case r.Options[languageOption] == otherLanguage:
		return handOutCases(r, game, s.handouts[game.Name].byHand())
	case at < 0:
		return chat.Reply{}, chat.ErrUnknownControl
	case !r.CanAttach:
		return chat.Reply{}, chat.Refuse("check.no_file")
	}
	set, language := s.handouts[game.Name].snippet(), snippet.Languages()[at]
	code, err := set.Write(language)
	steps := r.Say("check.steps", "count", len(set.Cases), "place", r.Say("check.place."+language.Name))
	reply := chat.Private(chat.Lines(puzzle.Heading(r.Voice, game.Name), steps, chat.Small(r.Say("check.stored"))),
		chat.Buttons(pasteButton(r.Voice, game)))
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
		MaxLength: chat.MaxForm, Paragraph: true}}, nil
}
