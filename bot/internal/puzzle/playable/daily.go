package playable

import (
	"encoding/json"
	"math/rand/v2"

	"github.com/starshot/starshot/bot/internal/chat/locale"
	"github.com/starshot/starshot/games"
)

// Daily makes daily and practice puzzles.
type Daily interface {
	NewChallenge(random *rand.Rand) Challenge
	LoadChallenge(data []byte) (Challenge, error)
}

// Menu is a puzzle's menu, whose entries all Pick.
type Menu struct {
	Placeholder string
	Entries     []Action
}

// Try is the moves of one try at a puzzle, whole or in the making.
type Try []games.Move

// Challenge is a daily or practice puzzle and how it shows.
type Challenge interface {
	json.Marshaler

	// Brief states the puzzle, and shows the try in the making.
	Brief(v *locale.Voice, draft Try) string
	Controls(v *locale.Voice, draft Try) ([]Menu, []Action)
	// Enter adds a move to a try, and reports whether that finished it. Its error is a *chat.Refusal.
	Enter(draft Try, move games.Move) (next Try, finished bool, err error)
}

// Scored is a Challenge with one try, which gets points.
type Scored interface {
	Points(try Try) int
	// Marks shows how each part of a try went, and gives no answer away.
	Marks(try Try) string
	Recap(v *locale.Voice, try Try) string
}

// Solvable is a Challenge that has one goal, and several tries at it. Each Challenge is this or Scored.
type Solvable interface {
	IsSolvedBy(try Try) bool
	// IsNear reports whether a try that failed came close, and NearMeans says in a few words how close that is.
	IsNear(failed Try) bool
	NearMeans(v *locale.Voice) string
	// NextDraft is what the next try starts from, after one that failed.
	NextDraft(failed Try) Try
	// Describe gives a finished try's line.
	Describe(v *locale.Voice, try Try) string
	Solution(v *locale.Voice) string
}
