// Package applicants counts the applicants who fit each query. It is Programmers problem 72412.
package applicants

import (
	"iter"
	"slices"
)

// Wildcard is the word of a pattern that every applicant fits.
const Wildcard = "-"

const (
	fieldCount  = 4
	drawerCount = 4 * 3 * 3 * 3
	fitCount    = 1 << fieldCount // each field is kept, or left open
)

// Input is the arguments of solution(…).
type Input struct {
	Info  []string `json:"info"`
	Query []string `json:"query"`
}

// Pattern is a language, a role, a career and a food. It labels a drawer of scores.
type Pattern [fieldCount]string

// Filing is one applicant, whose score goes into every drawer that the applicant fits.
type Filing struct {
	Score   int
	Drawers [fitCount]Pattern // the first has the applicant's own words, and the last only wildcards
}

// Filings lists the applicants of a valid input, as they are given.
func Filings(in Input) iter.Seq[Filing] {
	return func(yield func(Filing) bool) {
		for _, text := range in.Info {
			applicant, _ := parseApplicant(text)
			filing := Filing{Score: applicant.score}
			for open := range fitCount {
				filing.Drawers[open] = applicant.choices.leaveOpen(open).pattern()
			}
			if !yield(filing) {
				return
			}
		}
	}
}

// fillDrawers files the applicants lowest score first, so that one sort serves every drawer.
func fillDrawers(info []string) (drawers [drawerCount][]int) {
	applicants := make([]entry, len(info))
	for i, text := range info {
		applicants[i], _ = parseApplicant(text)
	}
	slices.SortFunc(applicants, func(a, b entry) int { return a.score - b.score })
	// Applicants with the same words fit the same drawers, so these are found only once.
	var fits [drawerCount][]int
	var sizes [drawerCount]int
	for _, applicant := range applicants {
		own := applicant.choices.drawer()
		for open := len(fits[own]); open < fitCount; open++ {
			fits[own] = append(fits[own], applicant.choices.leaveOpen(open).drawer())
		}
		for _, drawer := range fits[own] {
			sizes[drawer]++
		}
	}
	for drawer, size := range sizes {
		drawers[drawer] = make([]int, 0, size)
	}
	for _, applicant := range applicants {
		for _, drawer := range fits[applicant.choices.drawer()] {
			drawers[drawer] = append(drawers[drawer], applicant.score)
		}
	}
	return drawers
}

// Probe is one look of a binary search, made when the cut is known to be from Low to High.
type Probe struct {
	Low, Middle, High int
	IsEnough          bool // the score at Middle is high enough, so the cut is not after it
}

// Step is one query.
type Step struct {
	Pattern Pattern
	Least   int     // the lowest score that fits
	Scores  []int   // the pattern's drawer, ascending; steps share it
	Probes  []Probe // the next step overwrites them
	Cut     int     // how many of the scores are too low
	Count   int     // how many are not
}

// Steps answers the queries of a valid input.
func Steps(in Input) iter.Seq[Step] {
	return func(yield func(Step) bool) {
		drawers := fillDrawers(in.Info)
		var step Step
		for _, text := range in.Query {
			query, _ := parseQuery(text)
			step.Pattern = query.choices.pattern()
			step.Least = query.score
			step.Scores = drawers[query.choices.drawer()]
			step.Cut, step.Probes = findCut(step.Scores, step.Least, step.Probes[:0])
			step.Count = len(step.Scores) - step.Cut
			if !yield(step) {
				return
			}
		}
	}
}

func findCut(scores []int, least int, probes []Probe) (int, []Probe) {
	low, high := 0, len(scores)
	for low < high {
		middle := (low + high) / 2
		isEnough := scores[middle] >= least
		probes = append(probes, Probe{low, middle, high, isEnough})
		if isEnough {
			high = middle
		} else {
			low = middle + 1
		}
	}
	return low, probes
}

// Solve returns how many applicants fit each query of a valid input.
func Solve(in Input) []int {
	counts := make([]int, 0, len(in.Query))
	for step := range Steps(in) {
		counts = append(counts, step.Count)
	}
	return counts
}
