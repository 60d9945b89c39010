package groupdb

import (
	"strconv"
	"strings"
	"time"

	"github.com/starshot/starshot/bot/internal/repaint"
	"github.com/starshot/starshot/bot/internal/store"
)

// SummarySubjects is the kind of subject that a Summary is.
const SummarySubjects = "day"

// morningSummaries starts the subject of a summary that a morning post shows.
const morningSummaries = SummarySubjects + ":morning"

// summaryLife covers a summary's own day and the next, on which a puzzle can still be finished.
const summaryLife = 49 * time.Hour

// Summary is a group's results of one day, as the subject of messages.
type Summary struct {
	Subject repaint.Subject
	Group   string
	Day     Day
	Version int
}

const summaryColumns = `subject, group_id, day, version`

func (s *Summary) fields() []any { return []any{&s.Subject, &s.Group, &s.Day, &s.Version} }

// IsMorning reports whether the summary is shown by the morning post of the day after its own.
func (s *Summary) IsMorning() bool { return strings.HasPrefix(string(s.Subject), morningSummaries) }

// OpenSummary returns a day's summary with a new version, which can then be the edition of a new message.
func (t Tx) OpenSummary(group string, day Day, now time.Time) (Summary, error) {
	return t.openSummary(SummarySubjects, group, day, now)
}

// OpenMorningSummary is OpenSummary for a day's morning post.
// That names the winners of the day before, so only their results change it.
func (t Tx) OpenMorningSummary(group string, day Day, now time.Time) (Summary, error) {
	return t.openSummary(morningSummaries, group, day-1, now)
}

func (t Tx) openSummary(prefix, group string, day Day, now time.Time) (s Summary, err error) {
	err = t.One(`INSERT INTO day_sheets (`+summaryColumns+`, opened_at) VALUES ($1, $2, $3, 1, $4)
		ON CONFLICT (subject) DO UPDATE SET version = day_sheets.version + 1 RETURNING `+summaryColumns,
		[]any{prefix + ":" + strconv.Itoa(int(day)) + ":" + group, group, int(day), now.UnixMilli()}, s.fields()...)
	return s, err
}

// Summary returns the summary of a subject's ID, or ErrNotFound. In a writing transaction, that locks it.
func (t Tx) Summary(id string) (s Summary, err error) {
	err = t.One(t.Locking(`SELECT `+summaryColumns+` FROM day_sheets WHERE subject = $1`),
		[]any{SummarySubjects + ":" + id}, s.fields()...)
	return s, err
}

// summariesVisited finds the summaries that may name a person. The next day's does so among yesterday's winners.
const summariesVisited = `SELECT DISTINCT s.subject FROM visits v CROSS JOIN day_sheets s
	WHERE s.group_id = v.group_id AND s.day BETWEEN v.day AND v.day + 1 AND v.user_id = $1`

// summariesNaming also finds those that name a person in their week's race.
const summariesNaming = `SELECT DISTINCT s.subject FROM visits v CROSS JOIN day_sheets s
	WHERE s.group_id = v.group_id AND s.day BETWEEN v.day AND v.day + 6 AND v.user_id = $1`

// ChangeSummaries marks the messages that show a person's tries of a day as behind, and returns their subjects.
// An empty group is all.
func (t Tx) ChangeSummaries(person string, day Day, group string, now time.Time) ([]repaint.Request, error) {
	return t.changeSummaries(now, summariesVisited+` AND v.day = $2 AND ($3 = '' OR v.group_id = $3)
		AND EXISTS (SELECT 1 FROM attempts WHERE user_id = $1 AND day = $2 AND tries > 0)`, person, int(day), group)
}

func (t Tx) changeSummaries(now time.Time, query string, args ...any) ([]repaint.Request, error) {
	// Locking in one order keeps people who solve together from deadlocking.
	subjects, err := store.All(t.Tx, store.Itself[repaint.Subject], query+` ORDER BY s.subject`, args...)
	if err != nil {
		return nil, err
	}
	var behind []repaint.Request
	for _, subject := range subjects {
		behind = append(behind, repaint.Request{Subject: subject})
		// A summary that was purged meanwhile gives no row.
		versions, err := store.All(t.Tx, store.Itself[int],
			`UPDATE day_sheets SET version = version + 1 WHERE subject = $1 RETURNING version`, string(subject))
		if err == nil && len(versions) > 0 {
			err = t.MarkChanged(store.Change{Request: repaint.Request{Subject: subject}, Version: versions[0]}, now)
		}
		if err != nil {
			return nil, err
		}
	}
	return behind, nil
}

// Purge deletes the summaries that are too old to change, with their messages.
func (t Tx) Purge(now time.Time) error {
	subjects, err := store.All(t.Tx, store.Itself[repaint.Subject],
		`DELETE FROM day_sheets WHERE opened_at < $1 RETURNING subject`, now.Add(-summaryLife).UnixMilli())
	for i := 0; err == nil && i < len(subjects); i++ {
		err = t.Abandon(subjects[i])
	}
	return err
}
