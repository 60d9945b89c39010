// Package calc answers the calculators and help. It needs no database.
package calc

import (
	"context"
	"errors"
	"log/slog"
	"strings"

	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/locale"
	"github.com/starshot/starshot/bot/internal/view"
	"github.com/starshot/starshot/games"
)

const (
	inputOption   = "input"
	answerOption  = "answer"
	privateOption = "private"
	pictureOption = "picture"
)

type calculator struct {
	game view.Game
	log  *slog.Logger
}

// Command returns a game's calculator.
func Command(game view.Game, log *slog.Logger) chat.Command {
	c := calculator{game, log}
	return chat.Command{
		Name: game.Name(),
		Options: []chat.Option{
			{Name: inputOption, About: game.Name() + ".input", Required: true},
			{Name: answerOption, About: "option.answer.about"},
			{Name: privateOption, About: "option.private.about", Type: chat.FlagOption},
			{Name: pictureOption, About: "option.picture.about", Type: chat.FlagOption},
		},
		Handle:  c.explain,
		Suggest: c.suggest,
		Private: func(r *chat.Request) bool { return r.Flag(privateOption, false) },
	}
}

func (c calculator) explain(_ context.Context, r *chat.Request) (chat.Reply, error) {
	question := view.Question{Input: r.Options[inputOption], Claim: r.Options[answerOption], CanAttach: r.CanAttach}
	explanation, err := c.game.Explain(r.Voice, question)
	if err != nil {
		return c.refuse(r.Voice, question.Input, err)
	}
	message := chat.Message{Text: text(explanation), Files: explanation.Files}
	if r.CanAttach && r.Flag(pictureOption, true) {
		explanation.Picture.AttachTo(&message, c.log)
	}
	return chat.Reply{Message: message}, nil
}

func text(e view.Explanation) string {
	return chat.Paragraphs(chat.Lines(e.Answer, chat.Code(e.Reading), e.Verdict), e.Steps)
}

func (c calculator) refuse(v *locale.Voice, input string, err error) (chat.Reply, error) {
	example := c.game.Examples()[0]
	heading, usage := v.Say("calc.bad_input"), invocation(v, c.game, example)
	if claim, ok := errors.AsType[*view.ClaimError](err); ok {
		answer, err := c.game.Answer(example)
		if err != nil {
			return chat.Reply{}, err
		}
		heading, input, usage = v.Say("calc.bad_answer"), claim.Claim, usage+" "+v.Say("option.answer")+":"+answer
	}
	problem, ok := view.Problem(v, input, err)
	if !ok {
		return chat.Reply{}, err
	}
	return chat.Private(chat.Lines(heading, problem, v.Say("calc.example", "example", chat.Code(usage)))), nil
}

func invocation(v *locale.Voice, game view.Game, input string) string {
	return "/" + v.Say(chat.Command{Name: game.Name()}.NameKey()) + " " + input
}

// suggest puts its remarks behind "//", because the client may submit a choice's label in place of its value.
func (c calculator) suggest(_ context.Context, r *chat.Request) (chat.Reply, error) {
	const comment = " // "
	input := strings.TrimSpace(chat.Plain(r.Options[inputOption]))
	var choices []chat.Choice
	if input == "" {
		for _, example := range c.game.Examples() {
			choices = append(choices, chat.Choice{Label: example + comment + r.Say("suggest.example"), Value: example})
		}
		return chat.Reply{Choices: choices}, nil
	}
	if chat.Length(input) > chat.MaxChoice {
		return chat.Reply{}, nil
	}
	status := r.Say("suggest.fine")
	_, err := c.game.Answer(input)
	if bad, ok := errors.AsType[*games.InputError](err); ok {
		status = view.PlainCause(r.Voice, bad)
	}
	label := input + comment + status
	if chat.Length(input+comment) >= chat.MaxChoice || strings.Contains(input, "/*") {
		label = input
	} else if chat.Length(label) > chat.MaxChoice {
		label = chat.Clip(label, chat.MaxChoice-1) + "…"
	}
	return chat.Reply{Choices: []chat.Choice{{Label: label, Value: input}}}, nil
}
