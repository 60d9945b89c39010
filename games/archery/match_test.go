package archery

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/starshot/starshot/games"
	"github.com/starshot/starshot/games/internal/matchtest"
)

func start(seats int, _ *rand.Rand) games.Match { return NewMatch(seats) }

func TestLadder(t *testing.T) { matchtest.Ladder(t, start, 200) }

func TestContract(t *testing.T) {
	matchtest.Contract(t, start, func(data []byte) (games.Match, error) { return LoadMatch(data) })
}

func TestTiedRingsAreSharedRoundedUp(t *testing.T) {
	end := End{{2, 1, 1, 1}, {2, 1, 0, 2}, {2, 0, 0, 0, 3}}
	for seat, want := range []int{4 + 5 + 8, 4 + 5 + 7, 4 + 6} {
		if got := end.Points(seat); got != want {
			t.Errorf("seat %d scores %d, want %d", seat, got, want)
		}
	}
}

func TestBestAgainstBruteForce(t *testing.T) {
	random := matchtest.Random(2)
	for trial := range matchtest.Size(14, 42, 42) {
		arrows, end := ArrowsIn(1+trial%2), make(End, 2+trial%7)
		for seat := range end {
			end[seat] = weightedVolley(arrows, random)
		}
		best, claimed := end.Best(0)
		most := 0
		for end[0] = range everyVolley(arrows) {
			most = max(most, end.Points(0))
		}
		if end[0] = best; claimed != most || end.Points(0) != most || !best.isValidWith(arrows) {
			t.Fatalf("%v claims %d, scores %d; the most is %d", end, claimed, end.Points(0), most)
		}
	}
}

// spread is the chance of each lead.
type spread map[int]float64

func (s spread) plus(other spread) spread {
	sum := spread{}
	for a, p := range s {
		for b, q := range other {
			sum[a+b] += p * q
		}
	}
	return sum
}

func (s spread) taken(extra int) (share float64) {
	for lead, p := range s {
		share += p * float64(games.Score{Points: lead + extra}.Compare(games.Score{})+1) / 2
	}
	return share
}

// most is the widest lead in one end.
const most = 55

// leadsAgainst counts, for every volley, how often it leads by each margin against the given ones.
// It leaves out ring 0, since an arrow there does at least as well anywhere else.
func leadsAgainst(theirs []Volley, arrows int) (all [][2*most + 1]uint16) {
	var place func(index, left int, before *[mixSize]int)
	place = func(index, left int, before *[mixSize]int) {
		if index == Rings-1 {
			var counts [2*most + 1]uint16
			for _, lead := range before {
				counts[most+lead]++
			}
			all = append(all, counts)
			return
		}
		for count := range left + 1 {
			if index == Rings-2 && count < left {
				continue
			}
			var after [mixSize]int
			for i := range theirs {
				after[i] = before[i] + Value(index)*min(max(count-theirs[i][index], -1), 1)
			}
			place(index+1, left-count, &after)
		}
	}
	place(0, arrows, new([mixSize]int))
	return all
}

// The search knows the hard computer's whole mix. From several starts, it
// replaces one end at a time by the best of all volleys, given the other two.
func TestNoMemorisedSequenceBeatsHard(t *testing.T) {
	if testing.Short() {
		t.Skip("searches every volley")
	}
	random, worst := matchtest.Random(3), 0.0
	var leads [Ends][][2*most + 1]uint16
	for end := range Ends {
		leads[end] = leadsAgainst(mix(ArrowsIn(end+1), 1, mixSize), ArrowsIn(end+1))
	}
	const size = mixSize
	for range matchtest.Size(0, 3, 10) {
		chosen := [Ends]int{random.IntN(len(leads[0])), random.IntN(len(leads[1])), random.IntN(len(leads[2]))}
		for step := range 3 * Ends {
			end, others := step%Ends, spread{0: 1}
			for _, other := range []int{(end + 1) % Ends, (end + 2) % Ends} {
				one := spread{}
				for i, count := range leads[other][chosen[other]] {
					one[i-most] = float64(count) / size
				}
				others = others.plus(one)
			}
			var worth [2*most + 1]float64
			for i := range worth {
				worth[i] = others.taken(i-most) / size
			}
			best := 0.0
			for candidate := range leads[end] {
				taken := 0.0
				for i, count := range &leads[end][candidate] {
					taken += float64(count) * worth[i]
				}
				if taken > best {
					best, chosen[end] = taken, candidate
				}
			}
			worst = max(worst, best)
		}
	}
	t.Logf("the best sequence found takes %.1f%%", 100*worst)
	if worst > 0.60 {
		t.Errorf("a memorised sequence takes %.3f", worst)
	}
}

func TestAThousandPuzzles(t *testing.T) {
	for day := range uint64(matchtest.Size(100, 1000, 1000)) {
		stored, _ := NewPuzzle(matchtest.Random(day)).MarshalJSON()
		p, err := LoadPuzzle(stored)
		if err != nil {
			t.Fatal(err)
		}
		apeach := p.Apeach()
		if _, widest := bySubsets(apeach); apeach.Arrows() < 7 || apeach.Arrows() > 10 || p.Margin() != widest || widest < 1 {
			t.Fatalf("%v: margin %d, want %d", apeach, p.Margin(), widest)
		}
		for name, appeal := range map[string]func(i int) float64{
			"the top down":     func(i int) float64 { return float64(10 - i) },
			"points per arrow": func(i int) float64 { return float64(10-i) / float64(apeach[i]+1) },
			"swing per arrow":  func(i int) float64 { return float64((10-i)*min(apeach[i]+1, 2)) / float64(apeach[i]+1) },
		} {
			var ryan Volley
			for open := []int{0, 1, 2, 3, 4, 5, 6, 7, 8, 9}; len(open) > 0; {
				i := slices.MaxFunc(open, func(a, b int) int { return int(1e6 * (appeal(a) - appeal(b))) })
				if open = slices.DeleteFunc(open, func(k int) bool { return k == i }); ryan.Arrows()+apeach[i] < apeach.Arrows() {
					ryan[i] = apeach[i] + 1
				}
			}
			if literalMargin(&apeach, &ryan) >= p.Margin() {
				t.Fatalf("%v falls to %s", apeach, name)
			}
		}
	}
}
