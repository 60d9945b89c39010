// Package taxi finds where two people who share a taxi should part. It is Programmers problem 72413.
package taxi

// Input is the arguments of solution(…). Points count from 1, and a row of Fares is two points and a fare.
type Input struct {
	N     int     `json:"n"`
	S     int     `json:"s"`
	A     int     `json:"a"`
	B     int     `json:"b"`
	Fares [][]int `json:"fares"`
}

// Arm is the cheapest ride to a point from where a search began.
type Arm struct {
	Fare  int
	Route []int // the points from where the search began, with both ends
	Rank  int   // how many points the search had settled before this one
}

// Step is the plan of parting at one point.
type Step struct {
	Point               int
	IsCutOff            bool // no route leads here, so there are no arms and no total
	FromS, FromA, FromB Arm
	Total               int
	Best                int // the first point with the least total so far, or 0 if there is none yet
	BestTotal           int
}

// Steps searches from s, a and b of a valid input, and then prices each point in turn.
func Steps(in Input) []Step {
	fares := in.fareTable()
	fromS := search(fares, in.S)
	fromA := search(fares, in.A)
	fromB := search(fares, in.B)
	steps := make([]Step, 0, in.N)
	var step Step
	for point := 1; point <= in.N; point++ {
		step.Point = point
		step.IsCutOff = fromS[point].Route == nil
		step.FromS = fromS[point]
		step.FromA = fromA[point]
		step.FromB = fromB[point]
		step.Total = step.FromS.Fare + step.FromA.Fare + step.FromB.Fare
		if !step.IsCutOff && (step.Best == 0 || step.Total < step.BestTotal) {
			step.Best = point
			step.BestTotal = step.Total
		}
		steps = append(steps, step)
	}
	return steps
}

// fareTable holds the fare between each two points, or 0 where there is no road.
func (in Input) fareTable() [][]int {
	side := in.N + 1
	cells := make([]int, side*side)
	table := make([][]int, side)
	for point := range table {
		table[point] = cells[point*side:][:side]
	}
	for _, road := range in.Fares {
		table[road[0]][road[1]] = road[2]
		table[road[1]][road[0]] = road[2]
	}
	return table
}

// search is Dijkstra's algorithm. It needs no heap, since nearly every two points may have a road.
func search(fares [][]int, origin int) []Arm {
	arms := make([]Arm, len(fares))
	previous := make([]int, len(fares)) // 0 until a point is offered a ride
	for point, rank := origin, 0; point != 0; rank++ {
		arm := &arms[point]
		arm.Route = append(append([]int{}, arms[previous[point]].Route...), point)
		arm.Rank = rank
		nearest := 0
		for next, fare := range fares[point] {
			if arms[next].Route != nil {
				continue
			}
			if fare > 0 && (previous[next] == 0 || arm.Fare+fare < arms[next].Fare) {
				arms[next].Fare = arm.Fare + fare
				previous[next] = point
			}
			if previous[next] != 0 && (nearest == 0 || arms[next].Fare < arms[nearest].Fare) {
				nearest = next
			}
		}
		point = nearest
	}
	return arms
}

// Solve returns the least total fare of a valid input.
func Solve(in Input) int { return Steps(in)[in.N-1].BestTotal }
