package playdb

import (
	"time"

	"github.com/starshot/starshot/bot/internal/store"
)

// lost is how much of the time from $1 to $2 a deadline does not include yet.
// Time that was lost in two ways counts once.
const lost = `(CAST($2 AS BIGINT) - CASE WHEN settled_at > $1 THEN settled_at ELSE $1 END)`

const (
	makeUp       = `SET settled_at = $2, due_at = due_at + ` + lost
	isUnsettled  = ` WHERE due_at IS NOT NULL AND settled_at < $2`
	makeUpTables = `UPDATE game_tables ` + makeUp + `, post_at = post_at + ` + lost + isUnsettled
)

// MakeUpTable adds lost time to one table's deadline and reminder.
func (t Tx) MakeUpTable(id string, from, to time.Time) error {
	return t.Exec(makeUpTables+` AND id = $3`, from.UnixMilli(), to.UnixMilli(), id)
}

// MakeUpAll adds lost time to every deadline and reminder.
func (t Tx) MakeUpAll(from, to time.Time) error {
	if err := t.Exec(`UPDATE nights `+makeUp+isUnsettled, from.UnixMilli(), to.UnixMilli()); err != nil {
		return err
	}
	return t.Exec(makeUpTables, from.UnixMilli(), to.UnixMilli())
}

// DoubtCountdowns follows an outage. It has the boards of all open nights edited, and those of open tables
// with rounds up to some length. A live board is hidden until then, since it may say that its round is over.
func (t Tx) DoubtCountdowns(longestRound time.Duration, from, to time.Time) error {
	const isWrong = `(subject LIKE 'night:%' OR subject LIKE 'player:%'
		OR subject IN (SELECT 'table:' || id FROM game_tables WHERE due_at IS NOT NULL AND round_ms <= $2))`
	if err := t.DoubtMessages(from, `ended_at IS NULL AND `+isWrong, longestRound.Milliseconds()); err != nil {
		return err
	}
	return t.HideMessages(to, `is_slow = 0 AND `+isWrong, longestRound.Milliseconds())
}

// LastHeard returns the time up to which all deadlines include all outages, or the zero time.
// In a writing transaction, that locks it.
func (t Tx) LastHeard() (last time.Time, err error) {
	err = t.One(t.Locking(`SELECT seen_at FROM pulse WHERE id = 1`), nil, store.Instant{Time: &last})
	return last, store.UnlessMissing(err)
}

// SetLastHeard stores what LastHeard returns.
func (t Tx) SetLastHeard(last time.Time) error {
	return t.Exec(`INSERT INTO pulse (id, seen_at) VALUES (1, $1)
		ON CONFLICT (id) DO UPDATE SET seen_at = $1`, last.UnixMilli())
}

// Due is a table or a night, and when something falls due there.
type Due struct {
	ID string
	At time.Time
}

func (t Tx) due(rows, column string, now time.Time, limit int) ([]Due, error) {
	return store.All(t.Tx, func(d *Due) []any { return []any{&d.ID, store.Instant{Time: &d.At}} },
		`SELECT id, `+column+` FROM `+rows+` `+column+` <= $1 ORDER BY `+column+` LIMIT $2`, now.UnixMilli(), limit)
}

// DueLiveTables lists those whose deadline has passed, the earliest first.
func (t Tx) DueLiveTables(now time.Time, limit int) ([]Due, error) {
	return t.due(`game_tables WHERE relaxed = 0 AND`, `due_at`, now, limit)
}

// DueRelaxedTables is DueLiveTables for the others.
func (t Tx) DueRelaxedTables(now time.Time, limit int) ([]Due, error) {
	return t.due(`game_tables WHERE relaxed = 1 AND`, `due_at`, now, limit)
}

// DueReminders lists the tables whose reminder is due.
func (t Tx) DueReminders(now time.Time, limit int) ([]Due, error) {
	return t.due(`game_tables WHERE`, `post_at`, now, limit)
}

// DueNights lists the nights whose sign-up or pause is past its time.
func (t Tx) DueNights(now time.Time, limit int) ([]Due, error) {
	return t.due(`nights WHERE`, `due_at`, now, limit)
}

// Boards lists the messages that show a table: its own, or its night's public one and its players' private ones.
func (t Tx) Boards(table Table) ([]store.Message, error) {
	if table.Night == "" {
		return t.Messages(TableSubject(table.ID))
	}
	public, err := t.Messages(NightSubject(table.Night))
	if err != nil {
		return nil, err
	}
	private, err := t.MessagesWhere(`subject IN (SELECT 'player:' || p.night_id || ':' || p.player
		FROM seats s JOIN night_players p ON p.user_id = s.user_id
		WHERE s.table_id = $1 AND p.night_id = $2)`, table.ID, table.Night)
	return append(public, private...), err
}
