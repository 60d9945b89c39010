package dart

import (
	"math/rand/v2"
	"slices"

	"github.com/starshot/starshot/games/internal/record"
)

const puzzleBound = 300

// Puzzle is a game with one ring and all three prizes hidden, and its total shown.
// Exactly one Guess gives that total, and it holds a prize.
type Puzzle struct {
	game   Game
	hidden int
}

// Guess fills a puzzle's blanks.
type Guess struct {
	Ring   Ring
	Prizes [Throws]Prize
}

// Random returns any game, each as likely as the next.
func Random(random *rand.Rand) Game {
	game := make(Game, Throws)
	for i := range game {
		game[i] = Throw{random.IntN(MaxNumber + 1), Single + Ring(random.IntN(3)), Prize(random.IntN(3))}
	}
	return game
}

// NewPuzzle makes a puzzle.
func NewPuzzle(random *rand.Rand) Puzzle {
	for {
		p := Puzzle{Random(random), random.IntN(Throws)}
		total := p.game.Total()
		hasPrize := slices.ContainsFunc(p.game, func(t Throw) bool { return t.Prize != NoPrize })
		if hasPrize && max(total, -total) <= puzzleBound && p.solutions() == 1 {
			return p
		}
	}
}

func (p Puzzle) solutions() (count int) {
	for ring := Single; ring <= Triple; ring++ {
		for code := range Prize(27) {
			if p.Fill(Guess{ring, [Throws]Prize{code % 3, code / 3 % 3, code / 9}}).Total() == p.game.Total() {
				count++
			}
		}
	}
	return count
}

// Solution is the game with nothing hidden.
func (p Puzzle) Solution() Game { return slices.Clone(p.game) }

// Hidden is the index of the throw whose ring is hidden.
func (p Puzzle) Hidden() int { return p.hidden }

// Fill returns the game that a guess stands for.
func (p Puzzle) Fill(guess Guess) Game {
	game := p.Solution()
	game[p.hidden].Ring = guess.Ring
	for i := range game {
		game[i].Prize = guess.Prizes[i]
	}
	return game
}

type storedPuzzle struct {
	Game   string `json:"game"`
	Hidden int    `json:"hidden"`
}

// MarshalJSON returns the puzzle's stored form.
func (p Puzzle) MarshalJSON() ([]byte, error) {
	return record.Encode(storedPuzzle{p.game.String(), p.hidden})
}

// LoadPuzzle reads what MarshalJSON wrote.
func LoadPuzzle(data []byte) (Puzzle, error) {
	stored, err := record.Decode[storedPuzzle](data)
	if err != nil {
		return Puzzle{}, err
	}
	game, err := Parse(stored.Game)
	if err != nil || stored.Hidden < 0 || stored.Hidden >= Throws {
		return Puzzle{}, record.ErrInvalid
	}
	return Puzzle{game, stored.Hidden}, nil
}
