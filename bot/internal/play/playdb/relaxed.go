package playdb

import "github.com/starshot/starshot/bot/internal/store"

// OpenTablesIn lists a person's open tables in a group, the earliest deadline first. An empty game is any.
func (t Tx) OpenTablesIn(group, person, game string) ([]string, error) {
	return store.All(t.Tx, store.Itself[string], `SELECT g.id FROM seats s JOIN game_tables g ON g.id = s.table_id
		WHERE s.user_id = $1 AND g.group_id = $2 AND ($3 = '' OR g.game = $3) AND g.host_id IS NOT NULL ORDER BY g.due_at, g.id`, person, group, game)
}

// MutedAt lists those at a table who have turned their pings off.
func (t Tx) MutedAt(table string) ([]string, error) {
	return store.All(t.Tx, store.Itself[string], `SELECT m.user_id FROM seats s JOIN muted_people m ON m.user_id = s.user_id WHERE s.table_id = $1`, table)
}

// IsMuted reports whether a person has turned their pings off.
func (t Tx) IsMuted(person string) (isMuted bool, err error) {
	err = t.One(`SELECT COUNT(*) > 0 FROM muted_people WHERE user_id = $1`, []any{person}, &isMuted)
	return isMuted, err
}

// SetMuted turns a person's pings off or on.
func (t Tx) SetMuted(person string, isMuted bool) error {
	if isMuted {
		return t.Exec(`INSERT INTO muted_people (user_id) VALUES ($1) ON CONFLICT DO NOTHING`, person)
	}
	return t.Exec(`DELETE FROM muted_people WHERE user_id = $1`, person)
}
