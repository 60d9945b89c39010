package keypad

import (
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/starshot/starshot/games"
	"github.com/starshot/starshot/games/internal/limit/limittest"
)

func TestLimits(t *testing.T) {
	limittest.Run(t, []limittest.Row[Input]{
		{Input: Input{[]int{0}, Left}},
		{Input: Input{slices.Repeat([]int{9}, 1000), Right}},
		{Input: Input{nil, Left}, Kind: games.ListLength, Where: "numbers"},
		{Input: Input{make([]int, 1001), Left}, Kind: games.ListLength, Where: "numbers"},
		{Input: Input{[]int{1, 10}, Left}, Kind: games.OutOfRange, Where: "numbers[1]"},
		{Input: Input{[]int{-1}, Left}, Kind: games.OutOfRange, Where: "numbers[0]"},
		{Input: Input{[]int{1}, "Left"}, Kind: UnknownHand, Where: "hand"},
		{Input: Input{[]int{1}, ""}, Kind: UnknownHand, Where: "hand"},
	})
}

// walk counts the steps between two keys, by spreading over neighbours.
func walk(from, to string) (steps int) {
	neighbours := strings.Fields("12 23 45 56 78 89 *0 0# 14 47 7* 25 58 80 36 69 9#")
	for reached := from; !strings.Contains(reached, to); steps++ {
		before := reached
		for _, pair := range neighbours {
			if strings.ContainsAny(before, pair) {
				reached += pair
			}
		}
	}
	return steps
}

func TestAgreesWithWalkingThePad(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for i := range 1000 {
		in := Input{Hand: []string{Left, Right}[i%2]}
		on, want := map[string]string{"L": "*", "R": "#"}, ""
		for range 12 {
			number := random.IntN(10)
			key, thumb := strconv.Itoa(number), "R"
			left, right := walk(on["L"], key), walk(on["R"], key)
			wins := left < right || left == right && in.Hand == Left
			if strings.ContainsAny(key, "147") || strings.ContainsAny(key, "2580") && wins {
				thumb = "L"
			}
			in.Numbers, on[thumb], want = append(in.Numbers, number), key, want+thumb
		}
		if got := Solve(in); got != want {
			t.Fatalf("%v: got %s, want %s", in, got, want)
		}
	}
}

func TestStepsSayWhatDecided(t *testing.T) {
	want := []Step{
		{Key: KeyOf(0), Left: Key{3, 0}, Right: Key{3, 2}, Thumb: 'R', Reason: Favoured},
		{Key: KeyOf(1), Left: Key{3, 0}, Right: KeyOf(0), Thumb: 'L', Reason: OwnColumn},
		{Key: KeyOf(2), Left: KeyOf(1), Right: KeyOf(0), Thumb: 'L', Reason: Nearer},
	}
	if got := Steps(Input{[]int{0, 1, 2}, Right}); !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}
