// Package archery solves Kakao's archery contest, and plays it at a table.
//
// Apeach has shot n arrows, and Ryan now shoots as many. Each ring scores its
// value once, for whoever has more arrows in it, and a tie goes to Apeach. Ryan
// wants the widest margin; among equal margins, the most arrows in low rings.
package archery

import (
	"math/rand/v2"
	"strconv"

	"github.com/starshot/starshot/games"
)

// The size of the target and of the largest volley.
const (
	Rings     = 11
	MaxArrows = 10
)

// Volley counts the arrows in each ring, from ring 10 at index 0 down to ring 0.
type Volley [Rings]int

// Value is the worth of the ring at an index of a Volley, and also the reverse.
func Value(index int) int { return Rings - 1 - index }

// Arrows is how many arrows the volley has.
func (v Volley) Arrows() (sum int) {
	for _, count := range v {
		sum += count
	}
	return sum
}

// String gives the problem's own format, such as [2,1,1,1,0,0,0,0,0,0,0].
func (v Volley) String() string {
	text := make([]byte, 0, 2*Rings+2)
	for _, count := range v {
		text = strconv.AppendInt(append(text, ','), int64(count), 10)
	}
	text[0] = '['
	return string(append(text, ']'))
}

// A packed volley has four bits for each ring, with ring 0 highest, so that
// comparing two as numbers is the problem's tie-break.
const (
	ringBits   = 4
	volleyBits = Rings * ringBits
)

// Move packs the volley for a table.
func (v Volley) Move() (move games.Move) {
	for i, count := range v {
		move |= games.Move(count) << (i * ringBits)
	}
	return move
}

// VolleyOf unpacks a move.
func VolleyOf(move games.Move) (v Volley) {
	for i := range v {
		v[i] = int(move & (1<<ringBits - 1))
		move >>= ringBits
	}
	return v
}

func (v Volley) isValidWith(arrows int) bool { return v.Arrows() == arrows && VolleyOf(v.Move()) == v }

// Random scatters arrows over the whole target.
func Random(arrows int, random *rand.Rand) (v Volley) {
	for range arrows {
		v[random.IntN(Rings)]++
	}
	return v
}

// weightedVolley scatters arrows in proportion to the rings' values.
func weightedVolley(arrows int, random *rand.Rand) (v Volley) {
	const allValues = Rings * (Rings - 1) / 2
	for range arrows {
		i := 0
		for roll := random.IntN(allValues); roll >= Value(i); i++ {
			roll -= Value(i)
		}
		v[i]++
	}
	return v
}
