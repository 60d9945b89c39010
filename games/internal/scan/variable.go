package scan

import "cmp"

// mergeVariables makes one case of a variable's declaration and its uses, apart from uses with another amount.
func (f *finder) mergeVariables() {
	declared, answers := map[int]*rawCase{}, map[int]bool{}
	for _, c := range f.cases {
		if c.answer != nil {
			answers[c.answer.source] = true
		}
	}
	amountOf := func(c *rawCase) *value {
		if len(c.before) > 0 {
			return c.before[0]
		}
		return c.amount
	}
	var merged []*rawCase
	called := map[*rawCase]bool{}
	for _, c := range f.cases {
		source := f.values[c.at].source
		first := declared[source]
		switch {
		case source == c.at && answers[source]:
			continue
		case first == nil, called[first] && c.hasAmount() && amountOf(c).Value != amountOf(first).Value:
			merged, declared[source], called[c] = append(merged, c), c, source != c.at && c.hasAmount()
			continue
		case c.hasAmount():
			first.before, first.amount, first.after, first.fault, called[first] = c.before, c.amount, nil, nil, true
		}
		first.answer, first.judged = cmp.Or(c.answer, first.answer), cmp.Or(c.judged, first.judged)
	}
	f.cases = merged
}
