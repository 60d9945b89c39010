package archery

import (
	"math/rand/v2"
	"slices"

	"github.com/starshot/starshot/games"
	"github.com/starshot/starshot/games/internal/record"
)

// Ends is the number of rounds in a match.
const Ends = 3

// ArrowsIn returns the arrows of an end, counted from 1, or 0 if there is no such end.
func ArrowsIn(end int) int {
	if end < 1 || end > Ends {
		return 0
	}
	return [Ends]int{5, 7, 10}[end-1]
}

// End is every seat's volley in one round. A seat that has left has no arrows.
type End []Volley

// Take returns what a seat scores in the ring at an index. The ring goes to
// whoever has most arrows in it; those tied for most share it, rounded up.
func (e End) Take(seat, index int) int { return e.takeWith(seat, index, e[seat][index]) }

func (e End) takeWith(seat, index, count int) int {
	sharing := 1
	for other := range e {
		switch {
		case count == 0, other != seat && e[other][index] > count:
			return 0
		case other != seat && e[other][index] == count:
			sharing++
		}
	}
	return (Value(index) + sharing - 1) / sharing
}

// Points is a seat's score for the end.
func (e End) Points(seat int) (points int) {
	for index := range Rings {
		points += e.Take(seat, index)
	}
	return points
}

// Best returns the volley that would have scored most for a seat, against what
// the others shot, and its points.
func (e End) Best(seat int) (Volley, int) {
	var worth worths
	arrows := e[seat].Arrows()
	for index := range Rings {
		for count := range arrows + 1 {
			worth[index][count] = float64(e.takeWith(seat, index, count))
		}
	}
	volley, points := worth.best(arrows)
	return volley, int(points)
}

// Match is archery at a table: three ends of secret volleys.
type Match struct {
	seats int
	ends  []End
}

// NewMatch starts a match.
func NewMatch(seats int) *Match { return &Match{seats: seats} }

// End returns an end that has been shot, counted from 1.
func (m *Match) End(end int) End { return slices.Clone(m.ends[end-1]) }

// Round implements games.Match.
func (m *Match) Round() int { return len(m.ends) + 1 }

// Turn implements games.Match.
func (m *Match) Turn(seat int) games.Turn {
	if shot := len(m.ends); shot == Ends || shot > 0 && m.ends[shot-1][seat] == (Volley{}) {
		return games.Done
	}
	return games.Free
}

// Legal implements games.Match.
func (m *Match) Legal(seat int, move games.Move) bool {
	volley := VolleyOf(move)
	return m.Turn(seat) != games.Done && volley.Move() == move && volley.Arrows() == ArrowsIn(m.Round())
}

// Play implements games.Match.
func (m *Match) Play(moves map[int]games.Move, _ *rand.Rand) {
	if len(m.ends) == Ends {
		return
	}
	end := make(End, m.seats)
	for seat := range end {
		if m.Legal(seat, moves[seat]) {
			end[seat] = VolleyOf(moves[seat])
		}
	}
	m.ends = append(m.ends, end)
}

// Fallback implements games.Match: an absent player shoots as the normal computer does.
func (m *Match) Fallback(_ int, random *rand.Rand) games.Move {
	return weightedVolley(ArrowsIn(m.Round()), random).Move()
}

// Score implements games.Match.
func (m *Match) Score(seat int) (score games.Score) {
	for _, end := range m.ends {
		score.Points += end.Points(seat)
	}
	return score
}

type storedMatch struct {
	Seats int            `json:"seats"`
	Ends  [][]games.Move `json:"ends"`
}

// MarshalJSON implements games.Match.
func (m *Match) MarshalJSON() ([]byte, error) {
	stored := storedMatch{m.seats, make([][]games.Move, len(m.ends))}
	for i, end := range m.ends {
		for _, volley := range end {
			stored.Ends[i] = append(stored.Ends[i], volley.Move())
		}
	}
	return record.Encode(stored)
}

// LoadMatch reads what MarshalJSON wrote.
func LoadMatch(data []byte) (*Match, error) {
	stored, err := record.Decode[storedMatch](data)
	if err != nil {
		return nil, err
	}
	m := NewMatch(stored.Seats)
	for _, moves := range stored.Ends {
		if len(moves) != m.seats || len(m.ends) == Ends {
			return nil, record.ErrInvalid
		}
		end := make(End, m.seats)
		for seat, move := range moves {
			if move != 0 && !m.Legal(seat, move) {
				return nil, record.ErrInvalid
			}
			end[seat] = VolleyOf(move)
		}
		m.ends = append(m.ends, end)
	}
	return m, nil
}
