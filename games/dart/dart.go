// Package dart scores Kakao's dart game, and plays it at a table.
//
// A game is three throws. A throw is a number from 0 to 10, a ring that raises
// it to a power, and at most one prize: a star doubles this throw and the one
// before it, and an oops negates this throw.
package dart

import (
	"strconv"
	"strings"
)

// The size of a game and of its board.
const (
	Throws    = 3
	MaxNumber = 10
)

// Ring is the power to which a throw's number is raised.
type Ring int

// The rings.
const (
	Single Ring = iota + 1
	Double
	Triple
)

const ringLetters = "SDT"

func (r Ring) String() string {
	if r < Single || r > Triple {
		return "?"
	}
	return ringLetters[r-1 : r]
}

// Prize changes the points of a throw.
type Prize int

// The prizes.
const (
	NoPrize Prize = iota
	Star
	Oops
)

func (p Prize) String() string {
	switch p {
	case Star:
		return "*"
	case Oops:
		return "#"
	default:
		return ""
	}
}

// Throw is one dart.
type Throw struct {
	Number int
	Ring   Ring
	Prize  Prize
}

func (t Throw) String() string { return strconv.Itoa(t.Number) + t.Ring.String() + t.Prize.String() }

// Power is the throw's points before any prize.
func (t Throw) Power() int {
	power := 1
	for range t.Ring {
		power *= t.Number
	}
	return power
}

// Game is the throws so far, in order. A whole game has three.
type Game []Throw

func (g Game) String() string {
	var notation strings.Builder
	for _, throw := range g {
		notation.WriteString(throw.String())
	}
	return notation.String()
}

// tally is all that later throws need to know of earlier ones.
type tally struct{ total, last int }

func (t tally) add(power int, prize Prize) tally {
	switch prize {
	case Star:
		return tally{t.total + t.last + 2*power, 2 * power}
	case Oops:
		return tally{t.total - power, -power}
	default:
		return tally{t.total + power, power}
	}
}

func (g Game) tally() (sum tally) {
	for _, throw := range g {
		sum = sum.add(throw.Power(), throw.Prize)
	}
	return sum
}

// Total is the game's score.
func (g Game) Total() int { return g.tally().total }

// Step is what one throw adds to the total.
type Step struct {
	Throw  Throw
	Factor int // from its own prize and the next throw's star: 1, 2, 4, -1 or -2
	Points int
}

// Steps explains the total, throw by throw.
func (g Game) Steps() []Step {
	steps := make([]Step, len(g))
	for i, throw := range g {
		factor := tally{}.add(1, throw.Prize).total
		if i+1 < len(g) && g[i+1].Prize == Star {
			factor *= 2
		}
		steps[i] = Step{throw, factor, factor * throw.Power()}
	}
	return steps
}
