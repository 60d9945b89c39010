package calc

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"github.com/starshot/starshot/bot/internal/puzzle"
	"github.com/starshot/starshot/bot/internal/puzzle/paste"
	"github.com/starshot/starshot/games"
)

// stretch is a part of a text, as the cases that overlap there, of whichever puzzles.
type stretch []puzzleCase

// casesIn lists every puzzle's reading of a text, but for those that the text itself speaks against.
// With none, it may say what the text lacks.
func casesIn(ctx context.Context, all puzzle.List, text *paste.Text) (cases stretch, lack *games.InputError) {
	if declared := all.DeclaredIn(text); len(declared) > 0 {
		all = declared
	}
	for _, p := range all {
		if ctx.Err() != nil {
			return nil, nil //nolint:nilerr // The caller reports that the time is up.
		}
		found, err := p.Find(text)
		limits := []games.Kind{games.OnlyAnswer, games.TooLong, paste.TooManyCases, paste.TooMuchReused}
		if bad, isBad := errors.AsType[*games.InputError](err); isBad && slices.Contains(limits, bad.Kind) {
			lack = bad
		}
		for _, c := range found {
			cases = append(cases, puzzleCase{c, p})
		}
	}
	if lack != nil && lack.Kind == paste.TooMuchReused {
		return nil, lack
	}
	cases = cases.without(func(c puzzleCase) bool { return c.Evidence == paste.Stray })
	if called := cases.without(func(c puzzleCase) bool { return !c.IsCalled }); called != nil {
		cases = called
	}
	wholes := cases.valid()
	cases = cases.without(func(c puzzleCase) bool { return slices.ContainsFunc(wholes, c.isRowOf) })
	isCertain := slices.ContainsFunc(cases.valid(), func(c puzzleCase) bool { return c.Evidence > paste.Loose })
	cases = cases.without(func(c puzzleCase) bool { return c.Evidence == paste.Loose && (isCertain || c.Err != nil) })
	valid := cases.valid()
	return cases.without(func(c puzzleCase) bool { return c.Err != nil && slices.ContainsFunc(valid, c.isPartOf) }), lack
}

// likeliest keeps the cases of the puzzles that fit a text of some length best. One text is about one puzzle,
// so if that leaves several, somebody has to choose.
func (s stretch) likeliest(all puzzle.List, length int) stretch {
	if s == nil {
		return nil
	}
	stretches := s.byOverlap()
	validIn := map[string]int{} // how many stretches each puzzle can read
	for i, next := range stretches {
		stretches[i] = next.best(puzzleCase.fit)
		for _, p := range stretches[i].valid().puzzles() {
			validIn[p.Name]++
		}
	}
	for i, next := range stretches {
		stretches[i] = next.best(func(c puzzleCase) []int { return []int{validIn[c.puzzle.Name]} })
	}
	leaders := slices.Concat(stretches...)
	if leaders.valid() == nil {
		return s.toRefuse(all.Where(leaders.has), length)
	}
	leaders = leaders.valid().best(func(c puzzleCase) []int { return []int{int(c.Evidence)} })
	return s.without(func(c puzzleCase) bool { return !leaders.has(c.puzzle) })
}

// toRefuse keeps the cases of the puzzle whose limits a text of some length is said to break.
// It keeps none if that would be a guess: other puzzles fit as badly, or unnamed values are a small part of the text.
func (s stretch) toRefuse(fitting puzzle.List, length int) stretch {
	own := s.of(fitting[0])
	covered := 0
	for _, c := range own {
		covered += c.End - c.Pos
	}
	isMeant := own[0].Evidence == paste.Named || own[0].IsCalled || 2*covered >= length
	if fitting[0].HasNotation || len(fitting) == 1 && isMeant {
		return own
	}
	return nil
}

// byOverlap parts cases into the stretches of their text.
func (s stretch) byOverlap() (stretches []stretch) {
	slices.SortStableFunc(s, func(a, b puzzleCase) int { return cmp.Compare(a.Pos, b.Pos) })
	end := 0
	for _, c := range s {
		if stretches == nil || c.Pos >= end {
			stretches = append(stretches, nil)
		}
		stretches[len(stretches)-1] = append(stretches[len(stretches)-1], c)
		end = max(end, c.End)
	}
	return stretches
}

// isPartOf reports whether another case has all of this one's text, as a string may have a list in it.
// A mistyped dart result such as "1S2X" is also a valid string of other puzzles, which must not take it over.
// So for a notation, the other case must have more text than this one and its quotes.
func (c puzzleCase) isPartOf(whole puzzleCase) bool {
	hasMore := whole.End-whole.Pos > c.End-c.Pos+len(`""`)
	return whole.Pos <= c.Pos && c.End <= whole.End && (hasMore || !c.puzzle.HasNotation && whole.Evidence == paste.Loose)
}

// isRowOf reports whether a loose notation has read a small part of another puzzle's input,
// as archery does with each row of a board that is eleven wide.
func (c puzzleCase) isRowOf(whole puzzleCase) bool {
	const leastRows = 4
	return c.puzzle.HasNotation && !whole.puzzle.HasNotation && whole.Pos <= c.Pos && c.End <= whole.End &&
		whole.End-whole.Pos > leastRows*(c.End-c.Pos)
}

// fit ranks a case among those of its stretch, the weightiest point first.
func (c puzzleCase) fit() []int {
	named, isValid, hasAnswer := 0, 0, 0
	// Values named numbers and hand are the keypad's, even if they are valid only for a puzzle that takes numbers alone.
	// A notation counts as named on a mere mention, which is too little for a case that is not valid.
	if c.Evidence == paste.Named && (c.Err == nil || !c.puzzle.HasNotation) {
		named = len(c.puzzle.Signature.Params)
	}
	if c.Err == nil {
		isValid = 1
	}
	if _, err := c.puzzle.ReadAnswer(cmp.Or(c.Answer, c.Judged)); err == nil && c.Err == nil {
		hasAnswer = 1
	}
	return []int{int(c.Evidence), named, isValid, len(c.puzzle.Signature.Params), hasAnswer}
}

// best keeps the puzzles that have a case of the highest rank.
func (s stretch) best(rank func(puzzleCase) []int) stretch {
	top := rank(slices.MaxFunc(s, func(a, b puzzleCase) int { return slices.Compare(rank(a), rank(b)) }))
	leaders := s.without(func(c puzzleCase) bool { return !slices.Equal(rank(c), top) })
	return s.without(func(c puzzleCase) bool { return !leaders.has(c.puzzle) })
}

func (s stretch) without(isDropped func(puzzleCase) bool) (kept stretch) {
	for _, c := range s {
		if !isDropped(c) {
			kept = append(kept, c)
		}
	}
	return kept
}

func (s stretch) valid() stretch { return s.without(func(c puzzleCase) bool { return c.Err != nil }) }

func (s stretch) of(p puzzle.Puzzle) stretch {
	return s.without(func(c puzzleCase) bool { return c.puzzle.Name != p.Name })
}

func (s stretch) has(p puzzle.Puzzle) bool {
	return slices.ContainsFunc(s, func(c puzzleCase) bool { return c.puzzle.Name == p.Name })
}

func (s stretch) puzzles() (found puzzle.List) {
	for _, c := range s {
		if !slices.Contains(found.Names(), c.puzzle.Name) {
			found = append(found, c.puzzle)
		}
	}
	return found
}
