package daily

import (
	"context"
	"slices"
	"time"

	"github.com/starshot/starshot/bot/internal/group/groupdb"
	"github.com/starshot/starshot/bot/internal/store"
)

// Calendar tells the day in one time zone. Days are dates, so daylight saving cannot skip or repeat one.
type Calendar struct {
	Zone *time.Location
	Now  func() time.Time
}

// CalendarOf returns the calendar by which a group's days turn.
func (s *Service) CalendarOf(tx groupdb.Tx, group string) (Calendar, error) {
	inForce, err := s.Settings.Of(tx, group)
	return Calendar{Zone: inForce.Zone, Now: s.Now}, err
}

// readCalendar is CalendarOf for a caller outside a transaction.
func (s *Service) readCalendar(ctx context.Context, group string) (Calendar, error) {
	return store.Get(ctx, s.Store, func(tx groupdb.Tx) (Calendar, error) { return s.CalendarOf(tx, group) })
}

func (c Calendar) dayAt(t time.Time) groupdb.Day { return groupdb.DayOf(t.In(c.Zone)) }

func (c Calendar) today() groupdb.Day { return c.dayAt(c.Now()) }

func (c Calendar) nextPuzzle() time.Time { return c.today().End(c.Zone) }

func date(day groupdb.Day) string { return day.At(0, time.UTC).Format(time.DateOnly) }

// Streak is a run of days with a solved puzzle.
type Streak struct{ Current, Best int }

// StreakOf returns a person's streak, over all groups. It goes by the clock of the group furthest behind
// among those in which they last played, so it reads the same wherever it is asked for.
func (s *Service) StreakOf(tx groupdb.Tx, person string) (Streak, error) {
	solved, err := tx.SolvedDays(person)
	if err != nil || len(solved) == 0 {
		return Streak{}, err
	}
	groups, err := tx.GroupsVisited(person, solved[min(1, len(solved)-1)], solved[0])
	if err != nil {
		return Streak{}, err
	}
	own := Calendar{Zone: s.Settings.Defaults.Zone, Now: s.Now}
	for i, group := range groups {
		next, err := s.CalendarOf(tx, group)
		if err != nil {
			return Streak{}, err
		} else if i == 0 || next.today() < own.today() {
			own = next
		}
	}
	excused, err := tx.ShortDays(person)
	return own.streak(solved, excused), err
}

// streak reads solved days, newest first. A run stays current until a whole day has been missed that is not excused.
// There may be two current runs, if the newer was played in a group that is dates ahead.
func (c Calendar) streak(solved, excused []groupdb.Day) (streak Streak) {
	isUnbroken := func(from, to groupdb.Day) bool {
		day := from + 1
		for day < to && slices.Contains(excused, day) {
			day++
		}
		return day >= to
	}
	run, isCurrent := 0, false
	for i, day := range solved {
		if i == 0 || !isUnbroken(day, solved[i-1]) {
			run = 0
			isCurrent = isUnbroken(day, c.today())
		}
		run++
		streak.Best = max(streak.Best, run)
		if isCurrent {
			streak.Current = max(streak.Current, run)
		}
	}
	return streak
}

// Week returns the race that a group is in now.
func (c Calendar) Week(group string) groupdb.Week {
	return groupdb.Week{Group: group, Monday: c.today().Monday()}
}

// EndOf returns when the Monday after a week begins.
func (c Calendar) EndOf(week groupdb.Week) time.Time {
	return (week.Monday + groupdb.DaysInWeek - 1).End(c.Zone)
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
