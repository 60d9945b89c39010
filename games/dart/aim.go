package dart

import "math/rand/v2"

// Aim is a player's choice for one throw at a table. It converts to a games.Move.
type Aim int

// The aims.
const (
	Steady Aim = iota
	Bold
	AllIn
	ForStar
	// Aims is how many there are.
	Aims
)

// Odds is where an aim lands: on any number from Low to High, equally often.
type Odds struct {
	Low, High  int
	Ring       Ring
	Star, Oops int // in percent
}

// Odds returns the aim's odds.
func (a Aim) Odds() Odds {
	return [Aims]Odds{
		Steady:  {9, 10, Double, 10, 0},
		Bold:    {5, 7, Triple, 5, 30},
		AllIn:   {8, 10, Triple, 0, 52},
		ForStar: {3, 5, Double, 70, 5},
	}[a]
}

func (a Aim) throw(random *rand.Rand) Throw {
	odds := a.Odds()
	throw := Throw{Number: odds.Low + random.IntN(odds.High-odds.Low+1), Ring: odds.Ring}
	if roll := random.IntN(100); roll < odds.Star {
		throw.Prize = Star
	} else if roll < odds.Star+odds.Oops {
		throw.Prize = Oops
	}
	return throw
}

// outcome is one way for a throw to land.
type outcome struct {
	aim    Aim
	power  int
	prize  Prize
	chance float64 // given the aim
}

func outcomes() []outcome {
	var all []outcome
	for aim := range Aims {
		odds := aim.Odds()
		for number := odds.Low; number <= odds.High; number++ {
			power := Throw{Number: number, Ring: odds.Ring}.Power()
			percents := [...]int{NoPrize: 100 - odds.Star - odds.Oops, Star: odds.Star, Oops: odds.Oops}
			for prize, percent := range percents {
				if percent > 0 {
					chance := float64(percent) / 100 / float64(odds.High-odds.Low+1)
					all = append(all, outcome{aim, power, Prize(prize), chance})
				}
			}
		}
	}
	return all
}
