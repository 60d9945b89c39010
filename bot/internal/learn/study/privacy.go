package study

import (
	"errors"
	"time"

	"github.com/starshot/starshot/bot/internal/repaint"
	"github.com/starshot/starshot/bot/internal/store"
)

const (
	// keptFor is how long a set that has ended takes late passes, and how long one of no season is kept.
	keptFor = 30 * day
	// seasonKeptFor is how long a set of the present season is kept, and a group that nobody uses.
	seasonKeptFor = 365 * day
)

// Purge deletes the sets that ended long ago, and the groups that have long been idle. Their posts stay in the chat.
func Purge(shared *store.Tx, now time.Time) error {
	tx := rows{shared}
	longAgo := now.Add(-seasonKeptFor).UnixMilli()
	if err := tx.Exec(`DELETE FROM study_groups WHERE used_at < $1`, longAgo); err != nil {
		return err
	}
	sets, err := tx.sets(`due_at IS NULL AND ends_at < $1 AND (is_counted = 0 OR ends_at < $2)`,
		now.Add(-keptFor).UnixMilli(), longAgo)
	for _, s := range sets {
		err = errors.Join(err, tx.Abandon(s.repaint().Subject), tx.Exec(`DELETE FROM study_sets WHERE id = $1`, s.id))
	}
	return err
}

// Forget deletes a person's record, their lines and their counts, and returns the boards that had those.
func (s *Service) Forget(shared *store.Tx, person string) (behind []repaint.Request, err error) {
	tx := rows{shared}
	if err := tx.LockPerson(person); err != nil {
		return nil, err
	}
	// This also locks their groups, so that no set opens with them in it meanwhile.
	err = tx.Exec(`UPDATE study_groups SET leader_id = NULLIF(leader_id, $1) WHERE (group_id, channel_id) IN (
		SELECT group_id, channel_id FROM study_people WHERE user_id = $1
		UNION SELECT group_id, channel_id FROM study_groups WHERE leader_id = $1)`, person)
	if err != nil {
		return nil, err
	}
	sets, err := tx.sets(`id IN (SELECT set_id FROM study_members WHERE user_id = $1
		UNION SELECT id FROM study_sets WHERE host_id = $1)`, person)
	if err != nil {
		return nil, err
	}
	for _, next := range sets {
		if next.host == person {
			next.host = ""
		}
		next.version++
		behind = append(behind, next.repaint())
		if err := tx.saveChange(next, s.Now()); err != nil {
			return nil, err
		}
	}
	return behind, tx.ExecEach(person, `DELETE FROM study_members WHERE user_id = $1`,
		`DELETE FROM study_people WHERE user_id = $1`, `DELETE FROM checks WHERE user_id = $1`)
}

// misnaming selects the open sets in which a person has another name. Results keep the one that they had.
const misnaming = `group_id = $1 AND due_at IS NOT NULL AND id IN (SELECT set_id FROM study_members
	WHERE user_id = $2 AND name <> $3 AND has_left = 0)`

// HasOtherName reports whether a person stands under another name in a server's study groups.
func HasOtherName(tx *store.Tx, server string, person store.Person) (bool, error) {
	var count int
	err := tx.One(`SELECT (SELECT COUNT(*) FROM study_sets WHERE `+misnaming+`) +
		(SELECT COUNT(*) FROM study_people WHERE group_id = $1 AND user_id = $2 AND name <> $3)`,
		[]any{server, person.UserID, person.Name}, &count)
	return count > 0, err
}

// Rename gives a person their present name in a server's study groups, whose boards then follow.
func (s *Service) Rename(shared *store.Tx, server string, person store.Person) error {
	tx := rows{shared}
	sets, err := tx.sets(misnaming, server, person.UserID, person.Name)
	for _, next := range sets {
		next.version++
		err = errors.Join(err, tx.saveChange(next, s.Now()),
			tx.Exec(`UPDATE study_members SET name = $3 WHERE set_id = $1 AND user_id = $2`,
				next.id, person.UserID, person.Name))
	}
	return errors.Join(err, tx.Exec(`UPDATE study_people SET name = $3 WHERE group_id = $1 AND user_id = $2`,
		server, person.UserID, person.Name))
}
