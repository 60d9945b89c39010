package track

import (
	"math"
	"slices"
)

const unreached = math.MaxInt

// ways lists the steps from a cell. Those of an even index are sideways, and the others vertical.
func ways() [4]Cell { return [4]Cell{{0, 1}, {1, 0}, {0, -1}, {-1, 0}} }

func (in Input) step(from, way Cell) (to Cell, isFree bool) {
	to = Cell{from.Row + way.Row, from.Column + way.Column}
	isInside := min(to.Row, to.Column) >= 0 && max(to.Row, to.Column) < len(in.Board)
	return to, isInside && in.Board[to.Row][to.Column] == Free
}

// FewestSteps is the length of the shortest track of a valid input, whatever it costs.
func FewestSteps(in Input) int {
	var steps [MaxSide][MaxSide]int
	for queue := []Cell{{}}; len(queue) > 0; queue = queue[1:] {
		from := queue[0]
		for _, way := range ways() {
			if to, isFree := in.step(from, way); isFree && to != (Cell{}) && steps[to.Row][to.Column] == 0 {
				steps[to.Row][to.Column] = steps[from.Row][from.Column] + 1
				queue = append(queue, to)
			}
		}
	}
	return steps[in.Goal().Row][in.Goal().Column]
}

// arrival is the cheapest way found to reach a cell along one axis.
type arrival struct {
	at         Cell
	axis, cost int
	before     *arrival
}

// table holds both arrivals of each cell, row after row.
type table struct {
	side     int
	arrivals [][2]arrival
}

func (t table) of(cell Cell) *[2]arrival { return &t.arrivals[cell.Row*t.side+cell.Column] }

func (t table) cheapest(cell Cell) *arrival {
	both := t.of(cell)
	if both[1].cost < both[0].cost {
		return &both[1]
	}
	return &both[0]
}

// search is Dijkstra's. A step has one of two prices, so a plain queue for each price stays sorted.
func search(in Input) table {
	side := len(in.Board)
	t := table{side, slices.Repeat([][2]arrival{{{cost: unreached}, {cost: unreached}}}, side*side)}
	start := t.of(Cell{})
	*start = [2]arrival{{axis: 0}, {axis: 1}}
	queues := [2][]arrival{{start[0], start[1]}, nil} // after a straight step, and after a turn
	for len(queues[0])+len(queues[1]) > 0 {
		next := &queues[0]
		if len(*next) == 0 || len(queues[1]) > 0 && queues[1][0].cost < queues[0][0].cost {
			next = &queues[1]
		}
		queued := (*next)[0]
		*next = (*next)[1:]
		from := &t.of(queued.at)[queued.axis]
		if from.cost < queued.cost {
			continue
		}
		for i, way := range ways() {
			axis := i % 2
			turns := axis ^ from.axis
			cost := from.cost + StepCost + turns*CornerCost
			if to, isFree := in.step(from.at, way); isFree && cost < t.of(to)[axis].cost {
				t.of(to)[axis] = arrival{to, axis, cost, from}
				queues[turns] = append(queues[turns], t.of(to)[axis])
			}
		}
	}
	return t
}

// StepsTo returns a cheapest track that ends at a cell of a valid input's board, or nil if none does.
func StepsTo(in Input, end Cell) (steps []Step) {
	t := search(in)
	for to := t.cheapest(end); to.before != nil; to = to.before {
		steps = append(steps, Step{to.before.at, to.at, to.axis != to.before.axis, to.cost, t.cheapest(to.at).cost})
	}
	slices.Reverse(steps)
	return steps
}

// Settled is a state of the search, a cell and the axis of the step into it, at its least cost.
type Settled struct {
	At, From    Cell
	IsVertical  bool
	Cost, Price int // of the track so far, and of its last step
}

// Search lists the states of a valid input as Dijkstra's algorithm settles them, after the start and up to the goal.
// Equal costs go by row, column and axis, as they do in a heap of tuples.
func Search(in Input) (states []Settled) {
	for _, both := range search(in).arrivals {
		for _, to := range both {
			if from := to.before; from != nil {
				states = append(states, Settled{to.at, from.at, to.axis == 1, to.cost, to.cost - from.cost})
			}
		}
	}
	slices.SortStableFunc(states, func(a, b Settled) int { return a.Cost - b.Cost })
	return states[:1+slices.IndexFunc(states, func(state Settled) bool { return state.At == in.Goal() })]
}
