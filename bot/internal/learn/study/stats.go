package study

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/chat/locale"
	"github.com/starshot/starshot/bot/internal/puzzle"
	"github.com/starshot/starshot/bot/internal/puzzle/shelf"
)

// Stats tells what a person has passed, which anybody may see, and what mistakes they make, which only they may.
// Each is "" if there is nothing to tell.
func (s *Service) Stats(
	ctx context.Context, v *locale.Voice, server, person string,
) (public, private string, err error) {
	var all []attempt
	var done int
	err = s.read(ctx, func(tx rows) (err error) {
		all, err = tx.attempts(person)
		return errors.Join(err, tx.One(`SELECT CAST(COALESCE(SUM(done + late), 0) AS BIGINT) FROM study_people
			WHERE group_id = $1 AND user_id = $2`, []any{server, person}, &done))
	})
	public = s.progress(v, passedIn(all))
	if done > 0 {
		public = chat.Lines(public, v.Say("study.stats.season", "count", done))
	}
	return public, habits(v, all), err
}

// progress names only the levels, tests and techniques in which something is passed.
func (s *Service) progress(v *locale.Voice, names []string) string {
	passed := len(s.Puzzles.Among(names))
	if passed == 0 {
		return ""
	}
	lines := []string{v.Say("study.stats", "passed", passed, "of", len(s.Puzzles))}
	for _, order := range shelf.Orders() {
		var parts []string
		for _, next := range shelf.Of(s.Puzzles, order) {
			if count := len(next.Puzzles.Among(names)); count > 0 {
				parts = append(parts, fmt.Sprintf("%s: %d/%d", next.Title(v), count, len(next.Puzzles)))
			}
		}
		lines = append(lines, chat.Small(strings.Join(parts, " · ")))
	}
	return chat.Lines(lines...)
}

func habits(v *locale.Voice, all []attempt) string {
	const mostMistakes = 5
	var lines []string
	for _, a := range all {
		if a.mistake != "" && len(lines) < mostMistakes {
			lines = append(lines, v.Say("study.stats.mistake", "puzzle", puzzle.Heading(v, a.puzzle),
				"name", puzzle.MistakeName(v, a.mistake), "times", a.times))
		}
	}
	if lines == nil {
		return ""
	}
	return chat.Lines(v.Say("study.stats.mistakes"), chat.Lines(lines...))
}
