package study

import (
	"cmp"
	"context"
	"math"
	"reflect"
	"slices"

	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/puzzle"
	"github.com/starshot/starshot/bot/internal/puzzle/shelf"
)

const (
	// suggested is how many puzzles a suggestion has.
	suggested = 3
	// setsForLevel is how many of the newest sets give a group's level, and setsAvoided how many are not repeated.
	setsForLevel, setsAvoided = 2, 30
)

// background is what a suggestion knows of a group.
type background struct {
	// passed and failed count its members, by puzzle.
	passed, failed map[string]int
	// sets are its own, the newest first.
	sets []*set
}

// level is the mean of its last sets' puzzles, or else of those that it has passed, or else the lowest.
func (b background) level(all puzzle.List) float64 {
	var known puzzle.List
	for _, past := range b.sets[:min(len(b.sets), setsForLevel)] {
		known = append(known, all.Among(past.Keys)...)
	}
	if known == nil {
		known = all.Where(func(p puzzle.Puzzle) bool { return b.passed[p.Name] > 0 })
	}
	sum := 0
	for _, p := range known {
		sum += p.Source.Level
	}
	return max(float64(sum)/float64(max(len(known), 1)), 1)
}

// weakness counts the group's failures in each technique.
func (b background) weakness(all puzzle.List) map[puzzle.Technique]int {
	failures := map[puzzle.Technique]int{}
	for _, p := range all {
		for _, technique := range p.Source.Techniques {
			failures[technique] += b.failed[p.Name]
		}
	}
	return failures
}

// rank puts first what the group has not had, then what is of its level, and then what trains a weak technique.
func (b background) rank(all, offered puzzle.List) {
	level := b.level(all)
	weakness := b.weakness(all)
	had := map[string]int{}
	for _, past := range b.sets {
		for _, key := range past.Keys {
			had[key]++
		}
	}
	need := func(p puzzle.Puzzle) (most int) {
		for _, technique := range p.Source.Techniques {
			most = max(most, weakness[technique])
		}
		return most
	}
	// Both levels around a mean such as 2.4 count as the group's own.
	// A puzzle that somebody has passed counts as a level further off.
	distance := func(p puzzle.Puzzle) int {
		return int(math.Abs(float64(p.Source.Level)-level)) + min(b.passed[p.Name], 1)
	}
	slices.SortStableFunc(offered, func(p, q puzzle.Puzzle) int {
		return cmp.Or(had[p.Name]-had[q.Name], distance(p)-distance(q), b.passed[p.Name]-b.passed[q.Name], need(q)-need(p))
	})
}

// suggestion is three puzzles of a shelf. Luck parts equals, so that nobody can work a mock test's out.
func (s *Service) suggestion(ctx context.Context, r *chat.Request, shelfKey string) (names []string, err error) {
	var known background
	err = s.read(ctx, func(tx rows) (err error) {
		known.passed, known.failed, err = tx.recordsAmong(placeOf(r), r.Person.ID)
		if err == nil {
			known.sets, err = tx.newestSetsIn(placeOf(r), setsAvoided)
		}
		return err
	})
	offered := slices.Clone(shelf.Find(s.Puzzles, shelfKey).Puzzles)
	s.Random().Shuffle(len(offered), reflect.Swapper(offered))
	known.rank(s.Puzzles, offered)
	offered = offered[:min(len(offered), suggested)]
	slices.SortStableFunc(offered, func(a, b puzzle.Puzzle) int { return a.Source.Level - b.Source.Level })
	return offered.Names(), err
}
