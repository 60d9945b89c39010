package check

import (
	"context"
	"strings"

	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/chat/format"
	"github.com/starshot/starshot/bot/internal/chat/locale"
	"github.com/starshot/starshot/bot/internal/learn/calc"
	"github.com/starshot/starshot/bot/internal/puzzle"
)

// The failure is never stored, so each of these reads it from the message that holds its button.
const askRoute, workingRoute = "ask", "working"

func askButton(v *locale.Voice, game puzzle.Puzzle) chat.Button {
	return chat.Button{Control: chat.NewControl(askRoute, game.Name), Label: v.Say("check.ask"), Emoji: "🙋"}
}

// askGroup posts a failure without its working, which is the third paragraph.
func (s *Service) askGroup(_ context.Context, r *chat.Request) (chat.Reply, error) {
	game, err := s.games.OfControl(r.Control)
	_, body, _ := strings.Cut(r.Source, "\n")
	paragraphs := strings.Split(body, "\n\n")
	if err != nil || len(paragraphs) < 2 {
		return chat.Reply{}, chat.ErrUnknownControl
	}
	heading := r.Say("check.ask.heading", "name", format.OnlyName(r.Voice, r.Person.Name), "puzzle", game.Link(r.Voice))
	working := chat.Button{Control: chat.NewControl(workingRoute, game.Name), Label: r.Say("check.working"), Emoji: "🧮"}
	hint := calc.HintButton(r.Voice, game)
	return chat.Reply{
		Message: chat.Message{
			Text: chat.Lines(heading, chat.Paragraphs(paragraphs[:2]...)), Rows: []chat.Row{chat.Buttons(working, hint)},
		},
		Leaves: &chat.Message{Text: r.Source, Rows: []chat.Row{chat.Buttons(pasteButton(r.Voice, game), hint)}},
	}, nil
}

func (s *Service) showWorking(_ context.Context, r *chat.Request) (chat.Reply, error) {
	game, err := s.games.OfControl(r.Control)
	lines := strings.Split(r.Source, "\n")
	if err != nil || len(lines) <= len(game.Signature.Params) {
		return chat.Reply{}, chat.ErrUnknownControl
	}
	var arguments []string
	for _, line := range lines[1:][:len(game.Signature.Params)] {
		_, value, _ := strings.Cut(strings.Trim(line, "`"), ": ")
		arguments = append(arguments, value)
	}
	input, err := puzzle.InputOf(game, strings.Join(arguments, " "))
	if err != nil {
		return chat.Reply{}, chat.Refuse("check.working.too_long")
	}
	return chat.Reply{Message: input.Explain(r.Voice).Message(r.Voice, r.CanAttach)}, nil
}
