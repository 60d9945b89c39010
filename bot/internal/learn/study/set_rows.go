package study

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/starshot/starshot/bot/internal/store"
)

// rows is a transaction, with this package's statements.
// Locks are taken on a person, then a group, then sets by id, and then messages and the tally.
type rows struct{ *store.Tx }

const setColumns = `id, group_id, channel_id, language, COALESCE(host_id, ''), puzzles, outside, minutes, test,
	week, is_counted, unposted, opened_at, ends_at, due_at, can_post, version, lost_ms`

// sets lists those that meet a condition. In a writing transaction that locks them.
func (t rows) sets(condition string, args ...any) (found []*set, err error) {
	type row struct {
		set
		keys, outside string
		lostMillis    int64
	}
	stored, err := store.All(t.Tx, func(r *row) []any {
		return []any{
			&r.id, &r.server, &r.channel, &r.language, &r.host, &r.keys, &r.outside, &r.minutes, &r.test,
			&r.week, &r.isCounted, &r.unposted,
			store.Instant{Time: &r.openedAt}, store.Instant{Time: &r.endsAt}, store.Instant{Time: &r.dueAt},
			&r.canPost, &r.version, &r.lostMillis,
		}
	}, t.Locking(`SELECT `+setColumns+` FROM study_sets WHERE `+condition+` ORDER BY id`), args...)
	for _, r := range stored {
		if r.outside != "" && json.Unmarshal([]byte(r.outside), &r.Outside) != nil {
			return nil, fmt.Errorf("%w (the problems of a study set)", store.ErrDamaged)
		}
		r.Keys = strings.Fields(r.keys)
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

const newestIn = `SELECT id FROM study_sets WHERE ` + inPlace + ` ORDER BY opened_at DESC, week DESC, id DESC`

func newestFirst(sets []*set, err error) ([]*set, error) {
	slices.SortFunc(sets, func(a, b *set) int {
		return cmp.Or(b.openedAt.Compare(a.openedAt), b.week-a.week, cmp.Compare(b.id, a.id))
	})
	return sets, err
}

func (t rows) newestSetsIn(at place, most int) ([]*set, error) {
	return newestFirst(t.sets(`id IN (`+newestIn+` LIMIT $3)`, at.server, at.channel, most))
}

// newestSetIn returns the one that is open, if there is one.
func (t rows) newestSetIn(at place) (*set, error) {
	if open, err := t.openSetIn(at); !errors.Is(err, store.ErrNotFound) {
		return open, err
	}
	return only(t.newestSetsIn(at, 1))
}

func (t rows) openSetIn(at place) (*set, error) {
	return only(t.sets(inPlace+` AND due_at IS NOT NULL`, at.server, at.channel))
}

// seasonsSets lists some of those that a tally counts, the newest first.
func (t rows) seasonsSets(at place, offset, most int) ([]*set, error) {
	return newestFirst(t.sets(`id IN (SELECT id FROM study_sets WHERE `+inPlace+` AND is_counted = 1 AND due_at IS NULL
		ORDER BY opened_at DESC, week DESC, id DESC LIMIT $3 OFFSET $4)`, at.server, at.channel, most, offset))
}

// recentlyJoined selects the ids of a person's sets that end after a time.
const recentlyJoined = `SELECT set_id FROM study_members JOIN study_sets ON id = set_id
	WHERE user_id = $1 AND has_left = 0 AND ends_at >= $2`

// recently is the time for recentlyJoined, so that it gives the sets which take passes.
func (s *Service) recently() int64 { return s.Now().Add(-keptFor).UnixMilli() }

func (t rows) addSet(s *set) (err error) {
	var outside []byte
	if s.Outside != nil {
		outside, err = json.Marshal(s.Outside)
	}
	return errors.Join(err, t.Exec(`INSERT INTO study_sets (id, group_id, channel_id, language, host_id, puzzles, outside,
		minutes, test, week, is_counted, opened_at, ends_at, due_at, can_post, version)
		VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, 1, $11, $12, $13, $14, $15)`,
		s.id, s.server, s.channel, s.language, store.NullIfEmpty(s.host), strings.Join(s.Keys, " "), string(outside),
		s.minutes, s.test, s.week, s.openedAt.UnixMilli(), s.endsAt.UnixMilli(), s.dueAt.UnixMilli(),
		store.Bit(s.canPost), s.version))
}

func (t rows) saveSet(s *set) error {
	return t.Exec(`UPDATE study_sets SET host_id = $2, ends_at = $3, due_at = $4, can_post = $5, version = $6,
		lost_ms = $7, week = $8, unposted = $9 WHERE id = $1`,
		s.id, store.NullIfEmpty(s.host), s.endsAt.UnixMilli(), store.Millis(s.dueAt), store.Bit(s.canPost), s.version,
		s.lost.Milliseconds(), s.week, string(s.unposted))
}

// saveChange is saveSet for a new version, which its board must come to show.
// It never counts as ended, since a late pass still changes it.
func (t rows) saveChange(s *set, now time.Time) error {
	if err := t.saveSet(s); err != nil {
		return err
	}
	return t.MarkChanged(store.Change{Request: s.repaint(), Version: s.version}, now)
}

func (t rows) dueSets(now time.Time, limit int) ([]string, error) {
	return store.All(t.Tx, store.Itself[string], `SELECT id FROM study_sets WHERE due_at <= $1 ORDER BY due_at LIMIT $2`,
		now.UnixMilli(), limit)
}

func (t rows) placeOfSet(id string) (at place, err error) {
	err = t.One(`SELECT group_id, channel_id FROM study_sets WHERE id = $1`, []any{id}, &at.server, &at.channel)
	return at, err
}
