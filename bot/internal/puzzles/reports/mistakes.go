package reports

import (
	"cmp"
	"slices"
	"strings"

	"github.com/starshot/starshot/bot/internal/puzzle/lesson"
	"github.com/starshot/starshot/games/reports"
)

func mistakes() []lesson.Mistake[reports.Input, []int] {
	return []lesson.Mistake[reports.Input, []int]{
		lesson.Wrong("repeats_counted", mailing(all, all), mailing(all, distinct), mailing(distinct, all)),
		lesson.Wrong("adjacent_repeats_only", mailing(apart, apart)),
		lesson.Wrong("more_than_k", needsMoreThanK),
		lesson.Wrong("first_k_reporters_only", mailing(distinct, firstK)),
		lesson.Wrong("substring_match", mailing(notInJoined, notInJoined)),
		lesson.Wrong("map_order", inHashMapOrder, func(in reports.Input) []int { return reordered(in, strings.Compare) }),
	}
}

// tally is a way to list the reporters of each target.
type tally func(reports.Input) [][]int

// mailing suspends each target by those who are counted, and writes to those who are told.
func mailing(counted, told tally) func(reports.Input) []int {
	return func(in reports.Input) []int {
		mails := make([]int, len(in.IDList))
		counts := counted(in)
		for target, reporters := range told(in) {
			for _, reporter := range reporters {
				if len(counts[target]) >= in.K {
					mails[reporter]++
				}
			}
		}
		return mails
	}
}

// admitting lists each reporter who passes a test against the target's earlier ones.
func admitting(in reports.Input, admits func(earlier []int, reporter int) bool) [][]int {
	lists := make([][]int, len(in.IDList))
	for reporter, target := range reports.Pairs(in) {
		if admits(lists[target], reporter) {
			lists[target] = append(lists[target], reporter)
		}
	}
	return lists
}

func all(in reports.Input) [][]int { return admitting(in, func([]int, int) bool { return true }) }

func apart(in reports.Input) [][]int {
	in.Report = slices.Compact(slices.Clone(in.Report))
	return all(in)
}

func distinct(in reports.Input) [][]int {
	return admitting(in, func(earlier []int, reporter int) bool { return !slices.Contains(earlier, reporter) })
}

func firstK(in reports.Input) [][]int {
	return admitting(in, func(earlier []int, reporter int) bool {
		return len(earlier) < in.K && !slices.Contains(earlier, reporter)
	})
}

// notInJoined takes a reporter for a repeat if the ID is a part of an earlier reporter's.
func notInJoined(in reports.Input) [][]int {
	return admitting(in, func(earlier []int, reporter int) bool {
		return !slices.ContainsFunc(earlier, func(other int) bool {
			return strings.Contains(in.IDList[other], in.IDList[reporter])
		})
	})
}

func needsMoreThanK(in reports.Input) []int {
	in.K++
	return reports.Solve(in)
}

// inHashMapOrder follows the buckets of Java's HashMap.
func inHashMapOrder(in reports.Input) []int {
	buckets := uint32(16)
	for len(in.IDList) > int(buckets*3/4) {
		buckets *= 2
	}
	bucket := func(id string) (hash uint32) {
		for _, letter := range id {
			hash = 31*hash + uint32(letter)
		}
		return (hash ^ hash>>16) % buckets
	}
	return reordered(in, func(a, b string) int { return cmp.Compare(bucket(a), bucket(b)) })
}

func reordered(in reports.Input, compare func(a, b string) int) []int {
	in.IDList = slices.SortedStableFunc(slices.Values(in.IDList), compare)
	return reports.Solve(in)
}
