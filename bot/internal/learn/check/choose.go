package check

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/chat/locale"
	"github.com/starshot/starshot/bot/internal/learn/check/runner"
	"github.com/starshot/starshot/bot/internal/puzzle"
	"github.com/starshot/starshot/bot/internal/puzzle/shelf"
)

// The choiceRoute takes the answer to a question about a solution, and the pageRoute turns the page of one.
const choiceRoute, pageRoute = "check_choice", "check_page"

// choice is what has been settled about a solution. It is the arguments of several routes.
type choice struct {
	Puzzle   string
	Language runner.Language
	// IsBorrowed is set if the code is from somebody else's message, and so counts for nobody.
	IsBorrowed bool
}

type pageControl struct {
	Page       int
	Language   runner.Language
	IsBorrowed bool
}

func languages() []runner.Language { return append(runner.Languages(), otherLanguage) }

func askLanguage(v *locale.Voice, chosen choice) chat.Reply {
	var buttons []chat.Button
	for _, language := range languages() {
		chosen.Language = language
		label := v.Say(chat.ChoiceKey(string(language)))
		buttons = append(buttons, chat.Button{Control: chat.ControlOf(choiceRoute, chosen), Label: label})
	}
	return chat.Private(chat.Lines(puzzle.Heading(v, chosen.Puzzle), v.Say("check.which.language")),
		chat.InRows(buttons)...)
}

// askPuzzle offers the likely puzzles as buttons, above a menu of all.
func (s *Service) askPuzzle(v *locale.Voice, chosen choice, likely puzzle.List) chat.Reply {
	const mostLikely = 10
	rows := likely[:min(len(likely), mostLikely)].Buttons(v, func(name string) chat.Control {
		return chat.ControlOf(choiceRoute, choice{name, chosen.Language, chosen.IsBorrowed})
	})
	return chat.Private(v.Say("check.which.puzzle"), append(rows, s.pageRows(v, chosen, 0)...)...)
}

func (s *Service) pageRows(v *locale.Voice, chosen choice, page int) []chat.Row {
	byTitle := slices.SortedFunc(slices.Values(s.Puzzles), func(a, b puzzle.Puzzle) int {
		return strings.Compare(puzzle.Title(v, a.Name), puzzle.Title(v, b.Name))
	})
	return shelf.PageOf(byTitle, page).Rows(v, chat.ControlOf(choiceRoute, chosen), func(page int) chat.Control {
		return chat.ControlOf(pageRoute, pageControl{page, chosen.Language, chosen.IsBorrowed})
	})
}

func (s *Service) turnPage(ctx context.Context, r *chat.Request, c pageControl) (chat.Reply, error) {
	chosen := choice{Language: c.Language, IsBorrowed: c.IsBorrowed}
	reply := chat.Private(r.Say("check.which.puzzle"), s.pageRows(r.Voice, chosen, c.Page)...)
	reply.Update = true
	if ridingFiles(r) == nil {
		return reply, nil
	}
	solution, err := riding(ctx, r)
	reply.Message.Files = []chat.File{solution.file(r.Voice, c.Language)}
	return reply, err
}

// takeChoice resumes a check after somebody has picked a puzzle or a language. It reads their code from the file
// on the question, so that they need not send it again, and asks for the code if there is no such file.
func (s *Service) takeChoice(ctx context.Context, r *chat.Request, chosen choice) (reply chat.Reply, err error) {
	chosen.Puzzle = cmp.Or(chosen.Puzzle, r.Value)
	if ridingFiles(r) == nil {
		reply, err = s.askForCode(r, chosen)
	} else if solution, unread := riding(ctx, r); unread != nil {
		return chat.Reply{}, unread
	} else {
		reply, err = s.takeCode(r, chosen, solution)
	}
	reply.Update = reply.Form == nil
	return reply, err
}
