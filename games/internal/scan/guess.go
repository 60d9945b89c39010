package scan

import "github.com/starshot/starshot/games"

// guess makes a case of what comes nearest to an input, so that the game can say what is wrong with it.
func (f *finder) guess(hasHeader, hasProse bool) error {
	best := -1
	for i := range f.values {
		v := &f.values[i]
		isCompared := v.gap.has(gapEquals) && f.at(i-1).kind == wordToken
		isExpected := v.role >= Answer ||
			v.kind == listToken && f.shape.Literal == nil && f.isExpected(i, f.leadingNumbers(i)) ||
			v.kind == numberToken && (isAssertion(v.group.function) || isCompared)
		if isExpected && !v.used && f.isAnswerShaped(v) {
			return f.Fail(games.OnlyAnswer, v.Pos, v.End)
		}
		isBetter := v.kind > f.at(best).kind || v.kind == f.at(best).kind && len(v.list) > len(f.at(best).list)
		if isBetter && v.kind != wordToken && !v.used {
			best = i
		}
	}
	switch v := f.at(best); {
	case v.kind == literalToken:
		f.addCase(best, best)
	case v.kind == listToken && f.shape.Literal == nil:
		f.addCase(f.leadingNumbers(best), best)
	case v.kind == numberToken && (!hasProse || f.shape.Literal == nil && f.at(best+1).kind == numberToken):
		last := best
		for f.shape.Literal == nil && f.at(last+1).kind == numberToken && f.at(last+1).follows(gapLine) {
			last++
		}
		run := make(tokens, 0, last+1-best)
		for _, number := range f.values[best : last+1] {
			run = append(run, number.token)
		}
		f.values[best].token, f.values = bareList(run), f.values[:best+1]
		f.addCase(best, best)
	case hasHeader:
		return &games.InputError{Kind: games.OnlyHeader}
	case f.Skip(0, " \t\n\"") == len(f.Text):
		return &games.InputError{Kind: games.Empty}
	default:
		return &games.InputError{Kind: games.NoInput, Pos: f.Skip(0, " \t\n\"")}
	}
	return nil
}
