package night_test

import (
	"slices"
	"testing"
	"time"

	"github.com/starshot/starshot/bot/internal/bottest"
	"github.com/starshot/starshot/bot/internal/play/night"
)

func timedNight(t *testing.T) *bottest.Room {
	r := bottest.NewRoom(t)
	r.IsInServer = true
	r.Command("ann", "night", "13:00")
	r.Press("bo", "Join")
	return r
}

func TestATimedNightWhoseSignUpIsDeletedPostsOnce(t *testing.T) {
	t.Parallel()
	r := timedNight(t)
	r.Board().Deleted = true
	r.Idle(time.Hour)
	r.Pass(20 * time.Second)
	public := slices.DeleteFunc(r.Posts, func(p *bottest.Post) bool { return p.Only != "" || p.Deleted })
	if len(public) != 1 {
		t.Errorf("there are %d posts:\n%s", len(public), &r.Log)
	}
}

func TestALateNightSaysWhyItWaits(t *testing.T) {
	t.Parallel()
	r := timedNight(t)
	r.Restart(2 * time.Hour)
	r.Pass(10 * time.Second)
	r.Has(r.Board().Text, r.Say("night.at.late"), "!"+r.Say("night.at.first_press"))
}

func TestEqualPointsShareAPlaceAndPerhapsTheTitle(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		phase  night.Phase
		points [][2]int
		places []int
		titles int
	}{
		{night.Paused, [][2]int{{0, 100}, {100, 0}, {0, 0}}, []int{1, 1, 3}, 0},
		{night.Finished, [][2]int{{100, 0}, {0, 100}, {50, 50}}, []int{2, 1, 2}, 1},
		{night.Finished, [][2]int{{0, 0}, {75, 75}, {75, 75}}, []int{3, 1, 1}, 2},
	} {
		n := night.Night{Phase: c.phase, Stage: 2, Programme: night.Programme{Games: []string{"dart", "cards"}}}
		for _, points := range c.points {
			entries := []night.Entry{{Stage: 1, Place: 1, Points: points[0]}, {Stage: 2, Place: 1, Points: points[1]}}
			n.Players = append(n.Players, night.Player{Entries: entries})
		}
		places := []int{n.PlaceOf(0), n.PlaceOf(1), n.PlaceOf(2)}
		if !slices.Equal(places, c.places) || len(n.Champions()) != c.titles {
			t.Errorf("%v: places %v, champions %v", c.points, places, n.Champions())
		}
	}
}
