package study

import (
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/starshot/starshot/bot/internal/puzzle"
)

func TestADeadlineKeepsItsWeekdayFromOneToEightDaysAhead(t *testing.T) {
	rhythm := time.Date(2026, time.March, 29, 21, 0, 0, 0, time.UTC)
	for ahead, weeks := range map[time.Duration]int{day: 0, day - time.Second: 1, 8 * day: 0, 8*day + time.Second: -1} {
		got := Settings{Zone: time.UTC}.deadline(wish{}, rhythm, rhythm.Add(-ahead))
		if !got.Equal(rhythm.AddDate(0, 0, 7*weeks)) {
			t.Errorf("%v ahead gives %v", ahead, got)
		}
	}
}

func TestAnOutageChangesNeitherThePlannedEndNorTheReminder(t *testing.T) {
	planned := &set{endsAt: time.Unix(36_000, 0)}
	moved := &set{endsAt: planned.endsAt.Add(2 * time.Hour), lost: 2 * time.Hour}
	later := &set{endsAt: moved.endsAt}
	if !moved.plannedEnd().Equal(planned.endsAt) || moved.pingNumber(ReminderPost, 1) != 10*mostParts+1 ||
		later.pingNumber(ReminderPost, 1) != 12*mostParts+1 || later.pingNumber(OpenedPost, 1) != 1 {
		t.Errorf("got %v and %d", moved.plannedEnd(), moved.pingNumber(ReminderPost, 1))
	}
}

func TestAControlsTimingIsWithinTheLimits(t *testing.T) {
	for _, c := range []struct {
		when    timing
		minutes int
		isValid bool
	}{{"60", 300, true}, {"61", 0, false}, {"0", 301, false}, {"-1", 0, false}, {"x", 0, false}} {
		if _, err := wishOf(c.when, c.minutes); (err == nil) != c.isValid {
			t.Errorf("%+v: %v", c, err)
		}
	}
}

func TestALinkKeepsOnlyPlainCharacters(t *testing.T) {
	if got, _ := cleanLink("https://a.example/?q=<~ 가!"); got != "https://a.example/?q=%3C~%20%EA%B0%80!" {
		t.Errorf("got %s", got)
	}
}

// ofLevels makes puzzles with the names 0, 1, 2 and so on.
func ofLevels(levels ...int) (all puzzle.List) {
	for i, level := range levels {
		all = append(all, puzzle.Puzzle{Name: strconv.Itoa(i), Source: puzzle.Source{Level: level}})
	}
	return all
}

func TestASuggestionsOrder(t *testing.T) {
	all := ofLevels(3, 1, 3, 3, 2, 3)
	had := []*set{{problems: problems{Keys: []string{"0"}}}}
	for want, known := range map[string]background{
		"1 4 0 2 3 5": {},
		"2 3 5 4 1 0": {sets: had},
		"0 5 4 3 2 1": {passed: map[string]int{"2": 2, "3": 1}},
	} {
		offered := slices.Clone(all)
		known.rank(all, offered)
		if got := strings.Join(offered.Names(), " "); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}
