package platforms

import (
	"slices"

	"github.com/starshot/starshot/bot/internal/puzzle/lesson"
	"github.com/starshot/starshot/games/platforms"
)

func mistakes() []lesson.Mistake[platforms.Input, int] {
	usual := upDownLeftRight()
	return []lesson.Mistake[platforms.Input, int]{
		lesson.Wrong("shortest_game", player{ways: usual, pick: slices.Min[[]int]}.solve),
		lesson.Wrong("loser_hurries", player{ways: usual, pick: quickest}.solve),
		lesson.Wrong("first_win_taken", player{ways: usual, pick: firstWin}.solve,
			player{ways: []int{up, right, down, left}, pick: firstWin}.solve,
			player{ways: []int{right, left, down, up}, pick: firstWin}.solve),
		lesson.Wrong("no_fall", player{ways: usual, pick: best, floats: true}.solve),
		lesson.Wrong("opponent_blocks", player{ways: usual, pick: best, isBlocked: true}.solve),
		lesson.Wrong("meeting_always_wins", player{ways: usual, pick: best, winsOnMeeting: true}.solve),
	}
}

// Cells are numbered in rows that are one wider than the board, below an empty row, so that no step leaves the bits.
const (
	down  = platforms.MaxSide + 1
	up    = -down
	right = 1
	left  = -right
)

func upDownLeftRight() []int { return []int{up, down, left, right} }

type position struct {
	platforms     uint64
	mover, waiter int
}

func positionOf(in platforms.Input) position {
	number := func(row, column int) int { return (row+1)*down + column }
	p := position{mover: number(in.ALoc[0], in.ALoc[1]), waiter: number(in.BLoc[0], in.BLoc[1])}
	for row, cells := range in.Board {
		for column, cell := range cells {
			p.platforms |= uint64(cell) << number(row, column)
		}
	}
	return p
}

func (p position) has(cell int) bool { return p.platforms>>cell&1 == 1 }

// player is a way to score a position.
type player struct {
	ways []int
	// pick chooses among the scores of at least one move.
	pick                             func(scores []int) int
	floats, isBlocked, winsOnMeeting bool
}

func (p player) solve(in platforms.Input) int { return p.score(positionOf(in)) }

func (p player) score(now position) int {
	if !now.has(now.mover) && !p.floats {
		return 0
	} else if now.mover == now.waiter && p.winsOnMeeting {
		return 1
	}
	var scores []int
	for _, way := range p.ways {
		if to := now.mover + way; now.has(to) && (to != now.waiter || !p.isBlocked) {
			scores = append(scores, 1+p.score(position{now.platforms &^ (1 << now.mover), now.waiter, to}))
		}
	}
	if scores == nil {
		return 0
	}
	return p.pick(scores)
}

func isWin(score int) bool { return score%2 == 1 }

func quickest(scores []int) int {
	slices.Sort(scores)
	return scores[max(slices.IndexFunc(scores, isWin), 0)]
}

func firstWin(scores []int) int {
	if at := slices.IndexFunc(scores, isWin); at >= 0 {
		return scores[at]
	}
	return slices.Max(scores)
}

func best(scores []int) int {
	slices.Sort(scores)
	return firstWin(scores)
}
