package daily

import (
	"time"

	"github.com/starshot/starshot/bot/internal/group/groupdb"
)

// Week returns the race that a group is in now.
func (c Calendar) Week(group string) groupdb.Week {
	return groupdb.Week{Group: group, Monday: c.today().Monday()}
}

// EndOf returns when the Monday after a week begins.
func (c Calendar) EndOf(week groupdb.Week) time.Time {
	const noon = 12 // which every day has
	sunday := time.Date(1970, time.January, int(week.Monday)+groupdb.DaysInWeek, noon, 0, 0, 0, c.Zone)
	return Calendar{Zone: c.Zone, Now: func() time.Time { return sunday }}.nextPuzzle()
}

// Unplayed stands for the points of a day without a try.
const Unplayed = -1

// RecentPoints returns a person's points, over all groups, on each of the last days. Today comes last.
func (c Calendar) RecentPoints(tx groupdb.Tx, person string, days int) ([]int, error) {
	today := c.today()
	first := today - groupdb.Day(days) + 1
	played, err := tx.PointsByDay(person, first, today)
	points := make([]int, days)
	for i := range points {
		points[i] = Unplayed
	}
	for _, day := range played {
		points[day.Day-first] = day.Points
	}
	return points, err
}
