// Package menu finds the sets of dishes that are most often ordered together.
// It is Programmers problem 72411.
package menu

import (
	"cmp"
	"slices"
	"strings"
)

// MinCustomers is how many customers must have ordered a set for it to be chosen.
const MinCustomers = 2

// Input is the arguments of solution(…). A letter is a dish, and Course lists the sizes of the sets.
type Input struct {
	Orders []string `json:"orders"`
	Course []int    `json:"course"`
}

// SortedOrders returns the orders of a valid input, each with its dishes in alphabetical order.
func (in Input) SortedOrders() []string {
	sorted := make([]string, len(in.Orders))
	for customer, order := range in.Orders {
		dishes := []byte(order)
		slices.Sort(dishes)
		sorted[customer] = string(dishes)
	}
	return sorted
}

// Tally is a set of dishes, and who ordered all of it.
type Tally struct {
	Dishes    string // in alphabetical order
	Customers []int  // indexes of orders, ascending
}

// Step is the count for one size.
type Step struct {
	Size    int
	Tallies []Tally // every set inside some order, most ordered first and then alphabetically
	Chosen  int     // how many of the first tallies go on the menu
}

// Steps tallies the subsets of a valid input's orders, smallest size first.
func Steps(in Input) []Step {
	orders := in.SortedOrders()
	steps := make([]Step, len(in.Course))
	for i, size := range in.Course {
		tallies := tally(orders, size)
		steps[i] = Step{Size: size, Tallies: tallies, Chosen: countWinners(tallies)}
	}
	return steps
}

func tally(orders []string, size int) []Tally {
	customers := map[string][]int{}
	for customer, order := range orders {
		for _, set := range Subsets(order, size) {
			customers[set] = append(customers[set], customer)
		}
	}
	tallies := make([]Tally, 0, len(customers))
	for set, who := range customers {
		tallies = append(tallies, Tally{set, who})
	}
	slices.SortFunc(tallies, func(a, b Tally) int {
		return cmp.Or(len(b.Customers)-len(a.Customers), strings.Compare(a.Dishes, b.Dishes))
	})
	return tallies
}

// Subsets lists the sets of a size inside an order, each with its dishes as the order has them.
func Subsets(order string, size int) []string { return appendSubsets(nil, "", order, size) }

// appendSubsets adds every way to bring the taken dishes up to a size with some of the rest.
func appendSubsets(sets []string, taken, rest string, size int) []string {
	missing := size - len(taken)
	if missing == 0 {
		return append(sets, taken)
	}
	for i := 0; i+missing <= len(rest); i++ {
		sets = appendSubsets(sets, taken+rest[i:i+1], rest[i+1:], size)
	}
	return sets
}

func countWinners(tallies []Tally) int {
	for i, set := range tallies {
		if len(set.Customers) < max(len(tallies[0].Customers), MinCustomers) {
			return i
		}
	}
	return len(tallies)
}

// Solve returns the chosen sets of a valid input, in dictionary order.
func Solve(in Input) []string {
	menu := []string{}
	for _, step := range Steps(in) {
		for _, set := range step.Tallies[:step.Chosen] {
			menu = append(menu, set.Dishes)
		}
	}
	slices.Sort(menu)
	return menu
}
