package reports

import (
	"iter"
	"math/rand/v2"
	"slices"

	"github.com/starshot/starshot/bot/internal/puzzle"
	"github.com/starshot/starshot/games/reports"
)

// someIDs are in no order. Some are parts of others, some read the same when joined, and some differ only at the end.
func someIDs(random *rand.Rand, count int) []string {
	ids := puzzle.OneOf(random,
		[]string{"muzi", "frodo", "neo", "con", "apeach"},
		[]string{"ann", "an", "joann", "jo", "anna"},
		[]string{"a", "aa", "ab", "b", "ba"},
		[]string{"abcdefghij", "abcdefghiz", "abcdefghi", "zbcdefghij", "z"})
	isTaken := map[string]bool{}
	for _, id := range ids {
		isTaken[id] = true
	}
	for len(ids) < count {
		id := puzzle.Word(random, puzzle.Edgy(random, 1, reports.MaxID), "abmz")
		if !isTaken[id] {
			isTaken[id] = true
			ids = append(ids, id)
		}
	}
	random.Shuffle(len(ids), func(i, j int) { ids[i], ids[j] = ids[j], ids[i] })
	return ids[:count]
}

// draw makes reports by some of the users, on some of them.
func draw(random *rand.Rand, ids []string, count, reporters, targets int) (report []string) {
	from, on := random.Perm(len(ids))[:reporters], random.Perm(len(ids))[:targets]
	for len(report) < count {
		reporter, target := puzzle.OneOf(random, from...), puzzle.OneOf(random, on...)
		if reporter == target {
			target = (target + 1) % len(ids)
		}
		report = append(report, ids[reporter]+" "+ids[target])
	}
	return report
}

// generate mostly sets k at some user's number of reporters, or next to it.
// Half of its inputs spread the reports over all pairs, which is the worst case for a solution that scans lists.
func generate(random *rand.Rand, count int) reports.Input {
	users := puzzle.Between(random, reports.MinUsers, 5)
	if count >= reports.MaxReports {
		users = reports.MaxUsers
	} else if count >= reports.MaxK {
		users = puzzle.Edgy(random, 11, count/10)
	}
	reporters, targets := users, users
	switch shape := random.IntN(4); {
	case shape == 0 && users > reports.MaxK: // each target gets about the highest k of reporters
		reporters, targets = reports.MaxK+1, count/(5*reports.MaxK)
	case shape <= 1:
		reporters, targets = puzzle.Edgy(random, 1, users), puzzle.Edgy(random, 1, users)
	}
	in := reports.Input{IDList: someIDs(random, users)}
	in.Report = draw(random, in.IDList, count, reporters, targets)
	var counts []int
	for _, step := range reports.Steps(in) {
		if len(step.Reporters) > 0 {
			counts = append(counts, len(step.Reporters))
		}
	}
	some := puzzle.OneOf(random, counts...)
	k := puzzle.OneOf(random, some, some, some, some-1, some-1, some+1, puzzle.Edgy(random, 1, reports.MaxK))
	in.K = min(max(k, 1), reports.MaxK)
	return in
}

// question has a repeated report, and a suspension.
func question(random *rand.Rand) reports.Input {
	for {
		in := reports.Input{IDList: []string{"ann", "bob", "cat", "dan"}[:puzzle.Between(random, 3, 4)], K: 2}
		users := len(in.IDList)
		random.Shuffle(users, func(i, j int) { in.IDList[i], in.IDList[j] = in.IDList[j], in.IDList[i] })
		in.Report = draw(random, in.IDList, puzzle.Between(random, 5, 7), users, users)
		steps := reports.Steps(in)
		if slices.ContainsFunc(steps, func(s reports.Step) bool { return s.IsSuspended }) &&
			slices.ContainsFunc(steps, func(s reports.Step) bool { return s.Repeats > 0 && !s.IsSuspended }) {
			return in
		}
	}
}

// cuts takes out users with their reports, or reports, each also with a lower k; or it renames a user throughout.
func cuts(in reports.Input) iter.Seq[reports.Input] {
	return func(yield func(reports.Input) bool) {
		offer := func(ids, report []string, fewer int) bool {
			return yield(reports.Input{IDList: ids, Report: report, K: in.K}) &&
				yield(reports.Input{IDList: ids, Report: report, K: max(in.K-fewer, 1)})
		}
		users := len(in.IDList)
		for from, to := range puzzle.Spans(users) {
			if !offer(puzzle.Without(in.IDList, from, to), sparing(in, from, to), to-from) {
				return
			}
		}
		for from, to := range puzzle.Spans(len(in.Report)) {
			if !offer(in.IDList, puzzle.Without(in.Report, from, to), to-from) {
				return
			}
		}
		for all := range puzzle.Rewordings(slices.Concat(in.IDList, in.Report), []int{0, 1}, "a", "b", "c", "d") {
			if !yield(reports.Input{IDList: all[:users], Report: all[users:], K: in.K}) {
				return
			}
		}
	}
}

// sparing lists the reports that name none of a stretch of the users.
func sparing(in reports.Input, from, to int) (report []string) {
	i := 0
	for reporter, target := range reports.Pairs(in) {
		if (reporter < from || reporter >= to) && (target < from || target >= to) {
			report = append(report, in.Report[i])
		}
		i++
	}
	return report
}
