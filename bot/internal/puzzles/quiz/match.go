// Package quiz is the table game in which every puzzle is a question with four answers.
package quiz

import (
	"encoding/json"
	"math/rand/v2"
	"slices"

	"github.com/starshot/starshot/bot/internal/puzzle"
	"github.com/starshot/starshot/games"
)

const (
	rounds, choiceCount = 5, 4
	// pointsEach is what a right answer gives, and again for each rival who did not find it.
	pointsEach = 10

	// blank is the move of somebody who gave no answer, and gone stands for a seat that has left.
	blank, gone games.Move = choiceCount, -1

	recordFormat = 1
)

// Question is stored whole, so that no later change to a generator or a solver changes a game.
type Question struct {
	Puzzle  string              `json:"puzzle"`
	Input   string              `json:"input"`
	Choices [choiceCount]choice `json:"choices"`
	Right   games.Move          `json:"right"`
}

// choice is an answer, and the mistake that gives it, if one does.
type choice struct {
	Answer  puzzle.Answer `json:"answer"`
	Mistake string        `json:"mistake,omitempty"`
}

// record is all that has happened in a match, and implements games.Match.
type record struct {
	Format    int              `json:"v"`
	Seats     int              `json:"seats"`
	Questions [rounds]Question `json:"questions"`
	Picks     [][]games.Move   `json:"picks"` // by round, then by seat
}

func (m *record) MarshalJSON() ([]byte, error) { return json.Marshal(*m) }

func (m *record) isSound() bool {
	isMove := func(move games.Move) bool { return move >= gone && move <= blank }
	for _, picks := range m.Picks {
		if len(picks) != max(m.Seats, 1) || !isMove(slices.Min(picks)) || !isMove(slices.Max(picks)) {
			return false
		}
	}
	return m.Format == recordFormat && len(m.Picks) <= rounds &&
		!slices.ContainsFunc(m.Questions[:], func(q Question) bool { return q.Right < 0 || q.Right >= choiceCount })
}

func (m *record) Resize(seats int) { m.Seats = seats }

// SetsNoBest keeps scores out of the stored bests, since they grow with the table.
func (*record) SetsNoBest() {}

func (m *record) Round() int { return len(m.Picks) + 1 }

func (m *record) Turn(seat int) games.Turn {
	if played := len(m.Picks); played == rounds || played > 0 && m.Picks[played-1][seat] == gone {
		return games.Done
	}
	return games.Free
}

func (m *record) Legal(seat int, move games.Move) bool {
	return m.Turn(seat) == games.Free && move >= 0 && move <= blank
}

func (m *record) Play(moves map[int]games.Move, _ *rand.Rand) {
	if len(m.Picks) == rounds {
		return
	}
	picks := slices.Repeat([]games.Move{gone}, m.Seats)
	for seat, move := range moves {
		if m.Legal(seat, move) {
			picks[seat] = move
		}
	}
	m.Picks = append(m.Picks, picks)
}

func (*record) Fallback(int, *rand.Rand) games.Move { return blank }

// Computer works the answer out in some share of the rounds, and otherwise guesses.
func (m *record) Computer(_ int, level games.Level, random *rand.Rand) games.Move {
	worksOut := [...]float64{games.Easy: 0, games.Normal: 0.4, games.Hard: 0.8}[level]
	if random.Float64() < worksOut && len(m.Picks) < rounds {
		return m.Questions[len(m.Picks)].Right
	}
	return games.Move(random.IntN(choiceCount))
}

// pickers lists the seats that made a move in a closed round, counted from 0.
func (m *record) pickers(round int, move games.Move) (seats []int) {
	for seat, pick := range m.Picks[round] {
		if pick == move {
			seats = append(seats, seat)
		}
	}
	return seats
}

// worth is what the right answer gave in a closed round.
func (m *record) worth(round int) int {
	return pointsEach * (1 + m.Seats - len(m.pickers(round, gone)) - len(m.pickers(round, m.Questions[round].Right)))
}

func (m *record) Score(seat int) (score games.Score) {
	for round, picks := range m.Picks {
		if picks[seat] == m.Questions[round].Right {
			score.Points += m.worth(round)
		}
	}
	return score
}
