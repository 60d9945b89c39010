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

// Message is a message that is kept equal to its subject. The migration that made its table explains each field.
type Message struct {
	MessageKey
	Language             string
	Token                string
	TokenAt              time.Time
	ChannelID, MessageID string
	Wanted               int
	InDoubt, Superseded  bool
	IsSlow               bool
	BehindSince          time.Time
	BusyUntil, EndedAt   time.Time
}

// HasToken reports whether the message's token still works.
func (m Message) HasToken(now time.Time) bool { return m.Token != "" && now.Sub(m.TokenAt) < TokenLife }

// Repaint asks for the message to be edited.
func (m Message) Repaint() repaint.Request {
	if m.IsSlow {
		return repaint.Request{Subject: m.Subject, Urgency: repaint.Slow}
	}
	return repaint.Request{Subject: m.Subject, Urgency: repaint.Live}
}

// IsReachable reports whether the message can still be edited, as far as is known.
func (m Message) IsReachable(now time.Time) bool { return m.HasToken(now) || m.MessageID != "" }

const (
	messageColumns = `subject, viewer_id, edition, language, COALESCE(token, ''), token_at, COALESCE(channel_id, ''), COALESCE(message_id, ''),
		wanted, in_doubt, superseded, behind_since, busy_until, ended_at, is_slow`
	isMessage = `subject = $1 AND viewer_id = $2 AND edition = $3`
)

func (m *Message) fields() []any {
	return []any{&m.Subject, &m.Viewer, &m.Edition, &m.Language, &m.Token, Instant{Time: &m.TokenAt}, &m.ChannelID, &m.MessageID,
		&m.Wanted, &m.InDoubt, &m.Superseded, Instant{Time: &m.BehindSince}, Instant{Time: &m.BusyUntil}, Instant{Time: &m.EndedAt}, &m.IsSlow}
}

// Messages lists a subject's messages, the public ones first. In a writing transaction, that locks them, so lock the subject first.
func (t *Tx) Messages(subject repaint.Subject) ([]Message, error) {
	return All(t, (*Message).fields, t.Locking(`SELECT `+messageColumns+` FROM messages WHERE subject = $1 ORDER BY viewer_id, edition`), string(subject))
}

// Message loads one message. In a writing transaction that locks it alone, which is safe without the subject's lock.
func (t *Tx) Message(key MessageKey) (m Message, err error) {
	err = t.One(t.Locking(`SELECT `+messageColumns+` FROM messages WHERE `+isMessage), []any{string(key.Subject), key.Viewer, key.Edition}, m.fields()...)
	return m, err
}

// Change is a new version of a subject.
type Change struct {
	repaint.Request
	Version  int
	HasEnded bool
}

// MarkChanged notes that a subject's messages do not show a change yet.
func (t *Tx) MarkChanged(c Change, now time.Time) error {
	err := t.Exec(`UPDATE messages SET wanted = $2,
		behind_since = CASE WHEN token IS NULL AND message_id IS NULL THEN behind_since ELSE COALESCE(behind_since, $3) END
		WHERE subject = $1`, string(c.Subject), c.Version, now.UnixMilli())
	if err != nil || !c.HasEnded {
		return err
	}
	return t.Exec(`UPDATE messages SET ended_at = $2 WHERE subject = $1`, string(c.Subject), now.UnixMilli())
}

// MarkInDoubt notes that a subject's public message must be painted again, although nothing has changed.
func (t *Tx) MarkInDoubt(subject repaint.Subject, since time.Time) error {
	return t.Exec(`UPDATE messages SET in_doubt = 1, behind_since = COALESCE(behind_since, $2)
		WHERE subject = $1 AND viewer_id = '' AND superseded = 0 AND (token IS NOT NULL OR message_id IS NOT NULL)`, string(subject), since.UnixMilli())
}

// RenewMessage is the usual end of a press, in one statement: a known message now shows the version wanted, and has a new token.
// It reports false, and changes nothing, in any other case, or if the message has been behind since the time longAgo.
func (t *Tx) RenewMessage(m Message, longAgo time.Time) (bool, error) {
	changed, err := t.Change(`UPDATE messages SET token = $5, token_at = $6, channel_id = $7, message_id = $8, behind_since = NULL
		WHERE `+isMessage+` AND wanted = $4 AND in_doubt = 0 AND superseded = 0 AND (behind_since IS NULL OR behind_since > $9)`,
		string(m.Subject), m.Viewer, m.Edition, m.Wanted, m.Token, m.TokenAt.UnixMilli(), NullIfEmpty(m.ChannelID), NullIfEmpty(m.MessageID), longAgo.UnixMilli())
	return changed == 1, err
}

// SaveMessage stores a message, new or not.
func (t *Tx) SaveMessage(m Message) error {
	return t.Exec(`INSERT INTO messages (subject, viewer_id, edition, language, token, token_at, channel_id, message_id, wanted, in_doubt, superseded, behind_since, busy_until, ended_at, is_slow)
		VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14, $15) ON CONFLICT (subject, viewer_id, edition) DO UPDATE
		SET token = $5, token_at = $6, channel_id = $7, message_id = $8, wanted = $9, in_doubt = $10, superseded = $11, behind_since = $12, busy_until = $13, ended_at = $14`,
		string(m.Subject), m.Viewer, m.Edition, m.Language, NullIfEmpty(m.Token), m.TokenAt.UnixMilli(), NullIfEmpty(m.ChannelID), NullIfEmpty(m.MessageID),
		m.Wanted, Bit(m.InDoubt), Bit(m.Superseded), Millis(m.BehindSince), max(m.BusyUntil.UnixMilli(), 0), Millis(m.EndedAt), Bit(m.IsSlow))
}

// DeleteMessage stops keeping a message current.
func (t *Tx) DeleteMessage(key MessageKey) error {
	return t.Exec(`DELETE FROM messages WHERE `+isMessage, string(key.Subject), key.Viewer, key.Edition)
}

// MessagesBehind lists the slow or the live messages that have been behind since before some time, and that nobody is editing.
func (t *Tx) MessagesBehind(isSlow bool, before, now time.Time, limit int) ([]Message, error) {
	return All(t, (*Message).fields, `SELECT `+messageColumns+` FROM messages
		WHERE is_slow = $1 AND behind_since <= $2 AND busy_until <= $3 ORDER BY behind_since LIMIT $4`,
		Bit(isSlow), before.UnixMilli(), now.UnixMilli(), limit)
}
