// Package deadline holds one rule: a round's clock runs only while its players can see the round and reach the bot.
// Time in which they could not is added to the stored deadline, and the board then shows the new one.
//
// Contact knows when nobody could reach the bot, and HiddenSince when somebody could not see a round.
package deadline

import (
	"time"

	"github.com/starshot/starshot/bot/internal/store"
)

const (
	// A countdown is left as it is if the deadline has moved by less than leastShown, or a hundredth of its round.
	// It then ends that much early, which costs nobody a move.
	leastShown    = 3 * time.Second
	shownOfARound = 100
)

// IsWorthShowing reports whether boards are edited for time that a round has got back.
func IsWorthShowing(lost, round time.Duration) bool {
	return lost >= leastShown && lost*shownOfARound >= round
}

// HiddenSince returns since when one of the awaited people has been unable to see a round, or the zero time.
// Each looks at their private board, or at the public one if they have none that can be edited.
func HiddenSince(boards []store.Message, awaited []string, now time.Time) (since time.Time) {
	newest := map[string]store.Message{}
	for _, board := range boards {
		if !board.Superseded && (board.Viewer == "" || board.IsReachable(now)) {
			newest[board.Viewer] = board
		}
	}
	for _, person := range awaited {
		board, hasOwn := newest[person]
		if !hasOwn {
			board = newest[""]
		}
		if !board.HiddenSince.IsZero() && (since.IsZero() || board.HiddenSince.Before(since)) {
			since = board.HiddenSince
		}
	}
	return since
}
