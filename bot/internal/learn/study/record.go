package study

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/chat/locale"
	"github.com/starshot/starshot/bot/internal/learn/check"
	"github.com/starshot/starshot/bot/internal/puzzle"
	"github.com/starshot/starshot/bot/internal/puzzle/shelf"
)

// Record implements check.Records. It adds to a person's record, and to their line in each set that has the puzzle.
func (s *Service) Record(ctx context.Context, r *chat.Request, result check.Outcome) (done check.Recorded, err error) {
	outcomes := [...]outcome{check.Failed: failed, check.RightWhenSmall: rightWhenSmall, check.Passed: passed}
	a := attempt{puzzle: result.Puzzle, outcome: outcomes[result.Grade], mistake: result.Mistake, at: result.At}
	err = s.writeAs(ctx, r, func(tx rows, isRepeat bool) (err error) {
		if isRepeat { // which changes nothing, but must keep a mock test's secret too
			done, err = s.changeLines(tx, r.Person, a.puzzle, func(*set, *member) bool { return false })
		} else {
			done, err = s.record(tx, r.Person, a)
		}
		return err
	})
	return done, err
}

func (s *Service) record(tx rows, person chat.Person, a attempt) (check.Recorded, error) {
	if err := tx.addAttempt(person.ID, a); err != nil {
		return check.Recorded{}, err
	}
	return s.changeLines(tx, person, a.puzzle, func(in *set, m *member) bool { return in.note(m, a) })
}

// withdrawClaim takes back a person's word that they have solved a puzzle.
func (s *Service) withdrawClaim(tx rows, person chat.Person, name string) (check.Recorded, error) {
	if err := tx.dropClaim(person.ID, name); err != nil {
		return check.Recorded{}, err
	}
	return s.changeLines(tx, person, name, func(in *set, m *member) bool {
		k := m.marks[name]
		if k.ClaimedAt.IsZero() || !in.isOpen() && in.isInTime(m, k.ClaimedAt) { // results stay as they were
			return false
		}
		k.ClaimedAt = time.Time{}
		m.marks[name] = k
		return true
	})
}

// changeLines applies a change, which reports whether it was one, in each of a person's sets that has a puzzle.
func (s *Service) changeLines(
	tx rows, person chat.Person, name string, change func(*set, *member) bool,
) (done check.Recorded, err error) {
	sets, err := tx.sets(joinedBy, person.ID)
	if err != nil {
		return done, err
	}
	for _, in := range slices.DeleteFunc(sets, func(in *set) bool { return !slices.Contains(in.puzzles, name) }) {
		m, err := tx.member(in, person.ID)
		if err != nil {
			return done, err
		}
		done.IsSecret = done.IsSecret || !in.sees(nil) && in.sees(m)
		if !change(in, m) {
			continue
		}
		in.version++
		done.Behind = append(done.Behind, in.repaint())
		if err := errors.Join(tx.saveMember(in, m), tx.saveChange(in, s.Now())); err != nil {
			return done, err
		}
	}
	return done, nil
}

// Passed lists the puzzles that a person has passed, or solved on their word.
func (s *Service) Passed(ctx context.Context, person string) (names []string, err error) {
	err = s.read(ctx, func(tx rows) error {
		all, err := tx.attempts(person)
		names = passedIn(all)
		return err
	})
	return names, err
}

func passedIn(all []attempt) (names []string) {
	for _, a := range all {
		if a.outcome == passed || a.outcome == claimed {
			names = append(names, a.puzzle)
		}
	}
	return names
}

// Stats tells what a person has passed, which anybody may see, and what mistakes they make, which only they may.
func (s *Service) Stats(ctx context.Context, v *locale.Voice, person string) (public, private string, err error) {
	const mostMistakes = 5
	var all []attempt
	err = s.read(ctx, func(tx rows) (err error) {
		all, err = tx.attempts(person)
		return err
	})
	names, total := passedIn(all), 0
	var levels, mistakes []string
	for _, level := range shelf.Of(s.Games, shelf.ByLevel) {
		count := len(level.Puzzles.Among(names))
		total, levels = total+count, append(levels, fmt.Sprintf("%s: %d/%d", level.Title(v), count, len(level.Puzzles)))
	}
	for _, a := range all {
		if a.mistake != "" && len(mistakes) < mostMistakes {
			mistakes = append(mistakes, v.Say("study.stats.mistake", "puzzle", puzzle.Heading(v, a.puzzle),
				"name", puzzle.MistakeName(v, a.mistake), "times", a.times))
		}
	}
	if mistakes != nil {
		private = chat.Lines(v.Say("study.stats.mistakes"), chat.Lines(mistakes...))
	}
	public = chat.Lines(v.Say("study.stats", "passed", total, "of", len(s.Games)), chat.Small(strings.Join(levels, " · ")))
	return public, private, err
}

// IsSitting reports whether a person's clock is running in a mock test that has a puzzle, even one that they have left.
func (s *Service) IsSitting(ctx context.Context, person, puzzle string) (isSitting bool, err error) {
	if s.Store.IsAbsent() { // help leaves no file behind
		return false, nil
	}
	err = s.read(ctx, func(tx rows) error {
		sets, err := tx.sets(`due_at IS NOT NULL AND id IN (SELECT set_id FROM study_members
			WHERE user_id = $1 AND began_at + minutes * 60000 > $2)`, person, s.Now().UnixMilli())
		isSitting = slices.ContainsFunc(sets, func(mock *set) bool { return slices.Contains(mock.puzzles, puzzle) })
		return err
	})
	return isSitting, err
}

// IsSecret implements check.Records.
func (s *Service) IsSecret(ctx context.Context, person, puzzle string) (isSecret bool, err error) {
	err = s.read(ctx, func(tx rows) error {
		done, err := s.changeLines(tx, chat.Person{ID: person}, puzzle, func(*set, *member) bool { return false })
		isSecret = done.IsSecret
		return err
	})
	return isSecret, err
}
