package scan

import "github.com/starshot/starshot/games"

// chooseAmount keeps the bare number before case k from silently beating an amount that has a name.
func (f *finder) chooseAmount(k int) {
	c := f.cases[k]
	list := &f.values[c.at]
	if len(c.before) != 1 || c.amount != nil || list.header != nil || list.group.function != "" {
		return
	}
	bare, named := c.before[0], f.namedAmountAt(c.first-1, c)
	isLength := f.shape.NeedsAmount && c.size == nil && bare.Value == len(list.list)
	if isLength && named == nil && (k+1 == len(f.cases) || f.cases[k+1].hasAmount()) {
		named = f.namedAmountAt(c.at+1, c)
	}
	switch {
	case isLength && (named != nil || !bare.assigned && f.shape.Role(bare.name) == Values): // "a deck of 12 […]"
		c.before, c.size, c.amount = nil, bare, take(named)
	case named == nil, named.Value == bare.Value:
	case bare.gap.has(gapComment) && list.name != "": // "coin = 4 # 3 cards = […]" once had two lines
		c.before, c.amount = nil, take(named)
	case named.assigned || !bare.gap.has(gapLine) && bare.words <= 1: // a unit, but no sentence
		c.fault = f.Reject(games.TwoReadings, bare.Number, take(named).Value, bare.Value)
	}
}

// namedAmountAt returns the value at i if it is a free amount in the same breath as a case, or nil.
func (f *finder) namedAmountAt(i int, c *rawCase) *value {
	v, list := f.at(i), &f.values[c.at]
	if f.isFree(i, Amount) && v.group == list.group && sameSuffix(v, list) && f.isNear(i, c.at, nearWords) {
		return v
	}
	return nil
}
