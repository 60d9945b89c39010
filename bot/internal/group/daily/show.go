package daily

import (
	"context"
	"slices"
	"strconv"

	"github.com/starshot/starshot/bot/internal/puzzle/playable"
	"github.com/starshot/starshot/bot/internal/store"

	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/chat/locale"
	"github.com/starshot/starshot/bot/internal/group/groupdb"
	"github.com/starshot/starshot/bot/internal/puzzle"
)

func (a *attempt) heading(v *locale.Voice) string {
	if a.row.Day == groupdb.Practice {
		return puzzle.Heading(v, a.game.Name) + v.Say("daily.practice_heading")
	}
	return puzzle.Heading(v, a.game.Name) + v.Say("daily.heading", "date", date(a.row.Day))
}

// mark says how near a try came, and gives nothing else away.
func (a *attempt) mark(try playable.Try) string {
	switch solvable, isSolvable := a.challenge.(playable.Solvable); {
	case !isSolvable:
		return a.challenge.(playable.Scored).Marks(try)
	case solvable.IsSolvedBy(try):
		return "🟩"
	case solvable.IsNear(try):
		return "🟨"
	default:
		return "🟥"
	}
}

func (a *attempt) triesText(v *locale.Voice, solvable playable.Solvable) string {
	var lines []string
	for _, try := range a.Tries {
		lines = append(lines, a.mark(try)+" "+solvable.Describe(v, try))
	}
	if hasMissed := len(a.Tries) > 0 && !solvable.IsSolvedBy(a.Tries[0]); hasMissed {
		lines = append(lines, chat.Small(v.Say("daily.legend", "near", solvable.NearMeans(v))))
	}
	return chat.Lines(lines...)
}

func (a *attempt) verdict(v *locale.Voice) string {
	switch {
	case !a.row.Solved:
		return v.Say("daily.failed")
	case len(a.Tries) == 1: // a key of its own, since Korean has no singular form to put it in
		return v.Say("daily.solved_at_once")
	default:
		return v.Say("daily.solved", "count", len(a.Tries))
	}
}

func (a *attempt) question(v *locale.Voice) string {
	text := chat.Lines(a.heading(v), a.challenge.Brief(v, a.Draft))
	solvable, isSolvable := a.challenge.(playable.Solvable)
	if !isSolvable {
		return text
	}
	return chat.Paragraphs(text,
		chat.Lines(a.triesText(v, solvable), v.Say("daily.try", "try", len(a.Tries)+1, "tries", maxTries)))
}

// ending is what an attempt shows once it is over.
func (a *attempt) ending(v *locale.Voice) string {
	solvable, isSolvable := a.challenge.(playable.Solvable)
	if !isSolvable {
		return chat.Lines(a.heading(v), a.challenge.(playable.Scored).Recap(v, a.Tries[0]))
	}
	return chat.Paragraphs(chat.Lines(a.heading(v), a.verdict(v), a.triesText(v, solvable)),
		chat.Lines(v.Say("daily.solution"), solvable.Solution(v)))
}

func (s *Service) show(ctx context.Context, r *chat.Request, a *attempt) (chat.Reply, error) {
	v := r.Voice
	if !a.over() {
		reply := chat.Private(a.question(v), a.rows(v)...)
		if illustrated, isIllustrated := a.challenge.(playable.Illustrated); isIllustrated && r.CanAttach {
			illustrated.RoundPicture(v, a.Draft).AttachTo(&reply.Message, s.Log)
		}
		return reply, nil
	}
	text := a.ending(v)
	practice := chat.Button{Control: chat.NewControl(practiceRoute, a.row.Game), Label: v.Say("daily.button.practice")}
	if a.row.Day == groupdb.Practice {
		return chat.Private(text, chat.Buttons(practice)), nil
	}
	streak, next, err := s.streakAndNext(ctx, r)
	share := chat.Button{
		Control: a.control(shareRoute, ""), Label: v.Say("daily.button.share"), Primary: true, Disabled: a.Shared,
	}
	if err != nil {
		return chat.Reply{}, err
	}
	following, err := s.following(ctx, r)
	buttons := slices.Concat([]chat.Button{share}, following, []chat.Button{practice})
	return chat.Private(chat.Paragraphs(text, chat.Lines(streak, next)), chat.Buttons(buttons...)), err
}

// following offers the first of today's puzzles at which the asker still has a try, if there is one.
func (s *Service) following(ctx context.Context, r *chat.Request) ([]chat.Button, error) {
	return store.Get(ctx, s.Store, func(tx groupdb.Tx) ([]chat.Button, error) {
		calendar, err := s.CalendarOf(tx, r.Group)
		if err != nil {
			return nil, err
		}
		for _, game := range s.Games {
			row, err := tx.Attempt(r.Person.ID, calendar.today(), game.Name)
			if !isOver(row.Outcome) {
				return []chat.Button{{
					Control: chat.NewControl(openRoute, game.Name), Emoji: puzzle.Emoji(r.Voice, game.Name), Primary: true,
					Label: r.Say("daily.button.following", "game", puzzle.Title(r.Voice, game.Name)),
				}}, store.UnlessMissing(err)
			}
		}
		return nil, nil
	})
}

func (c Calendar) nextText(v *locale.Voice) string {
	return chat.Small(v.Say("daily.next", "when", chat.Countdown(c.nextPuzzle())))
}

// streakAndNext words the asker's streak, and when the group's next puzzles come.
func (s *Service) streakAndNext(ctx context.Context, r *chat.Request) (streakText, nextText string, err error) {
	err = s.Store.Read(ctx, func(tx groupdb.Tx) error {
		calendar, err := s.CalendarOf(tx, r.Group)
		if err != nil {
			return err
		}
		streak, err := s.StreakOf(tx, r.Person.ID)
		nextText = calendar.nextText(r.Voice)
		if streak.Current > 0 {
			streakText = r.Say("daily.streak", "count", streak.Current)
		}
		return err
	})
	return streakText, nextText, err
}

// score is "2/3" for a puzzle solved on the second try, "X/3" for one failed, "…" for one begun, and "⭐4" for points.
func score(o groupdb.Outcome) string {
	switch {
	case o.Scored.Valid:
		return "⭐" + strconv.Itoa(o.Scored.V)
	case o.Solved:
		return strconv.Itoa(o.Tries) + "/" + strconv.Itoa(maxTries)
	case isOver(o):
		return "X/" + strconv.Itoa(maxTries)
	default:
		return "…"
	}
}
