package check

import (
	"cmp"
	"context"
	"log/slog"
	"strings"
	"sync"
	"time"

	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/chat/locale"
	"github.com/starshot/starshot/bot/internal/learn/calc"
	"github.com/starshot/starshot/bot/internal/learn/check/runner"
	"github.com/starshot/starshot/bot/internal/puzzle"
	"github.com/starshot/starshot/bot/internal/puzzle/paste"
	"github.com/starshot/starshot/bot/internal/repaint"
)

const languageOption, codeOption = "language", "code"

const (
	codeRoute  = "check_code"  // takes the form
	againRoute = "check_again" // opens the form, with the code on the pressed message
)

// Service is /check. It runs a solution where it may, and otherwise hands out a snippet and judges what comes back.
type Service struct {
	Puzzles puzzle.List
	Records Records
	// Runs is nil if no code is run.
	Runs    *Runs
	Editor  chat.Editor
	Refresh func(...repaint.Request)
	// Observe is told how each check that was run has ended.
	Observe func(language, ending string, took time.Duration)
	Log     *slog.Logger
	Now     func() time.Time

	handouts sync.Map // of a puzzle's name to its handout
}

// Commands returns /check, and its twin in a message's menu.
func (s *Service) Commands() []chat.Command {
	language := chat.Option{Name: languageOption, About: "option.language.about"}
	for _, next := range languages() {
		language.Choices = append(language.Choices, string(next))
	}
	file := chat.Option{Name: codeOption, About: "option.code.about", Type: chat.FileOption}
	return []chat.Command{
		{
			Name: "check", Options: []chat.Option{s.Puzzles.Completed(puzzle.GameOption), language, file},
			Private: chat.Always, Handle: s.onCommand,
			OpensForm: func(r *chat.Request) bool { return s.Runs != nil && r.Files == nil },
		},
		{Name: "Check solution", OnMessage: true, Private: chat.Always, Handle: s.onMessage},
	}
}

// Routes answers the buttons and forms of checks.
func (s *Service) Routes() chat.Routes {
	mayOpenForm := func(r *chat.Request) bool { return s.Runs != nil && ridingFiles(r) == nil }
	return chat.Routes{
		calc.CheckRoute: {Handle: chat.With(s.onButton), OpensForm: func(*chat.Request) bool { return s.Runs != nil }},
		choiceRoute:     {Handle: chat.With(s.takeChoice), OpensForm: mayOpenForm},
		pageRoute:       {Handle: chat.With(s.turnPage)},
		codeRoute:       {Handle: chat.With(s.takeForm)},
		againRoute:      {Handle: chat.With(tryAgain), OpensForm: chat.Always},
		pasteRoute:      {Handle: s.Puzzles.Handler(openPasteForm), OpensForm: chat.Always},
		resultRoute:     {Handle: s.Puzzles.Handler(s.judge)},
		askRoute:        {Handle: s.Puzzles.Handler(askPlainly), OpensForm: chat.Always},
		questionRoute:   {Handle: chat.With(openQuestion), OpensForm: chat.Always},
		askedRoute:      {Handle: chat.With(s.askGroup)},
		shareRoute:      {Handle: s.Puzzles.Handler(s.share)},
		workingRoute:    {Handle: s.Puzzles.Handler(showWorking)},
	}
}

func (s *Service) onCommand(ctx context.Context, r *chat.Request) (chat.Reply, error) {
	chosen := choice{Language: runner.Language(r.Options[languageOption])}
	if typed := r.Options[puzzle.GameOption]; typed != "" {
		p, err := s.Puzzles.Typed(r.Voice, typed)
		if err != nil {
			return chat.Reply{}, err
		}
		chosen.Puzzle = p.Name
	}
	if r.Files == nil {
		return s.askForCode(r, chosen)
	}
	return s.takeForm(ctx, r, chosen)
}

func (s *Service) onMessage(ctx context.Context, r *chat.Request) (chat.Reply, error) {
	return s.takeForm(ctx, r, choice{IsBorrowed: r.Named.ID != r.Person.ID})
}

func (s *Service) onButton(_ context.Context, r *chat.Request, name chat.One) (chat.Reply, error) {
	return s.askForCode(r, choice{Puzzle: name.Value})
}

// askForCode opens the form, or hands out a snippet if the code could not be run.
func (s *Service) askForCode(r *chat.Request, chosen choice) (chat.Reply, error) {
	if s.whyNotRun(chosen.Language) != "" {
		return s.handOut(r, chosen)
	}
	return codeForm(r.Voice, chosen, ""), nil
}

// whyNotRun is the key of why code in a language cannot be run, or "". A language that is not known yet may be.
func (s *Service) whyNotRun(language runner.Language) string {
	switch {
	case s.Runs == nil:
		return "check.not_run.off"
	case language == "":
		return ""
	case language == otherLanguage:
		return "check.not_run.language"
	}
	if _, err := runner.Toolchain(s.Runs.Place, language); err != nil {
		return "check.not_run.toolchain"
	}
	return ""
}

func codeForm(v *locale.Voice, chosen choice, text string) chat.Reply {
	const longestTitle = 45
	title := v.Say("help.button.check")
	if v.Knows(chat.ChoiceKey(chosen.Puzzle)) {
		title = chat.Clip(v.Say("check.form.title", "puzzle", puzzle.Title(v, chosen.Puzzle)), longestTitle)
	}
	return chat.Reply{Form: &chat.Form{
		Control: chat.ControlOf(codeRoute, chosen), Title: title, Label: v.Say("check.form.code"),
		Placeholder: v.Say("check.form.hint"), Value: text, MaxLength: chat.MaxForm, Paragraph: true,
		IsOptional: true, FileLabel: v.Say("check.form.file"),
	}}
}

func tryAgain(ctx context.Context, r *chat.Request, chosen choice) (chat.Reply, error) {
	last, _ := riding(ctx, r) // the form is worth more than the code in it
	if chat.Length(last.text) > chat.MaxForm {
		last.text = ""
	}
	return codeForm(r.Voice, chosen, last.text), nil
}

func (s *Service) takeForm(ctx context.Context, r *chat.Request, chosen choice) (chat.Reply, error) {
	solution, err := codeIn(ctx, r.Value, r.Files)
	if err != nil {
		return chat.Reply{}, err
	}
	return s.takeCode(r, chosen, solution)
}

// takeCode works out what has not been chosen, asks where it is in doubt, and then starts the check.
func (s *Service) takeCode(r *chat.Request, chosen choice, solution code) (reply chat.Reply, err error) {
	settled := chosen
	settled.Language = cmp.Or(chosen.Language, solution.language())
	var declared puzzle.List
	if chosen.Puzzle == "" {
		declared = s.Puzzles.DeclaredIn(paste.New(solution.text))
	}
	if len(declared) == 1 {
		settled.Puzzle = declared[0].Name
	}
	p, err := s.Puzzles.Find(settled.Puzzle)
	switch why := s.whyNotRun(settled.Language); {
	case why != "":
		reply, err = s.handOut(r, settled)
		reply.Message.Text = chat.Paragraphs(r.Say(why), reply.Message.Text)
		return reply, err
	case !strings.Contains(solution.text, "solution"):
		return chat.Reply{}, chat.Refuse("check.code.no_solution")
	case settled.Puzzle == "":
		reply = s.askPuzzle(r.Voice, settled, declared)
	case err != nil:
		return chat.Reply{}, err
	case settled.Language == "":
		reply = askLanguage(r.Voice, settled)
	default:
		return s.join(r, submission{settled, p, solution, s.Now()})
	}
	if r.CanAttach {
		reply.Message.Files = []chat.File{solution.file(r.Voice, settled.Language)}
	} else {
		reply.Message.Text = chat.Lines(reply.Message.Text, chat.Small(r.Say("check.code.cannot_ride")))
	}
	return reply, nil
}
