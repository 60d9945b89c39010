package calc

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/puzzle"
	"github.com/starshot/starshot/bot/internal/puzzle/paste"
	"github.com/starshot/starshot/games"
)

// SolveMessage returns the command that answers the cases in somebody's message, of whichever games they are.
func SolveMessage(all puzzle.List, pictures *PictureLimit) chat.Command {
	return chat.Command{
		Name: "Solve puzzle", OnMessage: true, Handle: func(_ context.Context, r *chat.Request) (chat.Reply, error) {
			q, nothing := question{Request: r, text: r.Value, pictures: pictures}, chat.Private(r.Say("solve.nothing"))
			text := paste.New(q.text)
			for _, game := range all {
				cases, err := game.Find(text)
				if bad, ok := errors.AsType[*games.InputError](err); ok &&
					(bad.Kind == games.OnlyAnswer || bad.Kind == games.TooLong) {
					nothing = chat.Private(chat.Lines(r.Say("solve.nothing"), puzzle.Cause(r.Voice, bad)))
				}
				for _, found := range cases {
					if found.Evidence != paste.Stray {
						q.cases = append(q.cases, gameCase{found, game})
					}
				}
			}
			q.cases = inOrder(q.cases)
			if len(q.cases) == 0 {
				return nothing, nil
			}
			return q.answer()
		},
	}
}

// inOrder sorts cases by their place. Where two games lay claim to the same text, a valid reading wins.
func inOrder(cases []gameCase) (kept []gameCase) {
	slices.SortStableFunc(cases, func(a, b gameCase) int { return cmp.Compare(a.Pos, b.Pos) })
	for _, next := range cases {
		switch last := len(kept) - 1; {
		case last < 0, kept[last].End <= next.Pos, kept[last].game.Name == next.game.Name, kept[last].Err == nil && next.Err == nil:
			kept = append(kept, next)
		case next.Err == nil:
			kept[last] = next
		}
	}
	return kept
}
