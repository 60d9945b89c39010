package training

import (
	"math"
	"slices"

	"github.com/starshot/starshot/bot/internal/puzzle/lesson"
	"github.com/starshot/starshot/games/training"
)

type variant = func(training.Input) int

func mistakes() []lesson.Mistake[training.Input, int] {
	return []lesson.Mistake[training.Input, int]{
		lesson.Wrong("start_past_goal", unclipped(crash), unclipped(math.MaxInt32), unclipped(1e9),
			unlessReady(unclipped(crash)), unlessReady(unclipped(math.MaxInt32)), unlessReady(unclipped(1e9))),
		lesson.Wrong("overshoot_dropped", sweep{goal: goalOf, unlocks: meets, dropsOvershoot: true}.solve),
		lesson.Wrong("hardest_problem_goal",
			sweep{goal: hardestBy(func(s training.Skills) int { return s.Alp + s.Cop }), unlocks: meets}.solve,
			sweep{goal: hardestBy(alpThenCop), unlocks: meets}.solve),
		lesson.Wrong("either_skill_unlocks", sweep{goal: goalOf, unlocks: meetsEither}.solve),
		lesson.Wrong("greedy_plan",
			greedy(func(in training.Input, _ training.Skills) training.Skills { return goalOf(in) }),
			greedy(nearestLocked)),
	}
}

func problemsOf(in training.Input) (moves []training.Move) {
	for _, row := range in.Problems {
		needs, gains := training.Skills{Alp: row[0], Cop: row[1]}, training.Skills{Alp: row[2], Cop: row[3]}
		moves = append(moves, training.Move{Needs: needs, Gains: gains, Time: row[4]})
	}
	return moves
}

func movesOf(in training.Input) []training.Move {
	return append(problemsOf(in),
		training.Move{Gains: training.Skills{Alp: 1}, Time: 1},
		training.Move{Gains: training.Skills{Cop: 1}, Time: 1})
}

func goalOf(in training.Input) (goal training.Skills) {
	for _, row := range in.Problems {
		goal = training.Skills{Alp: max(goal.Alp, row[0]), Cop: max(goal.Cop, row[1])}
	}
	return goal
}

func hardestBy(hardness func(needs training.Skills) int) func(training.Input) training.Skills {
	return func(in training.Input) training.Skills {
		return slices.MaxFunc(problemsOf(in), func(a, b training.Move) int {
			return hardness(a.Needs) - hardness(b.Needs)
		}).Needs
	}
}

func alpThenCop(s training.Skills) int { return s.Alp*(training.MaxSkill+1) + s.Cop }

func meets(has, needs training.Skills) bool { return has.Alp >= needs.Alp && has.Cop >= needs.Cop }

func meetsEither(has, needs training.Skills) bool {
	return has.Alp >= needs.Alp || has.Cop >= needs.Cop
}

func after(has training.Skills, move training.Move) training.Skills {
	return training.Skills{Alp: has.Alp + move.Gains.Alp, Cop: has.Cop + move.Gains.Cop}
}

func shortfall(has, needs training.Skills) int {
	return max(needs.Alp-has.Alp, 0) + max(needs.Cop-has.Cop, 0)
}

// crash stands for the infinity of a solution whose table is too small to hold the start.
const crash = -1

// unclipped never fills the goal's square from a start beyond it, and so returns the infinity that was there.
func unclipped(infinity int) variant {
	return func(in training.Input) int {
		if meets(goalOf(in), training.Skills{Alp: in.Alp, Cop: in.Cop}) {
			return training.Solve(in)
		}
		lesson.CrashIf(infinity == crash)
		return infinity
	}
}

// unlessReady first sees whether both skills are enough already.
func unlessReady(solve variant) variant {
	return func(in training.Input) int {
		if meets(training.Skills{Alp: in.Alp, Cop: in.Cop}, goalOf(in)) {
			return 0
		}
		return solve(in)
	}
}

// sweep is a way to fill the table.
type sweep struct {
	goal           func(training.Input) training.Skills
	unlocks        func(has, needs training.Skills) bool
	dropsOvershoot bool
}

func (s sweep) solve(in training.Input) int {
	goal := s.goal(in)
	moves := movesOf(in)
	start := training.Skills{Alp: min(in.Alp, goal.Alp), Cop: min(in.Cop, goal.Cop)}
	columns := goal.Cop - start.Cop + 1
	times := slices.Repeat([]int{math.MaxInt32}, (goal.Alp-start.Alp+1)*columns)
	times[0] = 0
	for i := range times {
		has := training.Skills{Alp: start.Alp + i/columns, Cop: start.Cop + i%columns}
		for _, move := range moves {
			if to := after(has, move); s.unlocks(has, move.Needs) && (!s.dropsOvershoot || meets(goal, to)) {
				at := (min(to.Alp, goal.Alp)-start.Alp)*columns + min(to.Cop, goal.Cop) - start.Cop
				times[at] = min(times[at], times[i]+move.Time)
			}
		}
	}
	return times[len(times)-1]
}

// greedy always makes the move that gains the most toward its aim for each unit of time.
func greedy(aim func(in training.Input, has training.Skills) training.Skills) variant {
	return func(in training.Input) (time int) {
		moves := movesOf(in)
		has := training.Skills{Alp: in.Alp, Cop: in.Cop}
		for goal := goalOf(in); !meets(has, goal); {
			target := aim(in, has)
			gain := func(move training.Move) int { return shortfall(has, target) - shortfall(after(has, move), target) }
			best := training.Move{Time: 1}
			for _, move := range moves {
				if meets(has, move.Needs) && gain(move)*best.Time > gain(best)*move.Time {
					best = move
				}
			}
			has = after(has, best)
			time += best.Time
		}
		return time
	}
}

func nearestLocked(in training.Input, has training.Skills) training.Skills {
	locked := slices.DeleteFunc(problemsOf(in), func(move training.Move) bool { return meets(has, move.Needs) })
	return slices.MinFunc(locked, func(a, b training.Move) int {
		return shortfall(has, a.Needs) - shortfall(has, b.Needs)
	}).Needs
}
