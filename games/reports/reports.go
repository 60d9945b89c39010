// Package reports suspends users whom enough others report, and mails the reporters. It is Programmers problem 92334.
package reports

import (
	"cmp"
	"iter"
	"strings"

	"github.com/starshot/starshot/games"
	"github.com/starshot/starshot/games/internal/limit"
)

// The limits.
const (
	MinUsers   = 2
	MaxUsers   = 1000
	MaxID      = 10
	MaxReports = 200_000
	MaxK       = 200
)

// The faults of an input. Text is the ID.
const (
	RepeatedID games.Kind = "reports.repeated_id"
	UnknownID  games.Kind = "reports.unknown_id"
	SelfReport games.Kind = "reports.self_report"
)

// Input is the arguments of solution(…). Each report is the reporter's ID, a space and the target's.
type Input struct {
	IDList []string `json:"id_list"`
	Report []string `json:"report"`
	K      int      `json:"k"`
}

// Validate returns a *games.InputError for the first limit that is broken.
func (in Input) Validate() error {
	err := cmp.Or(
		limit.Of("id_list").Entries(len(in.IDList), MinUsers, MaxUsers),
		limit.Of("report").Entries(len(in.Report), 1, MaxReports),
		limit.Of("k").Number(in.K, 1, MaxK))
	isUser := map[string]bool{}
	for i := 0; err == nil && i < len(in.IDList); i++ {
		id := in.IDList[i]
		place := limit.Of("id_list", i)
		if isUser[id] {
			return place.Broken(games.InputError{Kind: RepeatedID, Text: id})
		}
		isUser[id] = true
		err = place.Text(id, 1, MaxID, "a-z")
	}
	for i := 0; err == nil && i < len(in.Report); i++ {
		err = limit.Of("report", i).Pair(in.Report[i], "ID ID", isUser, UnknownID, SelfReport)
	}
	return err
}

// Pairs gives the reporter and the target of each report of a valid input, as indexes into IDList.
func Pairs(in Input) iter.Seq2[int, int] {
	return func(yield func(reporter, target int) bool) {
		indexes := make(map[string]int, len(in.IDList))
		for i, id := range in.IDList {
			indexes[id] = i
		}
		for _, report := range in.Report {
			reporter, target, _ := strings.Cut(report, " ")
			if !yield(indexes[reporter], indexes[target]) {
				return
			}
		}
	}
}

// Step is what becomes of one user. It names others by their indexes into IDList.
type Step struct {
	Reporters   []int // each once, in the order of their first reports
	Repeats     int   // further reports by the same people, which do not count
	IsSuspended bool
	Mails       []int // the suspended users whom this one reported
}

// Steps has a step for each user of a valid input, in the order of IDList.
func Steps(in Input) []Step {
	users := len(in.IDList)
	steps := make([]Step, users)
	isCounted := make([]bool, users*users)
	for reporter, target := range Pairs(in) {
		if isCounted[reporter*users+target] {
			steps[target].Repeats++
			continue
		}
		isCounted[reporter*users+target] = true
		steps[target].Reporters = append(steps[target].Reporters, reporter)
	}
	for target := range steps {
		if len(steps[target].Reporters) < in.K {
			continue
		}
		steps[target].IsSuspended = true
		for _, reporter := range steps[target].Reporters {
			steps[reporter].Mails = append(steps[reporter].Mails, target)
		}
	}
	return steps
}

// Solve returns how many mails each user of a valid input gets.
func Solve(in Input) []int {
	mails := make([]int, len(in.IDList))
	for user, step := range Steps(in) {
		mails[user] = len(step.Mails)
	}
	return mails
}
