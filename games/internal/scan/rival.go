package scan

import "github.com/starshot/starshot/games"

// settleRivals keeps the bare number before site k from silently beating an amount that has a name.
func (f *finder) settleRivals(k int) {
	s := f.sites[k]
	list := &f.values[s.at]
	if len(s.before) != 1 || s.amount != nil || list.header != nil || list.group.function != "" {
		return
	}
	bare, named := s.before[0], f.namedAmountAt(s.first-1, s)
	isLength := f.shape.NeedsAmount && s.size == nil && bare.Value == len(list.list)
	if isLength && named == nil && (k+1 == len(f.sites) || f.sites[k+1].hasAmount()) {
		named = f.namedAmountAt(s.at+1, s)
	}
	switch {
	case isLength && (named != nil || !bare.assigned && f.shape.Role(bare.name) == Values): // "a deck of 12 […]"
		s.before, s.size, s.amount = nil, bare, take(named)
	case named == nil, named.Value == bare.Value:
	case bare.gap.has(gapComment) && list.name != "": // "coin = 4 # 3 cards = […]" once had two lines
		s.before, s.amount = nil, take(named)
	case named.assigned || !bare.gap.has(gapLine) && bare.words <= 1: // a unit, but no sentence
		s.fault = f.Reject(games.TwoReadings, bare.Number, take(named).Value, bare.Value)
	}
}

// namedAmountAt returns the value at i if it is a free amount in the same breath as a site, or nil.
func (f *finder) namedAmountAt(i int, s *site) *value {
	v, list := f.at(i), &f.values[s.at]
	if f.isFree(i, Amount) && v.group == list.group && belong(v, list) && f.isNear(i, s.at, nearWords) {
		return v
	}
	return nil
}
