package check

import (
	"context"
	"path/filepath"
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
	questionRoute = "question" // opens the form that the askedRoute takes
	askedRoute    = "asked"
	askRoute      = "ask" // a question of which only the puzzle is known
	workingRoute  = "working"
	shareRoute    = "share_code"
)

// question is what a failure's message does not carry.
type question struct {
	Puzzle   string
	WithCode bool
	// Mistake has no puzzle's name before it. It is "" unless one alone gives every answer seen.
	Mistake string
	// Got is the solution's answer, if it gave one that has room in a control.
	Got signature.Value
}

// askButtons lets the author choose whether the group sees their code, if the message has it.
func askButtons(v *locale.Voice, p puzzle.Puzzle, report Report, hasCode bool) []chat.Button {
	asked := question{Puzzle: p.Name, Mistake: strings.TrimPrefix(report.habit(), p.Name+".")}
	if report.Failure != nil {
		asked.Got = report.Failure.Got.Answer
	}
	isPlain := chat.Plain(string(asked.Got)) == string(asked.Got) && asked.Got != snippet.Unseen
	if !isPlain || !chat.ControlOf(questionRoute, asked).Fits() {
		asked.Got = ""
	}
	buttons := []chat.Button{{Control: chat.ControlOf(questionRoute, asked), Label: v.Say("check.ask"), Emoji: "🙋"}}
	if !hasCode {
		return buttons
	}
	asked.WithCode = true
	return append(buttons, chat.Button{Control: chat.ControlOf(questionRoute, asked), Label: v.Say("check.ask.with_code")})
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

func askPlainly(ctx context.Context, r *chat.Request, p puzzle.Puzzle) (chat.Reply, error) {
	return openQuestion(ctx, r, question{Puzzle: p.Name})
}

func openQuestion(_ context.Context, r *chat.Request, asked question) (chat.Reply, error) {
	const longestQuestion = 300
	hint := "check.ask.hint"
	if asked.WithCode {
		hint = "check.ask.hint.with_code"
	}
	return chat.Reply{Form: &chat.Form{
		Control: chat.ControlOf(askedRoute, asked), Title: r.Say("check.ask"), Label: r.Say("check.ask.label"),
		Placeholder: r.Say(hint), MaxLength: longestQuestion, Paragraph: true, IsOptional: true,
	}}, nil
}

// refuseSecret stops a post about a puzzle whose mock test has opened since the button was made.
func (s *Service) refuseSecret(ctx context.Context, r *chat.Request, p puzzle.Puzzle) error {
	isSecret, err := s.Records.IsSecret(ctx, r.Person.ID, p.Name)
	if isSecret {
		return chat.Refuse("check.share.secret")
	}
	return err
}

// spoiler returns the code on the pressed message as a file that Discord hides until it is pressed.
func spoiler(ctx context.Context, r *chat.Request, p puzzle.Puzzle) ([]chat.File, error) {
	solution, err := riding(ctx, r)
	file := solution.file(r.Voice, solution.language())
	file.Name = "SPOILER_" + p.Name + filepath.Ext(file.Name)
	return []chat.File{file}, err
}

func (s *Service) share(ctx context.Context, r *chat.Request, p puzzle.Puzzle) (chat.Reply, error) {
	if err := s.refuseSecret(ctx, r, p); err != nil {
		return chat.Reply{}, err
	}
	files, err := spoiler(ctx, r, p)
	text := r.Say("check.share.post", "name", format.OnlyName(r.Voice, r.Person.Name), "puzzle", p.Link(r.Voice))
	return chat.Reply{Message: chat.Message{Text: text, Files: files}}, err
}

func (s *Service) askGroup(ctx context.Context, r *chat.Request, asked question) (chat.Reply, error) {
	p, err := s.Puzzles.Find(asked.Puzzle)
	if err == nil {
		err = s.refuseSecret(ctx, r, p)
	}
	if err != nil {
		return chat.Reply{}, err
	}
	post := questionPost(r, p, asked)
	if asked.WithCode {
		post.Files, err = spoiler(ctx, r, p)
	}
	return chat.Reply{Message: post}, err
}

// questionPost shows a failure to the group. Its working waits behind a button, for those who want it.
func questionPost(r *chat.Request, p puzzle.Puzzle, asked question) chat.Message {
	lines := []string{r.Say("check.ask.heading",
		"name", format.OnlyName(r.Voice, r.Person.Name), "puzzle", p.Link(r.Voice))}
	if words := strings.Fields(chat.Plain(r.Value)); len(words) > 0 {
		lines = append(lines, "> 💬 "+chat.Escape(strings.Join(words, " ")))
	}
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
