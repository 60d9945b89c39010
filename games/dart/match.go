package dart

import (
	"math/rand/v2"
	"slices"

	"github.com/starshot/starshot/games"
	"github.com/starshot/starshot/games/internal/record"
)

// Match is darts at a table: three rounds, in each of which every player picks an Aim.
type Match struct{ seats []player }

type player struct {
	aims []Aim
	game Game
}

// NewMatch starts a match.
func NewMatch(seats int) *Match { return &Match{make([]player, seats)} }

// Seats is the number of players.
func (m *Match) Seats() int { return len(m.seats) }

// Game returns a seat's throws so far.
func (m *Match) Game(seat int) Game { return slices.Clone(m.seats[seat].game) }

// Aims returns the aim behind each of a seat's throws.
func (m *Match) Aims(seat int) []Aim { return slices.Clone(m.seats[seat].aims) }

// Round implements games.Match.
func (m *Match) Round() int {
	thrown := 0
	for _, p := range m.seats {
		thrown = max(thrown, len(p.game))
	}
	return thrown + 1
}

// Turn implements games.Match.
func (m *Match) Turn(seat int) games.Turn {
	if round := m.Round(); round > Throws || len(m.seats[seat].game) < round-1 {
		return games.Done
	}
	return games.Free
}

// Legal implements games.Match.
func (m *Match) Legal(seat int, move games.Move) bool {
	return m.Turn(seat) != games.Done && move >= 0 && move < games.Move(Aims)
}

// Play implements games.Match.
func (m *Match) Play(moves map[int]games.Move, random *rand.Rand) {
	next := slices.Clone(m.seats)
	for seat, p := range m.seats {
		if move, moved := moves[seat]; moved && m.Legal(seat, move) {
			next[seat] = player{append(p.aims, Aim(move)), append(p.game, Aim(move).throw(random))}
		}
	}
	m.seats = next
}

// Fallback implements games.Match: an absent player throws steady.
func (m *Match) Fallback(int, *rand.Rand) games.Move { return games.Move(Steady) }

// Score implements games.Match.
func (m *Match) Score(seat int) games.Score { return games.Score{Points: m.seats[seat].game.Total()} }

type storedThrow struct {
	Aim    Aim   `json:"aim"`
	Number int   `json:"number"`
	Ring   Ring  `json:"ring"`
	Prize  Prize `json:"prize"`
}

func (s storedThrow) throw() (Throw, bool) {
	return Throw{s.Number, s.Ring, s.Prize}, s.Aim >= 0 && s.Aim < Aims && s.Number >= 0 && s.Number <= MaxNumber &&
		s.Ring >= Single && s.Ring <= Triple && s.Prize >= NoPrize && s.Prize <= Oops
}

// MarshalJSON implements games.Match.
func (m *Match) MarshalJSON() ([]byte, error) {
	stored := make([][]storedThrow, len(m.seats))
	for seat, p := range m.seats {
		for i, throw := range p.game {
			stored[seat] = append(stored[seat], storedThrow{p.aims[i], throw.Number, throw.Ring, throw.Prize})
		}
	}
	return record.Encode(stored)
}

// LoadMatch reads what MarshalJSON wrote.
func LoadMatch(data []byte) (*Match, error) {
	stored, err := record.Decode[[][]storedThrow](data)
	if err != nil {
		return nil, err
	}
	m := NewMatch(len(stored))
	for seat, throws := range stored {
		for i, s := range throws {
			throw, valid := s.throw()
			if !valid || i >= Throws {
				return nil, record.ErrInvalid
			}
			p := &m.seats[seat]
			p.aims, p.game = append(p.aims, s.Aim), append(p.game, throw)
		}
	}
	return m, nil
}
