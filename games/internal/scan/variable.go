package scan

import "cmp"

// mergeVariables makes one site of a variable's declaration and its uses, apart from uses with another amount.
func (f *finder) mergeVariables() {
	declared, answers := map[int]*site{}, map[int]bool{}
	for _, s := range f.sites {
		if s.answer != nil {
			answers[s.answer.source] = true
		}
	}
	amountOf := func(s *site) *value {
		if len(s.before) > 0 {
			return s.before[0]
		}
		return s.amount
	}
	var merged []*site
	called := map[*site]bool{}
	for _, s := range f.sites {
		source := f.values[s.at].source
		first := declared[source]
		switch {
		case source == s.at && answers[source]:
			continue
		case first == nil, called[first] && s.hasAmount() && amountOf(s).Value != amountOf(first).Value:
			merged, declared[source], called[s] = append(merged, s), s, source != s.at && s.hasAmount()
			continue
		case s.hasAmount():
			first.before, first.amount, first.after, first.fault, called[first] = s.before, s.amount, nil, nil, true
		}
		first.answer, first.judged = cmp.Or(s.answer, first.answer), cmp.Or(s.judged, first.judged)
	}
	f.sites = merged
}
