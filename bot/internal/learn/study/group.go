package study

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/store"
)

// place is a channel. It has one study group.
type place struct{ server, channel string }

func placeOf(r *chat.Request) place { return place{r.Group, r.Channel} }

// group is the people who study in a place, from set to set. Its migration explains each field.
type group struct {
	place
	Settings
	leader      string
	fine, weeks int
	rhythm      time.Time
	next        *lineUp
}

// lineUp is a set that is yet to open. Its JSON is stored, and names nobody.
type lineUp struct {
	wish
	// ID is that of the request which asked for it, so that a repeat opens no second one.
	ID       string `json:"id"`
	Language string `json:"language"`
}

func (g *group) isLedBy(r *chat.Request) bool { return r.CanManage || g.leader == r.Person.ID }

// count is a number of problems, by how somebody fared with them.
type count struct{ done, late, missed int }

func (c count) minus(other count) count {
	return count{c.done - other.done, c.late - other.late, c.missed - other.missed}
}

// person is a line of a group's tally.
type person struct {
	id, name string
	isMember bool
	count
}

const inPlace = `group_id = $1 AND channel_id = $2`

// group reads a place's, or returns an empty one.
func (s *Service) group(tx rows, at place) (*group, error) {
	settings, err := s.SettingsOf(tx.Tx, at.server)
	if err != nil {
		return nil, err
	}
	g := &group{place: at, Settings: settings}
	var next string
	err = tx.One(`SELECT COALESCE(leader_id, ''), fine, weeks, rhythm_at, next_set FROM study_groups WHERE `+inPlace,
		[]any{at.server, at.channel}, &g.leader, &g.fine, &g.weeks, store.Instant{Time: &g.rhythm}, &next)
	if next != "" && json.Unmarshal([]byte(next), &g.next) != nil {
		return nil, fmt.Errorf("%w (a study group's next set)", store.ErrDamaged)
	}
	return g, store.UnlessMissing(err)
}

// lockGroup is group for a writing transaction. It makes the group if there is none.
func (s *Service) lockGroup(tx rows, at place) (*group, error) {
	err := tx.Exec(`INSERT INTO study_groups (group_id, channel_id, fine, weeks, next_set, used_at)
		VALUES ($1, $2, 0, 0, '', $3) ON CONFLICT (group_id, channel_id) DO UPDATE SET used_at = $3`,
		at.server, at.channel, s.Now().UnixMilli())
	if err != nil {
		return nil, err
	}
	return s.group(tx, at)
}

func (t rows) saveGroup(g *group) (err error) {
	var next []byte
	if g.next != nil {
		next, err = json.Marshal(g.next)
	}
	return errors.Join(err, t.Exec(`UPDATE study_groups SET leader_id = $3, fine = $4, weeks = $5, rhythm_at = $6,
		next_set = $7 WHERE `+inPlace,
		g.server, g.channel, store.NullIfEmpty(g.leader), g.fine, g.weeks, store.Millis(g.rhythm), string(next)))
}

// people lists a group's members, and those who have left it this season, in the order in which they joined.
func (t rows) people(at place) ([]person, error) {
	return store.All(t.Tx,
		func(p *person) []any { return []any{&p.id, &p.name, &p.isMember, &p.done, &p.late, &p.missed} },
		`SELECT user_id, name, is_member, done, late, missed FROM study_people WHERE `+inPlace+
			` ORDER BY joined_at, user_id`, at.server, at.channel)
}

func (t rows) groupMembers(at place) ([]person, error) {
	all, err := t.people(at)
	return slices.DeleteFunc(all, func(p person) bool { return !p.isMember }), err
}

func (t rows) admit(at place, who chat.Person, now time.Time) error {
	return t.Exec(`INSERT INTO study_people (group_id, channel_id, user_id, name, joined_at, is_member)
		VALUES ($1, $2, $3, $4, $5, 1) ON CONFLICT (group_id, channel_id, user_id) DO UPDATE SET name = $4, is_member = 1`,
		at.server, at.channel, who.ID, who.Name, now.UnixMilli())
}

// dismiss keeps somebody's counts, if they have any, or leaving and joining again would wipe their misses.
func (t rows) dismiss(at place, who string) error {
	const theirs = inPlace + ` AND user_id = $3`
	return errors.Join(
		t.Exec(`UPDATE study_people SET is_member = 0 WHERE `+theirs, at.server, at.channel, who),
		t.Exec(`DELETE FROM study_people WHERE done + late + missed = 0 AND `+theirs, at.server, at.channel, who))
}

func (t rows) addToTally(at place, who string, change count) error {
	if change == (count{}) {
		return nil
	}
	return t.Exec(`UPDATE study_people SET done = done + $4, late = late + $5, missed = missed + $6
		WHERE `+inPlace+` AND user_id = $3`, at.server, at.channel, who, change.done, change.late, change.missed)
}

// clearTally begins a season, of which only a set that is open is a part.
func (t rows) clearTally(at place) error {
	return errors.Join(
		t.Exec(`UPDATE study_sets SET is_counted = 0 WHERE due_at IS NULL AND `+inPlace, at.server, at.channel),
		t.Exec(`DELETE FROM study_people WHERE is_member = 0 AND `+inPlace, at.server, at.channel),
		t.Exec(`UPDATE study_people SET done = 0, late = 0, missed = 0 WHERE `+inPlace, at.server, at.channel))
}
