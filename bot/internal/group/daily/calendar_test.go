package daily

import (
	"testing"
	"time"
	_ "time/tzdata"
)

func TestTheNextPuzzleComesWhenTheDayTurns(t *testing.T) {
	// Havana and Santiago move their clocks at midnight itself.
	for _, name := range []string{"UTC", "Asia/Seoul", "America/New_York",
		"America/Havana", "America/Santiago", "Australia/Lord_Howe"} {
		zone, err := time.LoadLocation(name)
		if err != nil {
			t.Fatal(err)
		}
		for now := time.Date(2026, 1, 1, 0, 30, 0, 0, time.UTC); now.Year() == 2026; now = now.Add(5 * time.Hour) {
			c := Calendar{zone, func() time.Time { return now }}
			if next := c.nextPuzzle(); c.dayAt(next) != c.today()+1 || c.dayAt(next.Add(-time.Second)) != c.today() {
				t.Fatalf("%s at %v: the next puzzle is at %v", name, now.In(zone), next)
			}
		}
	}
}
