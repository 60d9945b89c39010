package reports

import (
	"cmp"
	"slices"
	"strings"

	"github.com/starshot/starshot/bot/internal/puzzle"
	"github.com/starshot/starshot/bot/internal/puzzle/coach"
	"github.com/starshot/starshot/games/reports"
)

func mistakes() []puzzle.Mistake[reports.Input] {
	shared := &puzzle.SharedReading[reports.Input, tally]{Read: tallyOf, IsSame: isSame}
	return []puzzle.Mistake[reports.Input]{
		shared.Wrong("repeats_counted", repeatsSuspendAndMail, repeatsOnlySuspend, repeatsOnlyMail),
		shared.Wrong("adjacent_repeats_only", dropsAdjacentRepeats),
		shared.Wrong("more_than_k", needsMoreThanK),
		shared.Wrong("first_k_reporters_only", mailsFirstK),
		shared.Wrong("substring_match", searchesJoinedReporters),
		shared.Wrong("map_order", inHashMapOrder, inSortedOrder),
		puzzle.Wrong("too_slow", scansLists).AtScale(),
	}
}

// tally lists each target's reporters: each once, with all repeats, and without those that follow their twins.
type tally struct {
	reports.Input
	distinct, all, apart [][]int
}

func isSame(a, b reports.Input) bool {
	return a.K == b.K && slices.Equal(a.IDList, b.IDList) && slices.Equal(a.Report, b.Report)
}

func tallyOf(in reports.Input) tally {
	t := tally{Input: in, all: make([][]int, len(in.IDList)), apart: make([][]int, len(in.IDList))}
	for _, step := range reports.Steps(in) {
		t.distinct = append(t.distinct, step.Reporters)
	}
	var last [2]int
	for reporter, target := range reports.Pairs(in) {
		t.all[target] = append(t.all[target], reporter)
		if last != [2]int{reporter, target} {
			t.apart[target] = append(t.apart[target], reporter)
		}
		last = [2]int{reporter, target}
	}
	return t
}

// mails suspends each target by those who are counted, and writes to those who are told.
func (t tally) mails(counted, told [][]int) []int {
	mails := make([]int, len(t.IDList))
	for target := range mails {
		if len(counted[target]) < t.K {
			continue
		}
		for _, reporter := range told[target] {
			mails[reporter]++
		}
	}
	return mails
}

func repeatsSuspendAndMail(t tally) coach.Result { return coach.Returned(t.mails(t.all, t.all)) }

func repeatsOnlySuspend(t tally) coach.Result { return coach.Returned(t.mails(t.all, t.distinct)) }

func repeatsOnlyMail(t tally) coach.Result { return coach.Returned(t.mails(t.distinct, t.all)) }

func dropsAdjacentRepeats(t tally) coach.Result { return coach.Returned(t.mails(t.apart, t.apart)) }

func needsMoreThanK(t tally) coach.Result {
	t.K++
	return coach.Returned(t.mails(t.distinct, t.distinct))
}

func mailsFirstK(t tally) coach.Result {
	var first [][]int
	for _, reporters := range t.distinct {
		first = append(first, reporters[:min(t.K, len(reporters))])
	}
	return coach.Returned(t.mails(first, first))
}

// searchesJoinedReporters takes a reporter for a repeat if the ID is a part of an earlier reporter's.
func searchesJoinedReporters(t tally) coach.Result {
	parts, counted := partsOfIDs(t.IDList), make([][]int, len(t.IDList))
	for target, reporters := range t.distinct {
		isFound := make([]bool, len(t.IDList))
		for _, reporter := range reporters {
			if isFound[reporter] {
				continue
			}
			counted[target] = append(counted[target], reporter)
			for _, part := range parts[reporter] {
				isFound[part] = true
			}
		}
	}
	return coach.Returned(t.mails(counted, counted))
}

// partsOfIDs lists, for each user, the users whose IDs stand inside theirs.
func partsOfIDs(ids []string) [][]int {
	parts := make([][]int, len(ids))
	for user, id := range ids {
		for other, part := range ids {
			if strings.Contains(id, part) {
				parts[user] = append(parts[user], other)
			}
		}
	}
	return parts
}

func inSortedOrder(t tally) coach.Result { return reordered(t, strings.Compare) }

// inHashMapOrder follows the buckets of Java's HashMap.
func inHashMapOrder(t tally) coach.Result {
	buckets := uint32(16)
	for len(t.IDList) > int(buckets*3/4) {
		buckets *= 2
	}
	bucket := func(id string) (hash uint32) {
		for _, letter := range id {
			hash = 31*hash + uint32(letter)
		}
		return (hash ^ hash>>16) % buckets
	}
	return reordered(t, func(a, b string) int { return cmp.Compare(bucket(a), bucket(b)) })
}

func reordered(t tally, compare func(a, b string) int) coach.Result {
	mails := t.mails(t.distinct, t.distinct)
	var answer []int
	for _, id := range slices.SortedStableFunc(slices.Values(t.IDList), compare) {
		answer = append(answer, mails[slices.Index(t.IDList, id)])
	}
	return coach.Returned(answer)
}

func scansLists(in reports.Input) coach.Result { return coach.SlowIf(len(in.Report) >= 5000) }
