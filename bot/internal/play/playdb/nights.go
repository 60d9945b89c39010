package playdb

import (
	"slices"
	"strconv"
	"time"

	"github.com/starshot/starshot/bot/internal/repaint"
	"github.com/starshot/starshot/bot/internal/store"
)

// The kinds of subject: a table, what everybody sees of a night, and what one of its players does.
const (
	TableSubjects  = "table"
	NightSubjects  = "night"
	PlayerSubjects = "player"
)

// NightSubject is the subject of a night's public message.
func NightSubject(id string) repaint.Subject { return repaint.Subject(NightSubjects + ":" + id) }

// PlayerSubject is the subject of one player's private board.
func PlayerSubject(night string, player int) repaint.Subject {
	return repaint.Subject(PlayerSubjects + ":" + night + ":" + strconv.Itoa(player))
}

// Night is a night's row. State is JSON that names players by number only.
type Night struct {
	ID, Group, Channel, Language string

	IsForcedPrivate bool
	Due, EndedAt    time.Time
	// IsDueFixed, when it is saved, keeps outages from moving Due.
	IsDueFixed bool
	State      string
	Players    []NightPlayer
}

// NightPlayer is who plays under a number.
type NightPlayer struct {
	store.Person
	IsChampion bool
}

func (p NightPlayer) isChampion() bool { return p.IsChampion }

// Night loads a night. In a writing transaction, that locks it.
func (t Tx) Night(id string) (Night, error) {
	n := Night{ID: id}
	err := t.One(t.Locking(`SELECT group_id, channel_id, language, is_unseen, due_at, ended_at, state
		FROM nights WHERE id = $1`), []any{id},
		&n.Group, &n.Channel, &n.Language, &n.IsForcedPrivate,
		store.Instant{Time: &n.Due}, store.Instant{Time: &n.EndedAt}, &n.State)
	if err != nil {
		return Night{}, err
	}
	n.Players, err = store.All(t.Tx, func(p *NightPlayer) []any { return []any{&p.UserID, &p.Name, &p.IsChampion} },
		`SELECT COALESCE(user_id, ''), name, is_champion FROM night_players WHERE night_id = $1 ORDER BY player`, id)
	return n, err
}

// AddNight stores a night without its players, unless its id is taken or it would be the second that its channel sees.
func (t Tx) AddNight(n Night) error {
	return t.Exec(`INSERT INTO nights (id, group_id, channel_id, language, is_unseen, is_kept, state)
		VALUES ($1, $2, $3, $4, $5, 0, $6) ON CONFLICT DO NOTHING`,
		n.ID, n.Group, n.Channel, n.Language, store.Bit(n.IsForcedPrivate), n.State)
}

// OpenNightIn finds the night that goes on in a channel for all to see. In a writing transaction, that locks it.
func (t Tx) OpenNightIn(group, channel string) (id string, err error) {
	err = t.One(t.Locking(`SELECT id FROM nights
		WHERE group_id = $1 AND channel_id = $2 AND ended_at IS NULL AND is_unseen = 0`), []any{group, channel}, &id)
	return id, err
}

// PrivateNightIn is OpenNightIn for a night that only one person sees.
func (t Tx) PrivateNightIn(channel, person string) (id string, err error) {
	err = t.One(t.Locking(`SELECT id FROM nights WHERE id IN (SELECT night_id FROM night_players WHERE user_id = $2)
		AND channel_id = $1 AND ended_at IS NULL AND is_unseen = 1`), []any{channel, person}, &id)
	return id, err
}

// NightOf finds a night that goes on in a channel, and that a person has joined.
func (t Tx) NightOf(channel, person string) (id string, err error) {
	err = t.One(`SELECT n.id FROM night_players p JOIN nights n ON n.id = p.night_id
		WHERE p.user_id = $2 AND n.channel_id = $1 AND n.ended_at IS NULL
		ORDER BY n.id DESC LIMIT 1`, []any{channel, person}, &id)
	return id, err
}

// SaveNight stores what has changed since a night was loaded.
func (t Tx) SaveNight(loaded, n Night, now time.Time) error {
	settled := now
	if n.IsDueFixed {
		settled = n.Due.AddDate(1, 0, 0)
	}
	err := t.Exec(`UPDATE nights SET due_at = $2, ended_at = $3, is_kept = $4, state = $5,
		settled_at = CASE WHEN due_at = $2 THEN settled_at ELSE $6 END WHERE id = $1`,
		n.ID, store.Millis(n.Due), store.Millis(n.EndedAt),
		store.Bit(slices.ContainsFunc(n.Players, NightPlayer.isChampion)), n.State, settled.UnixMilli())
	if err == nil && len(n.Players) < len(loaded.Players) {
		err = t.Exec(`DELETE FROM night_players WHERE night_id = $1 AND player >= $2`, n.ID, len(n.Players))
	}
	for i, p := range n.Players {
		if err == nil && (i >= len(loaded.Players) || p != loaded.Players[i]) {
			err = t.Exec(`INSERT INTO night_players (night_id, player, user_id, name, is_champion) VALUES ($1, $2, $3, $4, $5)
				ON CONFLICT (night_id, player) DO UPDATE SET user_id = $3, name = $4, is_champion = $5`,
				n.ID, i, store.NullIfEmpty(p.UserID), p.Name, store.Bit(p.IsChampion))
		}
	}
	return err
}

// DropNight deletes a night, which frees its channel.
func (t Tx) DropNight(id string) error { return t.Exec(`DELETE FROM nights WHERE id = $1`, id) }

// OpenNightsOf lists a person's nights that go on. In a writing transaction it first locks all their nights.
func (t Tx) OpenNightsOf(person string) ([]string, error) {
	const theirs = ` FROM nights WHERE id IN (SELECT night_id FROM night_players WHERE user_id = $1)`
	if t.IsPostgres() {
		if err := t.Exec(t.Locking(`SELECT 1`+theirs+` ORDER BY id`), person); err != nil {
			return nil, err
		}
	}
	return store.All(t.Tx, store.Itself[string], `SELECT id`+theirs+` AND ended_at IS NULL ORDER BY id`, person)
}

// NightsWon counts a person's titles in a group.
func (t Tx) NightsWon(group, person string) (count int, err error) {
	err = t.One(`SELECT COUNT(*) FROM night_players p JOIN nights n ON n.id = p.night_id
		WHERE p.user_id = $1 AND p.is_champion = 1 AND n.group_id = $2`, []any{person, group}, &count)
	return count, err
}
