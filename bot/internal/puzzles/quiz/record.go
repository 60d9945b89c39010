package quiz

import (
	"encoding/json"
	"math/rand/v2"
	"slices"
	"time"

	"github.com/starshot/starshot/games"
)

const (
	// pointsEach is what a right answer gives, and again for each rival who did not find it.
	pointsEach = 10
	// computersTime is how long a computer is taken to have thought.
	computersTime = 30 * time.Second
	recordFormat  = 1
)

// record is all that has happened in a match, and implements games.Match. Its questions count from 0.
type record struct {
	Format    int            `json:"v"`
	Seats     int            `json:"seats"`
	Questions []Question     `json:"questions"`
	Picks     [][]games.Move `json:"picks"` // by question, then by seat
	// Millis are how long the picks took, where they were timed.
	Millis [][]int `json:"millis,omitempty"`
	// IsSitting is set if all questions are answered in one round.
	IsSitting bool `json:"sitting,omitempty"`
}

func (m *record) MarshalJSON() ([]byte, error) { return json.Marshal(*m) }

func (m *record) isSound() bool {
	isMove := func(move games.Move) bool { return move >= gone && move <= blank }
	for _, picks := range m.Picks {
		if len(picks) != max(m.Seats, 1) || !isMove(slices.Min(picks)) || !isMove(slices.Max(picks)) {
			return false
		}
	}
	return m.Format == recordFormat && len(m.Questions) > 0 && len(m.Picks) <= len(m.Questions) &&
		!slices.ContainsFunc(m.Millis, func(millis []int) bool { return len(millis) != m.Seats })
}

func (m *record) Resize(seats int) { m.Seats = seats }

// SetsNoBest keeps scores out of the stored bests, since they grow with the table.
func (*record) SetsNoBest() {}

// Asked names the puzzles, so that the channel's next quiz can avoid them.
func (m *record) Asked() (names []string) {
	for _, q := range m.Questions {
		names = append(names, q.Puzzle)
	}
	return names
}

func (m *record) Round() int { return len(m.Picks) + 1 }

func (m *record) isOver() bool { return len(m.Picks) == len(m.Questions) }

func (m *record) Turn(seat int) games.Turn {
	if played := len(m.Picks); m.isOver() || played > 0 && m.Picks[played-1][seat] == gone {
		return games.Done
	}
	return games.Free
}

func (m *record) Legal(seat int, move games.Move) bool {
	return m.Turn(seat) == games.Free && move >= 0 && move <= blank
}

// NoteTimes does nothing in a quiz whose first questions were not timed.
func (m *record) NoteTimes(took map[int]time.Duration) {
	if len(m.Millis) != len(m.Picks) || m.isOver() {
		return
	}
	millis := slices.Repeat([]int{int(computersTime.Milliseconds())}, m.Seats)
	for seat, own := range took {
		millis[seat] = int(own.Milliseconds())
	}
	m.Millis = append(m.Millis, millis)
}

func (m *record) Play(moves map[int]games.Move, _ *rand.Rand) {
	if m.isOver() {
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

func (m *record) Computer(_ int, level games.Level, random *rand.Rand) games.Move {
	return m.current().computersPick(level, random)
}

// current is the question that is being asked, or the last.
func (m *record) current() Question { return m.Questions[min(len(m.Picks), len(m.Questions)-1)] }

// computersPick is worked out for some share of the questions, and otherwise a guess.
func (q Question) computersPick(level games.Level, random *rand.Rand) games.Move {
	worksOut := [...]float64{games.Easy: 0, games.Normal: 0.4, games.Hard: 0.8}[level]
	if random.Float64() < worksOut {
		return q.Right
	}
	return games.Move(random.IntN(choiceCount))
}

// pickers lists the seats that made a move on a question that has closed.
func (m *record) pickers(question int, move games.Move) (seats []int) {
	for seat, pick := range m.Picks[question] {
		if pick == move {
			seats = append(seats, seat)
		}
	}
	return seats
}

// worth is what the right answer gave on a question that has closed.
func (m *record) worth(question int) int {
	rivals := m.Seats - len(m.pickers(question, gone)) - len(m.pickers(question, m.Questions[question].Right))
	return pointsEach * (1 + rivals)
}

// Score has the milliseconds over right answers, taken from 0, as its TieBreak.
func (m *record) Score(seat int) (score games.Score) {
	for question, picks := range m.Picks {
		if picks[seat] != m.Questions[question].Right {
			continue
		}
		score.Points += m.worth(question)
		if question < len(m.Millis) {
			score.TieBreak -= m.Millis[question][seat]
		}
	}
	return score
}
