package study

import (
	"cmp"
	"time"

	"github.com/starshot/starshot/bot/internal/chat/locale"
)

const (
	day = 24 * time.Hour
	// A reminder comes reminderLead before the deadline, if that is from firstHour to an hour before lastHour.
	reminderLead        = 6 * time.Hour
	firstHour, lastHour = 9, 21
)

// Settings are what a study group needs of its server's or its DM's.
type Settings struct {
	// Language is empty for that of whoever opens a set.
	Language locale.Language
	Zone     *time.Location
}

func later(a, b time.Time) time.Time {
	if a.After(b) {
		return a
	}
	return b
}

// hourOf returns an hour of the day that is so many days after a time's.
func (s Settings) hourOf(from time.Time, days, hour int) time.Time {
	year, month, date := from.In(s.Zone).Date()
	return time.Date(year, month, date+days, hour, 0, 0, 0, s.Zone)
}

func (s Settings) endOfDay(from time.Time, days int) time.Time { return s.hourOf(from, days, 24) }

// deadline is that of a set which begins at a start. Unless it is told otherwise, it keeps the group's rhythm.
func (s Settings) deadline(asked wish, rhythm, start time.Time) time.Time {
	switch {
	case asked.Days > 0:
		return s.endOfDay(start.Add(-time.Minute), asked.Days)
	case asked.Due.After(start):
		return asked.Due
	case asked.Due.IsZero() && rhythm.IsZero():
		return s.endOfDay(start, usualDays)
	}
	deadline := cmp.Or(asked.Due, rhythm).In(s.Zone)
	for deadline.Sub(start) > day+usualDays*day {
		deadline = deadline.AddDate(0, 0, -usualDays)
	}
	for deadline.Sub(start) < day {
		deadline = deadline.AddDate(0, 0, usualDays)
	}
	return deadline
}

// reminderBefore is a time on a deadline's last day at which people are awake.
func (s Settings) reminderBefore(deadline time.Time) time.Time {
	at := deadline.Add(-reminderLead)
	morning := s.hourOf(at, 0, firstHour)
	switch evening := s.hourOf(at, 0, lastHour-1); {
	case at.After(evening):
		return evening
	case !at.Before(morning):
		return at
	case deadline.Sub(morning) >= time.Hour:
		return morning
	}
	return s.hourOf(at, -1, lastHour-1)
}

// awakeFrom is a time itself if people may be reminded then, or else the next morning.
func (s Settings) awakeFrom(at time.Time) time.Time {
	if at.Before(s.hourOf(at, 0, lastHour)) {
		return later(at, s.hourOf(at, 0, firstHour))
	}
	return s.hourOf(at, 1, firstHour)
}
