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

// keepComputed takes a calculated list, whose shape is unknown, for this game's if a good case stands beside it.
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
