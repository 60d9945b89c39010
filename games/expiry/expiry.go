// Package expiry finds the personal data whose time is up, in months of 28 days. It is Programmers problem 150370.
package expiry

import (
	"strconv"
	"strings"
)

// Input is the arguments of solution(…). A term is as "B 12", and an item of Privacies as "2021.07.01 B".
type Input struct {
	Today     string   `json:"today"`
	Terms     []string `json:"terms"`
	Privacies []string `json:"privacies"`
}

// Step is one item.
type Step struct {
	Collected Date
	Kind      string
	Months    int
	Due       Date // the first day on which it may not be kept
}

// Steps dates the items of a valid input. Those that are due today or earlier must be destroyed.
func Steps(in Input) (steps []Step, today Date) {
	months := map[string]int{}
	for _, term := range in.Terms {
		kind, period, _ := strings.Cut(term, " ")
		months[kind], _ = strconv.Atoi(period)
	}
	for _, item := range in.Privacies {
		date, kind, _ := strings.Cut(item, " ")
		collected := parseDate(date)
		steps = append(steps, Step{collected, kind, months[kind], collected + Date(months[kind]*Month)})
	}
	return steps, parseDate(in.Today)
}

// Solve returns the numbers, from 1, of the items of a valid input that must be destroyed.
func Solve(in Input) (numbers []int) {
	steps, today := Steps(in)
	for i, step := range steps {
		if step.Due <= today {
			numbers = append(numbers, i+1)
		}
	}
	return numbers
}
