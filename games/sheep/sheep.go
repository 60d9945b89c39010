// Package sheep gathers sheep from a tree that also holds wolves. It is Programmers problem 92343.
package sheep

import "slices"

// What a node holds.
const (
	Sheep = 0
	Wolf  = 1
)

// Input is the arguments of solution(…). An edge is a parent and its child.
type Input struct {
	Info  []int   `json:"info"`
	Edges [][]int `json:"edges"`
}

// Step is one set of visited nodes. Open and Blocked are its frontier, smallest node first.
type Step struct {
	Visited       []int // in a safe order, so the last is the newest
	From          int   // the index of the step that this one grew from, or -1 for the root
	Sheep, Wolves int
	Open          []int // the children that are safe to visit next
	Blocked       []int // the children whose wolf would catch up with the sheep
}

// Steps lists each set that can be visited safely in a valid input once, smaller sets first.
func Steps(in Input) []Step {
	parents := make([]int, len(in.Info))
	for _, edge := range in.Edges {
		parents[edge[1]] = edge[0]
	}
	steps := []Step{{Visited: []int{0}, From: -1, Sheep: 1}}
	isSeen := map[nodeSet]bool{}
	for at := 0; at < len(steps); at++ {
		step := steps[at]
		visited := setOf(step.Visited)
		for node, animal := range in.Info {
			if visited.has(node) || !visited.has(parents[node]) {
				continue
			}
			if animal == Wolf && step.Wolves+1 >= step.Sheep {
				step.Blocked = append(step.Blocked, node)
				continue
			}
			step.Open = append(step.Open, node)
			if grown := visited.with(node); !isSeen[grown] {
				isSeen[grown] = true
				steps = append(steps, step.visit(node, animal, at))
			}
		}
		steps[at] = step
	}
	return steps
}

func (s Step) visit(node, animal, from int) Step {
	next := Step{Visited: append(slices.Clip(s.Visited), node), From: from, Sheep: s.Sheep, Wolves: s.Wolves}
	if animal == Wolf {
		next.Wolves++
	} else {
		next.Sheep++
	}
	return next
}

// Route picks, from all the Steps, those that lead from the root to the smallest set with the most sheep.
func Route(steps []Step) (route []Step) {
	best := 0
	for at, step := range steps {
		if step.Sheep > steps[best].Sheep {
			best = at
		}
	}
	for at := best; at >= 0; at = steps[at].From {
		route = append(route, steps[at])
	}
	slices.Reverse(route)
	return route
}

// Solve returns the most sheep that can be gathered in a valid input.
func Solve(in Input) (most int) {
	for _, step := range Steps(in) {
		most = max(most, step.Sheep)
	}
	return most
}

// A nodeSet has one bit for each node.
type nodeSet uint32

func setOf(nodes []int) (set nodeSet) {
	for _, node := range nodes {
		set = set.with(node)
	}
	return set
}

func (s nodeSet) has(node int) bool { return s>>node&1 == 1 }

func (s nodeSet) with(node int) nodeSet { return s | 1<<node }
