package calc

import (
	"cmp"
	"context"
	"encoding/json"
	"slices"
	"strings"

	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/puzzle"
	"github.com/starshot/starshot/bot/internal/puzzle/signature"
)

const meantRoute = "meant"

// meantControl says which puzzle the cases that its message carries are of.
type meantControl struct {
	Puzzle                         string
	IsPrivate, HasPicture, Reveals bool
}

// claimMark starts the carried line that has the asker's own answer.
const claimMark = "answer: "

// askWhich offers the likeliest of the puzzles that fit: those with most arguments, and then the easiest.
func (q question) askWhich(cases stretch) chat.Reply {
	const mostOffered = 10
	puzzles := cases.puzzles()
	slices.SortStableFunc(puzzles, func(a, b puzzle.Puzzle) int {
		return cmp.Or(len(b.Signature.Params)-len(a.Signature.Params), a.Source.Level-b.Source.Level)
	})
	var carried []string
	for _, c := range cases {
		if call := asCall(c); !slices.Contains(carried, call) {
			carried = append(carried, call)
		}
	}
	if q.claim != "" {
		carried = append(carried, claimMark+q.claim)
	}
	text := chat.Lines(q.Say("solve.which"), chat.Carry(carried...))
	if len(puzzles) > mostOffered {
		text = chat.Lines(text, chat.Small(q.Say("solve.which.more")))
	}
	puzzles = puzzles[:min(len(puzzles), mostOffered)]
	if chat.Length(text) > chat.MaxText {
		return chat.Private(q.Say("solve.which.long", "names", strings.Join(puzzles.Names(), ", ")))
	}
	return chat.Private(text, puzzles.Buttons(q.Voice, func(name string) chat.Control {
		return chat.ControlOf(meantRoute, meantControl{name, q.IsPrivate, q.HasPicture, q.Reveals})
	})...)
}

// asCall writes a case in a way that every puzzle reads.
func asCall(c puzzleCase) string {
	call := "solution(" + signature.Join(c.Input.Arguments(), ", ") + ")"
	claim, err := c.puzzle.ReadAnswer(c.Answer)
	switch {
	case err != nil:
		return call
	case json.Valid([]byte(c.Answer)): // as it was written, or 2 and "2" would come back as two cases
		return call + " == " + c.Answer
	}
	return call + " == " + string(claim)
}

func (s *Service) solveAsMeant(ctx context.Context, r *chat.Request, c meantControl) (chat.Reply, error) {
	p, err := s.puzzles.Find(c.Puzzle)
	calls := r.Carried()
	if err != nil || len(calls) == 0 {
		return chat.Reply{}, chat.ErrUnknownControl
	}
	m := manner{IsPrivate: c.IsPrivate, HasPicture: c.HasPicture, Reveals: c.Reveals}
	if claim, isClaim := strings.CutPrefix(calls[len(calls)-1], claimMark); isClaim {
		m.claim = claim
		calls = calls[:len(calls)-1]
	}
	// A call without an answer is carried too, for the puzzles that could not read it.
	calls = slices.DeleteFunc(slices.Clone(calls), func(call string) bool {
		return slices.ContainsFunc(calls, func(other string) bool { return strings.HasPrefix(other, call+" == ") })
	})
	return s.turns.take(ctx, func() (chat.Reply, error) { return s.solveAs(ctx, r, m, p, chat.Lines(calls...)) })
}
