package night

import (
	"math/rand/v2"
	"slices"
	"strconv"
	"testing"
	"time"

	"github.com/starshot/starshot/bot/internal/play/rules"
)

func signedUp(people int) *Night {
	n := &Night{
		Phase: SigningUp, Host: Nobody, Round: time.Minute, Programme: Programme{Games: []string{"a", "b", "c"}},
	}
	for i := range people {
		n.join(rules.Person{ID: strconv.Itoa(i)}, time.Time{})
	}
	return n
}

func luck() *rand.Rand { return rand.New(rand.NewPCG(1, 2)) }

// play deals a stage, and ends each of its tables with the places that the players' strengths give. Higher is better.
func (n *Night) play(strength func(player int) int) [][]int {
	tables := n.deal(luck())
	for number, players := range tables {
		t := &rules.Table{Phase: rules.Finished, Seats: make([]rules.Seat, len(players))}
		for seat, i := range players {
			t.Seats[seat] = rules.Seat{Place: 1, Played: 1}
			for _, other := range players {
				if strength(other) > strength(i) {
					t.Seats[seat].Place++
				}
			}
		}
		n.follow(number, t, "", time.Time{})
	}
	return tables
}

func by(strengths ...int) func(int) int { return func(i int) int { return strengths[i] } }

func TestTablesAreFewAndEven(t *testing.T) {
	for people := 2; people <= MaxPeople; people++ {
		n := signedUp(people)
		tables := n.deal(luck())
		var sizes []int
		for _, players := range tables {
			sizes = append(sizes, len(players))
		}
		seated := slices.Sorted(slices.Values(slices.Concat(tables...)))
		if len(slices.Compact(seated)) != people {
			t.Errorf("%d people: seats %v", people, tables)
		}
		if people <= 8 && len(tables) != 1 ||
			people > 8 && (slices.Max(sizes) > 6 || slices.Max(sizes)-slices.Min(sizes) > 1 || 6*(len(tables)-1) >= people) {
			t.Errorf("%d people sit at tables of %v", people, sizes)
		}
	}
}

func TestTheFirstDealIsAtRandomAndThenTheLeadersMeet(t *testing.T) {
	n := signedUp(24)
	if first := n.play(func(i int) int { return i }); slices.IsSorted(slices.Concat(first...)) {
		t.Errorf("the first deal is in the order of joining: %v", first)
	}
	var points []int
	for _, i := range slices.Concat(n.deal(luck())...) {
		points = append(points, -n.Players[i].Points())
	}
	if !slices.IsSorted(points) || points[3] != -100 || points[4] != -80 {
		t.Errorf("the second deal has the points %v", points)
	}
}

func TestPointsAreOnOneScale(t *testing.T) {
	for _, c := range []struct{ places, want []int }{
		{[]int{1, 2}, []int{100, 0}},
		{[]int{1, 1}, []int{50, 50}},
		{[]int{1, 2, 3, 4}, []int{100, 67, 33, 0}},
		{[]int{3, 1, 1, 3, 5, 6}, []int{50, 90, 90, 50, 20, 0}},
	} {
		seats, got := make([]rules.Seat, len(c.places)), make([]int, len(c.places))
		for i, place := range c.places {
			seats[i].Place = place
		}
		for i := range seats {
			got[i] = pointsOf(i, seats)
		}
		if !slices.Equal(got, c.want) {
			t.Errorf("places %v give %v, want %v", c.places, got, c.want)
		}
	}
}

func TestThereIsOneChampion(t *testing.T) {
	for name, c := range map[string]struct {
		games      [3]func(int) int
		want       int
		isTieBreak bool
	}{
		"on points":                {[3]func(int) int{by(0, 1), by(0, 1), by(1, 0)}, 1, false},
		"by the last game":         {[3]func(int) int{by(1, 0), by(0, 0), by(0, 1)}, 1, true},
		"by the last that differs": {[3]func(int) int{by(1, 0), by(0, 1), by(0, 0)}, 1, true},
	} {
		n := signedUp(2)
		for _, game := range c.games {
			n.play(game)
		}
		if n.champion() != c.want || n.IsWonOnTieBreak() != c.isTieBreak {
			t.Errorf("%s: champion %d, tie-break %v", name, n.champion(), n.IsWonOnTieBreak())
		}
	}
}

func TestAStoredRankOutranksPoints(t *testing.T) {
	n := signedUp(3)
	for range 3 {
		n.play(by(2, 1, 0))
	}
	n.Players[2].Rank = 1
	if !slices.Equal(n.Standings(), []int{2, 0, 1}) || n.IsWonOnTieBreak() {
		t.Errorf("the standings are %v", n.Standings())
	}
}

func TestEverybodyPlaysToTheEndAndPointsDecide(t *testing.T) {
	n := signedUp(12)
	for range 3 {
		if tables := n.play(func(i int) int { return i }); len(slices.Concat(tables...)) != 12 {
			t.Fatalf("the tables are %v", tables)
		}
	}
	if n.champion() != 11 || n.Players[11].Points() != 300 {
		t.Errorf("the night is %s, and its champion %d", n.Phase, n.champion())
	}
}

func TestOnlySomebodyWhoIsInCanWin(t *testing.T) {
	n := signedUp(3)
	n.play(by(2, 1, 0))
	n.play(by(2, 1, 0))
	n.withdraw(0, time.Time{})
	n.play(by(2, 1, 0))
	if n.champion() != 1 || n.Host != 1 || n.Players[0].Points() != 200 {
		t.Errorf("champion %d, host %d, and the one who left has %d", n.champion(), n.Host, n.Players[0].Points())
	}

	n = signedUp(2)
	n.play(by(1, 0))
	n.withdraw(0, time.Time{})
	n.withdraw(1, time.Time{})
	n.deal(luck())
	if n.Phase != Deserted || n.champion() != Nobody {
		t.Errorf("with nobody in, the night is %s, and its champion %d", n.Phase, n.champion())
	}
}

func TestAFullNightHasRoomOnceSomebodyHasGone(t *testing.T) {
	n, late := signedUp(MaxPeople), rules.Person{ID: "late"}
	n.deal(luck())
	got := []Refusal{n.join(late, time.Time{})}
	n.withdraw(5, time.Time{})
	got = append(got, n.join(late, time.Time{}), n.join(n.Players[5].Person, time.Time{}))
	if want := []Refusal{Full, "", Full}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

// champion is the first of the Champions, or Nobody.
func (n *Night) champion() int { return append(n.Champions(), Nobody)[0] }
