package study

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/starshot/starshot/bot/internal/store"
)

// keptFor is how long a set that has ended goes on showing late passes.
const keptFor = 30 * 24 * time.Hour

// rows is a transaction, with this package's statements. Locks are taken on a person, then sets by id, then messages.
type rows struct{ *store.Tx }

const setColumns = `id, group_id, channel_id, language, COALESCE(host_id, ''), puzzles, minutes,
	opened_at, ends_at, due_at, can_post, version, lost_ms`

// sets lists those that meet a condition. In a writing transaction that locks them.
func (t rows) sets(condition string, args ...any) (found []*set, err error) {
	type row struct {
		set
		names      string
		lostMillis int64
	}
	stored, err := store.All(t.Tx, func(r *row) []any {
		return []any{&r.id, &r.group, &r.channel, &r.language, &r.host, &r.names, &r.minutes,
			store.Instant{Time: &r.openedAt}, store.Instant{Time: &r.endsAt}, store.Instant{Time: &r.dueAt},
			&r.canPost, &r.version, &r.lostMillis}
	}, t.Locking(`SELECT `+setColumns+` FROM study_sets WHERE `+condition+` ORDER BY id`), args...)
	for _, r := range stored {
		r.puzzles = strings.Fields(r.names)
		r.lost = time.Duration(r.lostMillis) * time.Millisecond
		found = append(found, &r.set)
	}
	return found, err
}

func only[T any](found []*T, err error) (*T, error) {
	if err != nil || len(found) == 0 {
		return nil, cmp.Or(err, store.ErrNotFound)
	}
	return found[0], nil
}

func (t rows) set(id string) (*set, error) { return only(t.sets(`id = $1`, id)) }

// setsIn lists a channel's: at most one that is open, and one that has ended.
func (t rows) setsIn(group, channel string) ([]*set, error) {
	return t.sets(`group_id = $1 AND channel_id = $2`, group, channel)
}

func (t rows) openSetIn(group, channel string) (*set, error) {
	return only(t.sets(`group_id = $1 AND channel_id = $2 AND due_at IS NOT NULL`, group, channel))
}

const joinedBy = `id IN (SELECT set_id FROM study_members WHERE user_id = $1 AND has_left = 0)`

// besideSet selects the ids of a set and of its channel's other one.
func besideSet(parameter string) string {
	return `SELECT other.id FROM study_sets AS one JOIN study_sets AS other USING (group_id, channel_id)
		WHERE one.id = ` + parameter
}

// addSet does nothing if the channel has an open one.
func (t rows) addSet(s *set) error {
	return t.Exec(`INSERT INTO study_sets (id, group_id, channel_id, language, host_id, puzzles, minutes,
		opened_at, ends_at, due_at, can_post, version) VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12)
		ON CONFLICT DO NOTHING`, s.id, s.group, s.channel, s.language, s.host, strings.Join(s.puzzles, " "), s.minutes,
		s.openedAt.UnixMilli(), s.endsAt.UnixMilli(), s.dueAt.UnixMilli(), store.Bit(s.canPost), s.version)
}

func (t rows) saveSet(s *set) error {
	return t.Exec(`UPDATE study_sets SET host_id = $2, ends_at = $3, due_at = $4, can_post = $5, version = $6,
		lost_ms = $7 WHERE id = $1`,
		s.id, store.NullIfEmpty(s.host), s.endsAt.UnixMilli(), store.Millis(s.dueAt), store.Bit(s.canPost), s.version,
		s.lost.Milliseconds())
}

// saveChange is saveSet for a new version, which its board must come to show.
// It never counts as ended, since a late pass still changes it.
func (t rows) saveChange(s *set, now time.Time) error {
	if err := t.saveSet(s); err != nil {
		return err
	}
	return t.MarkChanged(store.Change{Request: s.repaint(), Version: s.version}, now)
}

// dropSets deletes some that have ended. Their results stay in the chat.
func (t rows) dropSets(condition string, args ...any) error {
	sets, err := t.sets(`due_at IS NULL AND `+condition, args...)
	for _, s := range sets {
		err = errors.Join(err, t.Abandon(s.repaint().Subject), t.Exec(`DELETE FROM study_sets WHERE id = $1`, s.id))
	}
	return err
}

// Purge deletes the sets that ended long ago.
func Purge(tx *store.Tx, now time.Time) error {
	return rows{tx}.dropSets(`ends_at < $1`, now.Add(-keptFor).UnixMilli())
}

func (t rows) dueSets(now time.Time, limit int) ([]string, error) {
	return store.All(t.Tx, store.Itself[string], `SELECT id FROM study_sets WHERE due_at <= $1 ORDER BY due_at LIMIT $2`,
		now.UnixMilli(), limit)
}

func (t rows) membersWhere(condition string, args ...any) (found []*member, err error) {
	type row struct {
		member
		json string
	}
	stored, err := store.All(t.Tx, func(r *row) []any {
		return []any{&r.id, &r.name, store.Instant{Time: &r.joinedAt}, store.Instant{Time: &r.beganAt}, &r.json, &r.hasLeft}
	}, `SELECT user_id, name, joined_at, began_at, marks, has_left FROM study_members WHERE `+condition+
		` ORDER BY joined_at, user_id`, args...)
	for _, r := range stored {
		if json.Unmarshal([]byte(r.json), &r.marks) != nil || r.marks == nil {
			return nil, fmt.Errorf("%w (the marks of a study set)", store.ErrDamaged)
		}
		found = append(found, &r.member)
	}
	return found, err
}

// members lists them in the order in which they joined.
func (t rows) members(s *set) ([]*member, error) {
	return t.membersWhere(`set_id = $1 AND has_left = 0`, s.id)
}

// member is nil for somebody who has not joined.
func (t rows) member(s *set, person string) (*member, error) {
	m, err := only(t.membersWhere(`set_id = $1 AND user_id = $2 AND has_left = 0`, s.id, person))
	return m, store.UnlessMissing(err)
}

func (t rows) countMembers(s *set) (count int, err error) {
	err = t.One(`SELECT COUNT(*) FROM study_members WHERE set_id = $1 AND has_left = 0`, []any{s.id}, &count)
	return count, err
}

func (t rows) saveMember(s *set, m *member) error {
	marks, err := json.Marshal(m.marks)
	if err != nil {
		return err
	}
	return t.Exec(`INSERT INTO study_members (set_id, user_id, name, joined_at, began_at, marks, has_left)
		VALUES ($1, $2, $3, $4, $5, $6, $7)
		ON CONFLICT (set_id, user_id) DO UPDATE SET name = $3, began_at = $5, marks = $6, has_left = $7`,
		s.id, m.id, m.name, m.joinedAt.UnixMilli(), store.Millis(m.beganAt), string(marks), store.Bit(m.hasLeft))
}

// leave takes a member's line away. A mock test keeps their clock, or they could sit it twice.
func (t rows) leave(s *set, m *member) error {
	if s.isOpen() && !m.beganAt.IsZero() {
		return t.Exec(`UPDATE study_members SET name = '', has_left = 1 WHERE set_id = $1 AND user_id = $2`, s.id, m.id)
	}
	return t.Exec(`DELETE FROM study_members WHERE set_id = $1 AND user_id = $2`, s.id, m.id)
}

// leaver is somebody who began a mock test and left it.
func (t rows) leaver(s *set, person string) (*member, error) {
	return only(t.membersWhere(`set_id = $1 AND user_id = $2 AND has_left = 1`, s.id, person))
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

// passesAmong counts who has passed each puzzle, among one person and the members of a group's sets.
func (t rows) passesAmong(group, person string) (map[string]int, error) {
	type row struct {
		puzzle string
		count  int
	}
	stored, err := store.All(t.Tx, func(r *row) []any { return []any{&r.puzzle, &r.count} },
		`SELECT puzzle, COUNT(DISTINCT user_id) FROM checks WHERE outcome IN ($3, $4)
		AND user_id IN (SELECT CAST($2 AS TEXT) UNION
			SELECT user_id FROM study_members WHERE set_id IN (SELECT id FROM study_sets WHERE group_id = $1))
		GROUP BY puzzle`, group, person, string(passed), string(claimed))
	passes := map[string]int{}
	for _, r := range stored {
		passes[r.puzzle] = r.count
	}
	return passes, err
}
