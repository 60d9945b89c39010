// Package robot finds the quickest way across a board for a robot that covers two cells.
// It is Programmers problem 60063.
package robot

import (
	"iter"
	"slices"
)

// Input is the arguments of solution(…). A cell is 0 if it is free, and 1 if it is a wall.
type Input struct {
	Board [][]int `json:"board"`
}

// Cell is a place on the board, counted from 0 at the top left.
type Cell struct{ Row, Column int }

// direction is the way in which a step goes, or the side to which a turn swings.
type direction int

// The directions.
const (
	up direction = iota
	down
	left
	right
)

func (d direction) isVertical() bool { return d == up || d == down }

func (c Cell) next(toward direction) Cell {
	switch toward {
	case up:
		c.Row--
	case down:
		c.Row++
	case left:
		c.Column--
	case right:
		c.Column++
	}
	return c
}

// Pose is where the robot is and how it lies. The zero Pose is the start.
type Pose struct {
	First     Cell // the top or left cell
	IsUpright bool
}

// Second is the bottom or right cell.
func (p Pose) Second() Cell {
	if p.IsUpright {
		return p.First.next(down)
	}
	return p.First.next(right)
}

// Outcome is what the search makes of a move.
type Outcome int

// The outcomes.
const (
	New           Outcome = iota // the pose joins the queue
	Seen                         // the pose was already reached, at least as soon
	Blocked                      // the robot would land on a wall
	CornerBlocked                // the turn would land on free cells, but sweep over a wall
)

// Move is a step or a turn that stays on the board.
type Move struct {
	From, To Pose
	toward   direction
	IsTurn   bool
	Pivot    Cell // the cell that a turn keeps
	Outcome  Outcome
	Wall     Cell // what is in the way, if the move is Blocked or CornerBlocked
}

// Step is one pose, as the breadth-first search takes it from its queue.
type Step struct {
	Pose    Pose
	Seconds int    // the least time in which the robot gets there
	Moves   []Move // those tried from there, none at the goal; the next step overwrites it
	IsGoal  bool   // the robot is on the bottom-right cell, so this step is the last
	Route   []Move // at the goal, a quickest way there from the start
}

// Steps searches the poses of a valid input, nearest first.
func Steps(in Input) iter.Seq[Step] {
	return func(yield func(Step) bool) {
		size := len(in.Board)
		s := search{
			board:  in.Board,
			isSeen: make([]bool, 2*size*size),
			queue:  make([]arrival, 1, 2*size*size),
		}
		s.isSeen[s.index(Pose{})] = true
		var moves []Move
		for at := 0; at < len(s.queue); at++ {
			step := Step{Pose: s.queue[at].move.To, Seconds: s.queue[at].seconds}
			if step.Pose.Second() == (Cell{size - 1, size - 1}) {
				step.IsGoal = true
				step.Route = s.route(at)
				yield(step)
				return
			}
			moves = s.appendMoves(moves[:0], step.Pose)
			s.enqueue(moves, at)
			step.Moves = moves
			if !yield(step) {
				return
			}
		}
	}
}

type search struct {
	board  [][]int
	isSeen []bool
	queue  []arrival // nothing is taken out of it, so that a route can be traced back
}

type arrival struct {
	move     Move
	seconds  int
	previous int // where move.From is in the queue
}

func (s *search) index(pose Pose) int {
	index := 2 * (pose.First.Row*len(s.board) + pose.First.Column)
	if pose.IsUpright {
		index++
	}
	return index
}

func (s *search) isWall(cell Cell) bool { return s.board[cell.Row][cell.Column] == 1 }

// appendMoves lists the moves from a pose, and marks those that meet a wall. A sideways step and
// the two turns to that side all need the same two cells.
func (s *search) appendMoves(moves []Move, from Pose) []Move {
	for toward := up; toward <= right; toward++ {
		to := Pose{from.First.next(toward), from.IsUpright}
		first, second := to.First, to.Second()
		if min(first.Row, first.Column) < 0 || max(second.Row, second.Column) >= len(s.board) {
			continue
		}
		shift := Move{From: from, To: to, toward: toward}
		s.refuse(&shift, first, Blocked)
		s.refuse(&shift, second, Blocked)
		moves = append(moves, shift)
		if isSideways := toward.isVertical() != from.IsUpright; isSideways {
			moves = append(moves,
				s.turn(from, toward, from.First, second),
				s.turn(from, toward, from.Second(), first))
		}
	}
	return moves
}

func (s *search) turn(from Pose, toward direction, pivot, corner Cell) Move {
	landing := pivot.next(toward)
	first := Cell{min(pivot.Row, landing.Row), min(pivot.Column, landing.Column)}
	to := Pose{first, !from.IsUpright}
	move := Move{From: from, To: to, toward: toward, IsTurn: true, Pivot: pivot}
	s.refuse(&move, landing, Blocked)
	s.refuse(&move, corner, CornerBlocked)
	return move
}

// refuse gives a move an outcome if a cell that it needs is the first wall found in its way.
func (s *search) refuse(move *Move, needed Cell, outcome Outcome) {
	if move.Outcome == New && s.isWall(needed) {
		move.Outcome = outcome
		move.Wall = needed
	}
}

// enqueue queues the open moves that lead to new poses, and marks the other open ones as Seen.
func (s *search) enqueue(moves []Move, previous int) {
	for i, move := range moves {
		switch {
		case move.Outcome != New:
		case s.isSeen[s.index(move.To)]:
			moves[i].Outcome = Seen
		default:
			s.isSeen[s.index(move.To)] = true
			s.queue = append(s.queue, arrival{move, s.queue[previous].seconds + 1, previous})
		}
	}
}

func (s *search) route(end int) []Move {
	route := make([]Move, 0, s.queue[end].seconds)
	for at := end; at > 0; at = s.queue[at].previous {
		route = append(route, s.queue[at].move)
	}
	slices.Reverse(route)
	return route
}

func lastStep(in Input) (last Step) {
	for step := range Steps(in) {
		last = step
	}
	return last
}

// Solve returns the least number of seconds in which the robot crosses a valid board.
func Solve(in Input) int { return lastStep(in).Seconds }
