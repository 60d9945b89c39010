package groupdb

import "time"

const secondsInDay = 24 * 60 * 60

// DayOf returns the date that a time has in its own zone.
func DayOf(t time.Time) Day {
	year, month, day := t.Date()
	return Day(time.Date(year, month, day, 0, 0, 0, 0, time.UTC).Unix() / secondsInDay)
}

// At returns an hour of the day in a zone.
func (d Day) At(hour int, zone *time.Location) time.Time {
	return time.Date(1970, time.January, 1+int(d), hour, 0, 0, 0, zone)
}

// End returns when the next day begins in a zone.
func (d Day) End(zone *time.Location) time.Time {
	midnight := (d + 1).At(0, zone)
	if DayOf(midnight) == d { // the clocks skip midnight
		return midnight.Add(time.Hour)
	}
	return midnight
}
