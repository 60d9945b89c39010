package check

import (
	"context"
	"slices"
	"sync"

	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/chat/locale"
	"github.com/starshot/starshot/bot/internal/learn/check/runner"
	"github.com/starshot/starshot/bot/internal/learn/check/snippet"
	"github.com/starshot/starshot/bot/internal/puzzle"
	"github.com/starshot/starshot/bot/internal/puzzle/coach"
)

const pasteRoute, resultRoute = "paste", "result"

// mostByHand is about as many cases as anybody will type into the judge.
const mostByHand = 6

// handout is a puzzle's cases, which are chosen when they are first needed.
type handout struct {
	snippet func() snippet.Set
	byHand  func() []coach.Case
}

func (s *Service) handoutOf(p puzzle.Puzzle) handout {
	kept, _ := s.handouts.LoadOrStore(p.Name, handout{
		sync.OnceValue(func() snippet.Set { return snippet.New(p) }),
		sync.OnceValue(func() []coach.Case { return p.Coach.Decisive(mostByHand) }),
	})
	return kept.(handout)
}

func pasteButton(v *locale.Voice, p puzzle.Puzzle) chat.Button {
	return chat.Button{
		Control: chat.NewControl(pasteRoute, p.Name), Label: v.Say("check.paste"), Emoji: "📋", Primary: true,
	}
}

// HandOut gives a snippet, or cases to type, once it has asked for a puzzle or a language that is "".
func (s *Service) HandOut(_ context.Context, r *chat.Request, name, language string) (chat.Reply, error) {
	return s.handOut(r, choice{Puzzle: name, Language: runner.Language(language)})
}

func (s *Service) handOut(r *chat.Request, chosen choice) (chat.Reply, error) {
	if chosen.Puzzle == "" {
		return s.askPuzzle(r.Voice, chosen, nil), nil
	}
	p, err := s.Puzzles.Find(chosen.Puzzle)
	at := slices.IndexFunc(snippet.Languages(), func(l snippet.Language) bool { return l.Name == string(chosen.Language) })
	switch {
	case err != nil:
		return chat.Reply{}, err
	case chosen.Language == "":
		return askLanguage(r.Voice, chosen), nil
	case chosen.Language == otherLanguage:
		return handOutCases(r, p, s.handoutOf(p).byHand())
	case at < 0:
		return chat.Reply{}, chat.ErrUnknownControl
	case !r.CanAttach:
		return chat.Reply{}, chat.Refuse("check.no_file")
	}
	set := s.handoutOf(p).snippet()
	language := snippet.Languages()[at]
	code, err := set.Write(language)
	steps := r.Say("check.steps", "count", len(set.Cases), "place", r.Say("check.place."+language.Name))
	reply := chat.Private(chat.Lines(puzzle.Heading(r.Voice, p.Name), steps, chat.Small(r.Say("check.stored"))),
		chat.Buttons(pasteButton(r.Voice, p)))
	reply.Message.Files = []chat.File{
		{Name: "check-" + p.Name + "." + language.Extension, Alt: r.Say("check.file_alt"), Data: code},
	}
	return reply, err
}

func openPasteForm(_ context.Context, r *chat.Request, p puzzle.Puzzle) (chat.Reply, error) {
	return chat.Reply{Form: &chat.Form{
		Control: chat.NewControl(resultRoute, p.Name), Title: r.Say("check.paste"),
		Label: r.Say("check.form.label"), Placeholder: "starshot/" + p.Name + "/…/end",
		MaxLength: chat.MaxForm, Paragraph: true,
	}}, nil
}
