package study

import (
	"encoding/json"
	"errors"
	"fmt"

	"github.com/starshot/starshot/bot/internal/store"
)

// membersWhere lists the lines of a set that meet a condition, whose parameters start at $2.
func (t rows) membersWhere(in *set, condition string, args ...any) (found []*member, err error) {
	type row struct {
		member
		json string
	}
	stored, err := store.All(t.Tx, func(r *row) []any {
		return []any{
			&r.id, &r.name, store.Instant{Time: &r.joinedAt}, store.Instant{Time: &r.beganAt}, &r.json,
			&r.hasLeft, &r.isExcused,
		}
	}, `SELECT user_id, name, joined_at, began_at, marks, has_left, is_excused FROM study_members
		WHERE set_id = $1 AND `+condition+` ORDER BY joined_at, user_id`, append([]any{in.id}, args...)...)
	for _, r := range stored {
		if json.Unmarshal([]byte(r.json), &r.marks) != nil || r.marks == nil {
			return nil, fmt.Errorf("%w (the marks of a study set)", store.ErrDamaged)
		}
		r.counted = in.countOf(&r.member)
		found = append(found, &r.member)
	}
	return found, err
}

// members lists them in the order in which they joined.
func (t rows) members(s *set) ([]*member, error) { return t.membersWhere(s, `has_left = 0`) }

// member is nil for somebody who has not joined.
func (t rows) member(s *set, person string) (*member, error) {
	m, err := only(t.membersWhere(s, `user_id = $2 AND has_left = 0`, person))
	return m, store.UnlessMissing(err)
}

// lineOf also finds somebody who began a mock test and left it.
func (t rows) lineOf(s *set, person string) (*member, error) {
	return only(t.membersWhere(s, `user_id = $2`, person))
}

// toInvite lists those who joined only the set before a group's first, and so have not agreed to stay.
func (t rows) toInvite(opened *set) ([]*member, error) {
	sets, err := t.newestSetsIn(opened.place, 2)
	if err != nil || len(sets) < 2 || sets[1].week > 0 || opened.week == 0 {
		return nil, err
	}
	return t.membersWhere(sets[1], `has_left = 0 AND user_id NOT IN (SELECT user_id FROM study_members WHERE set_id = $2)`,
		opened.id)
}

// saveMember also keeps the group's tally up with the line.
func (t rows) saveMember(s *set, m *member) error {
	marks, err := json.Marshal(m.marks)
	if err != nil {
		return err
	}
	change := s.countOf(m).minus(m.counted)
	m.counted = s.countOf(m)
	err = t.Exec(`INSERT INTO study_members (set_id, user_id, name, joined_at, began_at, marks, has_left, is_excused)
		VALUES ($1, $2, $3, $4, $5, $6, $7, $8)
		ON CONFLICT (set_id, user_id) DO UPDATE SET name = $3, began_at = $5, marks = $6, has_left = $7, is_excused = $8`,
		s.id, m.id, m.name, m.joinedAt.UnixMilli(), store.Millis(m.beganAt), string(marks),
		store.Bit(m.hasLeft), store.Bit(m.isExcused))
	return errors.Join(err, t.addToTally(s.place, m.id, change))
}

// leave takes a member's line away. A mock test keeps their clock, or they could sit it twice.
func (t rows) leave(s *set, m *member) error {
	if s.isOpen() && !m.beganAt.IsZero() {
		return t.Exec(`UPDATE study_members SET name = '', has_left = 1 WHERE set_id = $1 AND user_id = $2`, s.id, m.id)
	}
	return t.Exec(`DELETE FROM study_members WHERE set_id = $1 AND user_id = $2`, s.id, m.id)
}

func (t rows) addAttempt(person string, a attempt) error {
	return t.Exec(`INSERT INTO checks (user_id, puzzle, outcome, mistake, times, last_at) VALUES ($1, $2, $3, $4, 1, $5)
		ON CONFLICT (user_id, puzzle, outcome, mistake) DO UPDATE SET times = checks.times + 1, last_at = $5`,
		person, a.puzzle, string(a.outcome), a.mistake, a.at.UnixMilli())
}

func (t rows) dropClaim(person, puzzle string) error {
	return t.Exec(`DELETE FROM checks WHERE user_id = $1 AND puzzle = $2 AND outcome = $3`,
		person, puzzle, string(claimed))
}

// attempts lists a person's record, the commonest first.
func (t rows) attempts(person string) ([]attempt, error) {
	return store.All(t.Tx, func(a *attempt) []any {
		return []any{&a.puzzle, &a.outcome, &a.mistake, &a.times, store.Instant{Time: &a.at}}
	}, `SELECT puzzle, outcome, mistake, times, last_at FROM checks WHERE user_id = $1
		ORDER BY times DESC, last_at DESC, puzzle, mistake`, person)
}

// recordsAmong counts who has passed each puzzle and who has failed it, among one person and a group's members.
func (t rows) recordsAmong(at place, person string) (passes, failures map[string]int, err error) {
	type row struct {
		puzzle           string
		isFailure, count int
	}
	stored, err := store.All(t.Tx, func(r *row) []any { return []any{&r.puzzle, &r.isFailure, &r.count} },
		`SELECT puzzle, CASE WHEN outcome IN ($4, $5) THEN 0 ELSE 1 END, COUNT(DISTINCT user_id) FROM checks
		WHERE user_id IN (SELECT CAST($3 AS TEXT) UNION SELECT user_id FROM study_people WHERE is_member = 1 AND `+inPlace+`)
		GROUP BY 1, 2`, at.server, at.channel, person, string(passed), string(claimed))
	counts := [2]map[string]int{{}, {}}
	for _, r := range stored {
		counts[r.isFailure][r.puzzle] = r.count
	}
	return counts[0], counts[1], err
}
