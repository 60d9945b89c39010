package calc

import (
	"cmp"
	"errors"
	"slices"

	"github.com/starshot/starshot/bot/internal/puzzle"
	"github.com/starshot/starshot/bot/internal/puzzle/paste"
	"github.com/starshot/starshot/games"
)

// stretch is a part of a text, as the cases that overlap there, of whichever puzzles.
type stretch []gameCase

// stretchesIn keeps of each stretch the puzzles that fit it best. With none, it may say what the text lacks.
func stretchesIn(all puzzle.List, raw string) (stretches []stretch, lack *games.InputError) {
	var cases []gameCase
	text, isCertain := paste.New(raw), false
	for _, game := range all {
		found, err := game.Find(text)
		bad, _ := errors.AsType[*games.InputError](err)
		if bad != nil && (bad.Kind == games.OnlyAnswer || bad.Kind == games.TooLong || bad.Kind == paste.TooManyCases) {
			lack = bad
		}
		for _, c := range found {
			cases, isCertain = append(cases, gameCase{c, game}), isCertain || c.Evidence > paste.Loose && c.Err == nil
		}
	}
	cases = slices.DeleteFunc(cases, func(c gameCase) bool {
		return c.Evidence == paste.Stray || c.Evidence == paste.Loose && (isCertain || c.Err != nil)
	})
	valid := stretch(cases).valid()
	cases = slices.DeleteFunc(cases, func(c gameCase) bool {
		return c.Err != nil && slices.ContainsFunc(valid, c.isPartOf)
	})
	slices.SortStableFunc(cases, func(a, b gameCase) int { return cmp.Compare(a.Pos, b.Pos) })
	end := 0
	for _, c := range cases {
		if stretches == nil || c.Pos >= end {
			stretches = append(stretches, nil)
		}
		stretches[len(stretches)-1], end = append(stretches[len(stretches)-1], c), max(end, c.End)
	}
	validIn := map[string]int{} // how many stretches each puzzle can read
	for i, s := range stretches {
		stretches[i] = s.best(gameCase.fit)
		for _, game := range stretches[i].valid().games() {
			validIn[game.Name]++
		}
	}
	for i, s := range stretches {
		stretches[i] = s.best(func(c gameCase) []int { return []int{validIn[c.game.Name]} })
		if stretches[i].valid() == nil { // one error says enough
			stretches[i] = stretches[i].of(all[slices.IndexFunc(all, stretches[i].has)])
		}
	}
	return stretches, lack
}

// isPartOf reports whether another case has all of this one's text, as a string may have a list in it.
// A mistyped dart result such as "1S2X" is also a valid string of other puzzles, which must not take it over.
// So for a notation, the other case must have more text than this one and its quotes.
func (c gameCase) isPartOf(whole gameCase) bool {
	hasMore := whole.End-whole.Pos > c.End-c.Pos+len(`""`)
	return whole.Pos <= c.Pos && c.End <= whole.End && (hasMore || !c.game.HasNotation && whole.Evidence == paste.Loose)
}

// fit ranks a case among those of its stretch, the weightiest point first.
func (c gameCase) fit() []int {
	isValid, hasAnswer := 0, 0
	if c.Err == nil {
		isValid = 1
	}
	if _, err := c.game.ReadAnswer(cmp.Or(c.Answer, c.Judged)); err == nil && c.Err == nil {
		hasAnswer = 1
	}
	return []int{int(c.Evidence), isValid, len(c.game.Signature.Params), hasAnswer}
}

// best keeps the puzzles that have a case of the highest rank.
func (s stretch) best(rank func(gameCase) []int) stretch {
	top := rank(slices.MaxFunc(s, func(a, b gameCase) int { return slices.Compare(rank(a), rank(b)) }))
	leaders := s.without(func(c gameCase) bool { return !slices.Equal(rank(c), top) })
	return s.without(func(c gameCase) bool { return !leaders.has(c.game) })
}

func (s stretch) without(isDropped func(gameCase) bool) (kept stretch) {
	for _, c := range s {
		if !isDropped(c) {
			kept = append(kept, c)
		}
	}
	return kept
}

func (s stretch) valid() stretch { return s.without(func(c gameCase) bool { return c.Err != nil }) }

func (s stretch) of(game puzzle.Puzzle) stretch {
	return s.without(func(c gameCase) bool { return c.game.Name != game.Name })
}

func (s stretch) has(game puzzle.Puzzle) bool { return s.of(game) != nil }

func (s stretch) games() (found puzzle.List) {
	for _, c := range s {
		if !slices.Contains(found.Names(), c.game.Name) {
			found = append(found, c.game)
		}
	}
	return found
}
