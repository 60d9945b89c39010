package store

import (
	"time"

	"github.com/starshot/starshot/bot/internal/repaint"
)

// TokenLife is how long Discord honours an interaction's token.
const TokenLife = 15 * time.Minute

// MessageKey names one message.
type MessageKey struct {
	Subject repaint.Subject
	Viewer  string // the one person who sees it, or "" for all
	Edition int    // rises each time the subject is posted anew
}

// Message is a message that is kept equal to its subject. The migrations of its table explain each field.
type Message struct {
	MessageKey
	Language             string
	Token                string
	TokenAt              time.Time
	ChannelID, MessageID string
	Wanted               int
	InDoubt, Superseded  bool
	IsSlow               bool
	Needed               int
	HiddenSince          time.Time
	BehindSince          time.Time
	BusyUntil, EndedAt   time.Time
}

// HasToken reports whether the message's token still works.
func (m Message) HasToken(now time.Time) bool { return m.Token != "" && now.Sub(m.TokenAt) < TokenLife }

// Repaint asks for the message to be edited.
func (m Message) Repaint() repaint.Request {
	if !m.IsSlow && !m.HiddenSince.IsZero() {
		return repaint.Request{Subject: m.Subject, Urgency: repaint.Hiding}
	} else if m.IsSlow {
		return repaint.Request{Subject: m.Subject, Urgency: repaint.Slow}
	}
	return repaint.Request{Subject: m.Subject, Urgency: repaint.Live}
}

// IsReachable reports whether the message can still be edited, as far as is known.
func (m Message) IsReachable(now time.Time) bool { return m.HasToken(now) || m.MessageID != "" }

const (
	messageColumns = `subject, viewer_id, edition, language, COALESCE(token, ''), token_at,
		COALESCE(channel_id, ''), COALESCE(message_id, ''),
		wanted, in_doubt, superseded, behind_since, busy_until, ended_at, is_slow, hidden_since, needed`
	hasAddress = `(token IS NOT NULL OR message_id IS NOT NULL)`
	isMessage  = `subject = $1 AND viewer_id = $2 AND edition = $3`
)

func (m *Message) fields() []any {
	return []any{&m.Subject, &m.Viewer, &m.Edition, &m.Language,
		&m.Token, Instant{Time: &m.TokenAt}, &m.ChannelID, &m.MessageID,
		&m.Wanted, &m.InDoubt, &m.Superseded, Instant{Time: &m.BehindSince},
		Instant{Time: &m.BusyUntil}, Instant{Time: &m.EndedAt}, &m.IsSlow,
		Instant{Time: &m.HiddenSince}, &m.Needed}
}

// Messages lists a subject's messages, the public ones first.
// In a writing transaction, that locks them, so lock the subject first.
func (t *Tx) Messages(subject repaint.Subject) ([]Message, error) {
	return All(t, (*Message).fields,
		t.Locking(`SELECT `+messageColumns+` FROM messages WHERE subject = $1 ORDER BY viewer_id, edition`), string(subject))
}

// Message loads one message. In a writing transaction that locks it alone, which is safe without the subject's lock.
func (t *Tx) Message(key MessageKey) (m Message, err error) {
	err = t.One(t.Locking(`SELECT `+messageColumns+` FROM messages WHERE `+isMessage),
		[]any{string(key.Subject), key.Viewer, key.Edition}, m.fields()...)
	return m, err
}

// Change is a new version of a subject. One that is repaint.Hiding opens a round.
type Change struct {
	repaint.Request
	Version  int
	HasEnded bool
}

// MarkChanged notes that a subject's messages do not show a change yet.
func (t *Tx) MarkChanged(c Change, now time.Time) error {
	set := `behind_since = CASE WHEN ` + hasAddress + ` THEN COALESCE(behind_since, $3) ELSE behind_since END`
	switch {
	case c.HasEnded:
		set += `, ended_at = $3, hidden_since = NULL`
	case c.Urgency == repaint.Hiding:
		set = `behind_since = COALESCE(behind_since, $3), hidden_since = COALESCE(hidden_since, $3), needed = $2`
	}
	return t.Exec(`UPDATE messages SET wanted = $2, `+set+` WHERE subject = $1`,
		string(c.Subject), c.Version, now.UnixMilli())
}

// MessagesWhere lists the messages that meet a condition, without locking them.
func (t *Tx) MessagesWhere(condition string, args ...any) ([]Message, error) {
	return All(t, (*Message).fields, `SELECT `+messageColumns+` FROM messages WHERE `+condition, args...)
}

// DoubtMessages has messages edited again, although their subject has not changed.
// The condition's arguments start at $2.
func (t *Tx) DoubtMessages(now time.Time, condition string, args ...any) error {
	return t.Exec(`UPDATE messages SET in_doubt = 1, behind_since = COALESCE(behind_since, $1)
		WHERE superseded = 0 AND `+hasAddress+` AND `+condition, append([]any{now.UnixMilli()}, args...)...)
}

// HideMessages is DoubtMessages for those that people cannot use until they have been edited, or replaced.
func (t *Tx) HideMessages(since time.Time, condition string, args ...any) error {
	return t.Exec(`UPDATE messages
		SET in_doubt = 1, behind_since = COALESCE(behind_since, $1), hidden_since = COALESCE(hidden_since, $1)
		WHERE superseded = 0 AND ended_at IS NULL AND `+condition, append([]any{since.UnixMilli()}, args...)...)
}

// HideFrom hides a subject's public message, and a person's private ones.
func (t *Tx) HideFrom(person string, subject repaint.Subject, since time.Time) error {
	return t.HideMessages(since,
		`(subject = $2 AND viewer_id = '' OR viewer_id <> '' AND viewer_id = $3 AND token_at > $4)`,
		string(subject), person, since.Add(-TokenLife).UnixMilli())
}

// RenewMessage is the usual end of a press, in one statement:
// a known message now shows the version wanted, and has a new token.
// It reports false, and changes nothing, in any other case, or if the message has been hidden since the time longAgo.
func (t *Tx) RenewMessage(m Message, longAgo time.Time) (bool, error) {
	changed, err := t.Change(`UPDATE messages SET token = $5, token_at = $6, channel_id = $7, message_id = $8,
		behind_since = NULL, hidden_since = NULL
		WHERE `+isMessage+
		` AND wanted = $4 AND in_doubt = 0 AND superseded = 0 AND (hidden_since IS NULL OR hidden_since > $9)`,
		string(m.Subject), m.Viewer, m.Edition, m.Wanted, m.Token, m.TokenAt.UnixMilli(),
		NullIfEmpty(m.ChannelID), NullIfEmpty(m.MessageID), longAgo.UnixMilli())
	return changed == 1, err
}

// SaveMessage stores a message, new or not.
func (t *Tx) SaveMessage(m Message) error {
	return t.Exec(`INSERT INTO messages (subject, viewer_id, edition, language, token, token_at,
		channel_id, message_id, wanted, in_doubt, superseded, behind_since, busy_until, ended_at, is_slow,
		hidden_since, needed)
		VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14, $15, $16, $17)
		ON CONFLICT (subject, viewer_id, edition) DO UPDATE
		SET token = $5, token_at = $6, channel_id = $7, message_id = $8, wanted = $9,
		in_doubt = $10, superseded = $11, behind_since = $12, busy_until = $13, ended_at = $14,
		hidden_since = $16, needed = $17`,
		string(m.Subject), m.Viewer, m.Edition, m.Language, NullIfEmpty(m.Token),
		m.TokenAt.UnixMilli(), NullIfEmpty(m.ChannelID), NullIfEmpty(m.MessageID),
		m.Wanted, Bit(m.InDoubt), Bit(m.Superseded), Millis(m.BehindSince),
		max(m.BusyUntil.UnixMilli(), 0), Millis(m.EndedAt), Bit(m.IsSlow),
		Millis(m.HiddenSince), m.Needed)
}

// DeleteMessage stops keeping a message current.
func (t *Tx) DeleteMessage(key MessageKey) error {
	return t.Exec(`DELETE FROM messages WHERE `+isMessage, string(key.Subject), key.Viewer, key.Edition)
}

// Abandon stops keeping any of a subject's messages current, and leaves them as they are.
func (t *Tx) Abandon(subject repaint.Subject) error {
	return t.Exec(`DELETE FROM messages WHERE subject = $1`, string(subject))
}

// MessagesBehind lists the slow or the live messages that have been behind since before some time,
// and that nobody is editing.
func (t *Tx) MessagesBehind(isSlow bool, before, now time.Time, limit int) ([]Message, error) {
	return t.MessagesWhere(`is_slow = $1 AND behind_since <= $2 AND busy_until <= $3 ORDER BY behind_since LIMIT $4`,
		Bit(isSlow), before.UnixMilli(), now.UnixMilli(), limit)
}
