package scan

import (
	"slices"

	"github.com/starshot/starshot/games"
)

// addComputedCall reports a call such as solution(1, [1] + [0]*10), whose number is at i, as a faulty case.
func (f *finder) addComputedCall(i int) {
	amount, call := &f.values[i], f.values[i].group
	if !isSolver(call.function) || !contains(call.function, "solution") || call.end == 0 || f.at(i-1).group.isIn(call) {
		return
	}
	last, isComputed := i, false
	for ; f.at(last + 1).group.isIn(call); last++ {
		v := &f.values[last+1]
		if v.kind == listToken && (v.group == call || f.shape.Resembles(v.list, v.bare)) {
			return // it becomes a case of its own
		}
		isComputed = isComputed || v.computed || v.group != call
	}
	if !isComputed {
		return
	}
	for k := i; k < last; k++ {
		f.values[k].used = true
	}
	start := min(f.Skip(amount.End, ", \n\t"), f.values[i+1].Pos)
	list := token{kind: listToken, Number: Number{Pos: start, End: call.end}}
	f.values[last] = value{token: list, group: call, source: last, used: true}
	call.inputs++
	fault := f.Fail(games.Computed, start, call.end)
	f.cases = append(f.cases, &rawCase{first: i, at: last, before: []*value{amount}, fault: fault})
}

// keepComputed counts a calculated list as this game's if the text also holds a good case of this game.
func keepComputed[T any](cases []games.Case[T]) {
	if !slices.ContainsFunc(cases, func(c games.Case[T]) bool { return c.Err == nil }) {
		return
	}
	for i, c := range cases {
		if c.Err != nil && c.Err.Kind == games.Computed {
			cases[i].Foreign = false
		}
	}
}

// isIn looks only a few brackets outwards, which keeps deep nesting linear.
func (g *group) isIn(outer *group) bool {
	const depth = 4
	for level := 0; g != nil && level < depth; g, level = g.outer, level+1 {
		if g == outer {
			return true
		}
	}
	return false
}

// orderTuples deals with rows of the form (list, n, list), in which either list could be the answer.
// An answer that no input looks like, such as [-1], shows the order of all. Without one, a row has two readings.
func (f *finder) orderTuples() {
	if f.shape.IsAnswer == nil {
		return
	}
	var starts []int
	answersLead, answersTrail := false, false
	for i := range f.values {
		if f.isTuple(i) {
			starts = append(starts, i)
			answersLead = answersLead || f.values[i].kind == numberToken
			answersTrail = answersTrail || f.values[i+2].kind == numberToken
		}
	}
	for _, i := range starts {
		switch first, amount, last := &f.values[i], &f.values[i+1], &f.values[i+2]; {
		case answersLead == answersTrail:
			first.used, last.fault = true, f.Reject(games.TwoLists, amount.Number, 0, 0)
		case answersLead:
			first.role = Answer
		default:
			amount.role, last.role = Amount, Answer
		}
	}
}

func (f *finder) isTuple(i int) bool {
	first, amount, last := f.at(i), f.at(i+1), f.at(i+2)
	inside := first.group
	holdsMore := f.at(i-1).group == inside || f.at(i+3).group == inside
	if inside.outer == nil || isSolver(inside.function) || first.header != nil || holdsMore {
		return false
	}
	for _, v := range [...]*value{first, amount, last} {
		if v.group != inside || v.name != "" || v.used {
			return false
		}
	}
	return amount.kind == numberToken && amount.follows(gapLine) && last.follows(gapLine) &&
		f.isAnswerShaped(first) && f.isAnswerShaped(last) && (first.kind == listToken || last.kind == listToken)
}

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
