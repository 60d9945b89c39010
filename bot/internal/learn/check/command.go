package check

import (
	"context"
	"errors"
	"slices"
	"sync"

	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/chat/locale"
	"github.com/starshot/starshot/bot/internal/learn/calc"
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
	handouts map[string]handout
}

// handout is a game's cases, which are chosen when they are first needed.
type handout struct {
	snippet func() snippet.Set
	byHand  func() []coach.Case
}

// NewService returns the service.
func NewService(games puzzle.List) *Service {
	s := &Service{games: games, handouts: map[string]handout{}}
	for _, game := range games {
		s.handouts[game.Name] = handout{
			sync.OnceValue(func() snippet.Set { return snippet.New(game) }),
			sync.OnceValue(func() []coach.Case { return game.Coach.Telling(mostByHand) }),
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

// Routes answers Paste result, and its form.
func (s *Service) Routes() chat.Routes {
	return chat.Routes{pasteRoute: {Handle: s.openForm, OpensForm: true}, resultRoute: {Handle: s.judge}}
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
	reply := chat.Private(chat.Lines(puzzle.Heading(r.Voice, game.Name), steps), chat.Buttons(pasteButton(r.Voice, game)))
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

func (s *Service) judge(_ context.Context, r *chat.Request) (chat.Reply, error) {
	game, err := s.games.OfControl(r.Control)
	if err != nil {
		return chat.Reply{}, err
	}
	again, cases := pasteButton(r.Voice, game), s.handouts[game.Name]
	seen, err := cases.snippet().Read(r.Value)
	lacking := 0
	if errors.Is(err, snippet.ErrNoLine) {
		seen = readReport(game, r.Value)
		lacking = len(slices.DeleteFunc(slices.Clone(cases.byHand()), func(c coach.Case) bool {
			return slices.ContainsFunc(seen, func(o coach.Observation) bool { return o.String() == c.String() })
		}))
	}
	report := Judge(game, seen)
	switch {
	case seen == nil:
		return chat.Private(r.Say(refusal(err)), chat.Buttons(again)), nil
	case report.Passed() && lacking > 0:
		return chat.Private(r.Say("check.by_hand.lacking", "seen", len(seen), "count", lacking), chat.Buttons(again)), nil
	case report.Passed():
		return chat.Private(chat.Lines(r.Say("check.passed", "count", len(seen)), r.Say("check.passed.snippet"))), nil
	}
	wrong := len(slices.DeleteFunc(slices.Clone(seen), func(o coach.Observation) bool { return !o.IsWrong() }))
	heading := r.Say("check.failed.snippet", "wrong", wrong, "count", len(seen))
	text := chat.Lines(heading, report.failure(r.Voice, game))
	working, _ := report.Failure.Case.(puzzle.Input).Explain(r.Voice).Text(chat.MaxText - chat.Length(text+"\n\n"))
	if whole := chat.Paragraphs(text, working); chat.Length(whole) <= chat.MaxText {
		text = whole
	}
	return chat.Private(text, chat.Buttons(again, calc.HintButton(r.Voice, game))), nil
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
