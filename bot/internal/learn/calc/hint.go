package calc

import (
	"context"

	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/chat/locale"
	"github.com/starshot/starshot/bot/internal/puzzle"
)

const hintRoute = "hint"

type hintControl struct {
	Puzzle string
	Step   int // from 1
}

// hintSteps are under "NAME.hint.STEP", and give away a little more each.
func hintSteps() []string { return []string{"notice", "algorithm", "code"} }

// HintButton shows a puzzle's first hint, to the presser alone.
func HintButton(v *locale.Voice, p puzzle.Puzzle) chat.Button {
	first := chat.ControlOf(hintRoute, hintControl{p.Name, 1})
	return chat.Button{Control: first, Label: v.Say("hint.button"), Emoji: "💡"}
}

// hint adds the second step to the private message that the first one made. The solution needs a message of its own.
func (h Help) hint(ctx context.Context, r *chat.Request, c hintControl) (chat.Reply, error) {
	steps := hintSteps()
	shown := c.Step
	p, err := h.Puzzles.Find(c.Puzzle)
	if err != nil || shown < 1 || shown > len(steps) {
		return chat.Reply{}, chat.ErrUnknownControl
	} else if h.isWithheld(ctx, r, p) {
		return chat.Reply{}, errWithheld
	}
	texts := []string{
		r.Say(p.Name + ".hint.notice"),
		chat.Lines("🏷️ "+p.Source.TechniqueTitles(r.Voice), r.Say(p.Name+".hint.algorithm")),
		"```python\n" + p.Solution + "```",
	}
	for i, step := range steps {
		texts[i] = chat.Lines(r.Say("hint.step", "step", i+1, "of", len(steps), "title", r.Say("hint."+step)), texts[i])
	}
	heading := puzzle.Heading(r.Voice, p.Name)
	if shown == len(steps) {
		return chat.Private(chat.Paragraphs(heading, texts[shown-1])), nil
	}
	next := chat.ControlOf(hintRoute, hintControl{p.Name, shown + 1})
	reply := chat.Private(chat.Paragraphs(heading, chat.Paragraphs(texts[:shown]...)),
		chat.Buttons(chat.Button{Control: next, Label: r.Say("hint.next"), Emoji: "💡"}))
	reply.Update = shown > 1
	return reply, nil
}
