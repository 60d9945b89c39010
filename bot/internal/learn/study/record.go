package study

import (
	"context"
	"errors"
	"slices"

	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/learn/check"
)

// Record implements check.Records. It adds to a person's record, and to their line in each set that has the puzzle.
func (s *Service) Record(ctx context.Context, r *chat.Request, result check.Outcome) (done check.Recorded, err error) {
	outcomes := [...]outcome{check.Failed: failed, check.RightWhenSmall: rightWhenSmall, check.Passed: passed}
	a := attempt{puzzle: result.Puzzle, outcome: outcomes[result.Grade], mistake: result.Mistake, at: result.At}
	err = s.writeAs(ctx, r, func(tx rows, isRepeat bool) (err error) {
		if isRepeat { // which changes nothing, but must keep a mock test's secret too
			done, err = s.changeLines(tx, r.Person.ID, a.puzzle, unchanged)
			return err
		}
		done, err = s.changeLines(tx, r.Person.ID, a.puzzle, func(in *set, m *member) bool { return in.note(m, a) })
		return errors.Join(err, tx.addAttempt(r.Person.ID, a))
	})
	return done, err
}

func unchanged(*set, *member) bool { return false }

// changeLines applies a change, which reports whether it was one, in each of a person's recent sets that has a puzzle.
func (s *Service) changeLines(
	tx rows, person, name string, change func(*set, *member) bool,
) (done check.Recorded, err error) {
	sets, err := tx.sets(`id IN (`+recentlyJoined+`)`, person, s.recently())
	if err != nil {
		return done, err
	}
	for _, in := range slices.DeleteFunc(sets, func(in *set) bool { return !slices.Contains(in.Keys, name) }) {
		m, err := tx.member(in, person)
		if err != nil {
			return done, err
		}
		// Somebody who has not begun must not learn from a refusal what is in the test, unless all know that.
		done.IsSecret = done.IsSecret || !in.sees(nil) && (in.sees(m) || in.test != "")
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

// IsSitting reports whether a person's clock is running in a mock test that has a puzzle, even one that they have left.
func (s *Service) IsSitting(ctx context.Context, person, puzzle string) (isSitting bool, err error) {
	if s.Store.IsAbsent() { // help leaves no file behind
		return false, nil
	}
	err = s.read(ctx, func(tx rows) error {
		sets, err := tx.sets(`due_at IS NOT NULL AND id IN (SELECT set_id FROM study_members
			WHERE user_id = $1 AND began_at + minutes * 60000 > $2)`, person, s.Now().UnixMilli())
		isSitting = slices.ContainsFunc(sets, func(mock *set) bool { return slices.Contains(mock.Keys, puzzle) })
		return err
	})
	return isSitting, err
}

// IsSecret implements check.Records.
func (s *Service) IsSecret(ctx context.Context, person, puzzle string) (isSecret bool, err error) {
	err = s.read(ctx, func(tx rows) error {
		done, err := s.changeLines(tx, person, puzzle, unchanged)
		isSecret = done.IsSecret
		return err
	})
	return isSecret, err
}
