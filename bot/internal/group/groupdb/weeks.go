package groupdb

import (
	"time"

	"github.com/starshot/starshot/bot/internal/store"
)

// DaysInWeek is the length of a race.
const DaysInWeek = 7

// Monday returns the first day of a day's week.
func (d Day) Monday() Day {
	const epochWeekday = 3 // day 0 was a Thursday
	return d - (d+epochWeekday)%DaysInWeek
}

// Week is one group's race, from a Monday to a Sunday.
type Week struct {
	Group  string
	Monday Day
}

// Previous returns the week before.
func (w Week) Previous() Week { return Week{w.Group, w.Monday - DaysInWeek} }

// Racer is somebody with points in a week.
type Racer struct {
	UserID, Name string
	Points       int
}

// attemptPoints is 3, 2 or 1 for a puzzle solved on the first, second or third try, unless it is scored.
const attemptPoints = `COALESCE(a.points, a.solved * (4 - a.tries))`

// CountForWeeks adds up a person's week afresh, in each group that they have visited on a day.
// Doing it twice changes nothing.
func (t Tx) CountForWeeks(person string, day Day) error {
	return t.Exec(`INSERT INTO week_points (group_id, week, user_id, name, points)
		SELECT here.group_id, CAST($3 AS BIGINT), here.user_id, here.name, SUM(`+attemptPoints+`)
		FROM visits here
		CROSS JOIN attempts a
		CROSS JOIN visits v
		WHERE here.user_id = $1 AND here.day = $2 AND a.user_id = $1 AND a.day BETWEEN $3 AND $4 AND a.solved = 1
			AND v.group_id = here.group_id AND v.day = a.day AND v.user_id = $1
		GROUP BY here.group_id, here.user_id, here.name
		ON CONFLICT (group_id, week, user_id) DO UPDATE SET points = excluded.points`,
		person, int(day), int(day.Monday()), int(day.Monday())+DaysInWeek-1)
}

// Racers returns the first of a week, by points.
func (t Tx) Racers(week Week, limit int) ([]Racer, error) {
	return store.All(t.Tx, func(r *Racer) []any { return []any{&r.UserID, &r.Name, &r.Points} },
		`SELECT user_id, name, points FROM week_points
			WHERE group_id = $1 AND week = $2 ORDER BY points DESC, user_id LIMIT $3`,
		week.Group, int(week.Monday), limit)
}

// RacersAbove counts those with more than some points in a week.
func (t Tx) RacersAbove(week Week, points int) (count int, err error) {
	err = t.One(`SELECT COUNT(*) FROM week_points WHERE group_id = $1 AND week = $2 AND points > $3`,
		[]any{week.Group, int(week.Monday), points}, &count)
	return count, err
}

// WeekPoints returns a person's points in a week, which may be 0.
func (t Tx) WeekPoints(week Week, person string) (points int, err error) {
	err = t.One(`SELECT COALESCE((SELECT points FROM week_points WHERE group_id = $1 AND week = $2 AND user_id = $3), 0)`,
		[]any{week.Group, int(week.Monday), person}, &points)
	return points, err
}

// leads holds for a row of week_points if nobody has more points in its group and week.
const leads = `points = (SELECT MAX(points) FROM week_points race
	WHERE race.group_id = week_points.group_id AND race.week = week_points.week)`

// WeeksWon counts the weeks before one in which nobody in its group had more points than a person.
func (t Tx) WeeksWon(before Week, person string) (count int, err error) {
	const theirs = `SELECT COUNT(*) FROM week_points WHERE user_id = $1 AND group_id = $2 AND week < $3 AND `
	err = t.One(`SELECT (`+theirs+`has_won = 1) + (`+theirs+`has_won IS NULL AND `+leads+`)`,
		[]any{person, before.Group, int(before.Monday)}, &count)
	return count, err
}

// SettleWeeks stores who has won, for some of the weeks that ended over a week ago, and so in every time zone.
func (t Tx) SettleWeeks(now time.Time) error {
	const mostRows = 2000
	return t.Exec(`UPDATE week_points SET has_won = CASE WHEN `+leads+` THEN 1 ELSE 0 END
		WHERE (group_id, week, user_id) IN
		(SELECT group_id, week, user_id FROM week_points WHERE has_won IS NULL AND week <= $1 LIMIT $2)`,
		int(DayOf(now.UTC()))-2*DaysInWeek, mostRows)
}

// DayPoints is what a person scored on one day, over all games.
type DayPoints struct {
	Day    Day
	Points int
}

// PointsByDay lists the days, from first to last, on which a person made a try.
func (t Tx) PointsByDay(person string, first, last Day) ([]DayPoints, error) {
	return store.All(t.Tx, func(d *DayPoints) []any { return []any{&d.Day, &d.Points} },
		`SELECT day, CAST(SUM(`+attemptPoints+`) AS BIGINT)
		FROM attempts a WHERE user_id = $1 AND day BETWEEN $2 AND $3 AND tries > 0 GROUP BY day`,
		person, int(first), int(last))
}
