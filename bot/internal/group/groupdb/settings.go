package groupdb

import (
	"time"

	"github.com/starshot/starshot/bot/internal/store"
)

// Settings is what a group has chosen. A zero field leaves the choice to the operator.
type Settings struct {
	Group, Zone, Language string
	RoundSeconds          int
	Relaxed               bool
	Post                  MorningPost
}

// MorningPost is a group's post of each day's puzzles. It is on while it has a Channel.
type MorningPost struct {
	Channel  string
	Language string // that it was asked for in
	Since    Day
	Due      time.Time
	Day      Day // the newest whose post has set out
	Stopped  StopCause
}

// StopCause is why a morning post turned itself off.
type StopCause string

// The causes.
const (
	PostRefused StopCause = "refused"
	PostIgnored StopCause = "ignored"
)

// Settings returns a group's settings, which are all zero until it has changed one.
func (t Tx) Settings(group string) (Settings, error) { return t.settings(group, selectSettings) }

// LockSettings is Settings for a transaction that goes on to SaveSettings.
func (t Tx) LockSettings(group string) (Settings, error) {
	if err := t.Exec(`INSERT INTO group_settings (group_id) VALUES ($1) ON CONFLICT DO NOTHING`, group); err != nil {
		return Settings{}, err
	}
	return t.settings(group, t.Locking(selectSettings))
}

const selectSettings = `SELECT zone, language, round_seconds, relaxed,
	post_channel, post_language, post_since, post_due_at, post_day, post_stopped FROM group_settings WHERE group_id = $1`

func (t Tx) settings(group, query string) (Settings, error) {
	s := Settings{Group: group}
	err := t.One(query, []any{group}, &s.Zone, &s.Language, &s.RoundSeconds, &s.Relaxed,
		&s.Post.Channel, &s.Post.Language, &s.Post.Since, store.Instant{Time: &s.Post.Due}, &s.Post.Day, &s.Post.Stopped)
	return s, store.UnlessMissing(err)
}

// SaveSettings stores settings that LockSettings returned.
func (t Tx) SaveSettings(s Settings) error {
	p := s.Post
	return t.Exec(`UPDATE group_settings
		SET zone = $2, language = $3, round_seconds = $4, relaxed = $5, post_channel = $6, post_language = $7,
		post_since = $8, post_due_at = $9, post_day = $10, post_stopped = $11 WHERE group_id = $1`,
		s.Group, s.Zone, s.Language, s.RoundSeconds, store.Bit(s.Relaxed), p.Channel,
		p.Language, int(p.Since), store.Millis(p.Due), int(p.Day), string(p.Stopped))
}

// DueMornings lists groups whose morning post is due, the longest due first.
func (t Tx) DueMornings(now time.Time, limit int) ([]string, error) {
	return store.All(t.Tx, store.Itself[string],
		`SELECT group_id FROM group_settings WHERE post_due_at <= $1 ORDER BY post_due_at LIMIT $2`, now.UnixMilli(), limit)
}

// HasTriedSince reports whether anybody in a group has made a try at a daily puzzle of a day, or of a later one.
func (t Tx) HasTriedSince(group string, day Day) (found bool, err error) {
	err = t.One(`SELECT EXISTS (SELECT 1 FROM visits v JOIN attempts a ON a.user_id = v.user_id AND a.day = v.day
		WHERE v.group_id = $1 AND v.day >= $2 AND a.tries > 0)`, []any{group, int(day)}, &found)
	return found, err
}

// MarkShortDay notes a date that a group's change of time zone cut short or skipped.
func (t Tx) MarkShortDay(group string, day Day) error {
	return t.Exec(`INSERT INTO short_days (group_id, day) VALUES ($1, $2) ON CONFLICT DO NOTHING`, group, int(day))
}

// ShortDays lists the short days of the groups in which a person was playing at the time.
// One change of zone shortens up to three dates, and a live streak may have last been played on the day before them.
func (t Tx) ShortDays(person string) ([]Day, error) {
	return store.All(t.Tx, store.Itself[Day], `SELECT DISTINCT s.day FROM visits v
		JOIN short_days s ON s.group_id = v.group_id AND s.day BETWEEN v.day AND v.day + 3 WHERE v.user_id = $1`, person)
}

// Pinged lists those who have asked a group's morning post to ping them.
func (t Tx) Pinged(group string) ([]string, error) {
	return store.All(t.Tx, store.Itself[string], `SELECT user_id FROM daily_pings WHERE group_id = $1 ORDER BY 1`, group)
}

// SetPinged adds a person to those, or takes them out.
func (t Tx) SetPinged(group, person string, isPinged bool) error {
	if isPinged {
		return t.Exec(`INSERT INTO daily_pings (group_id, user_id) VALUES ($1, $2)`, group, person)
	}
	return t.Exec(`DELETE FROM daily_pings WHERE group_id = $1 AND user_id = $2`, group, person)
}
