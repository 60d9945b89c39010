package scan

import "github.com/starshot/starshot/games"

// nearWords is how many words may lie between two values of one case, as in "; System.out.println(sol.solution(".
const nearWords = 6

// findAmounts gives its amount and size to each input that has no number right before it.
func (f *finder) findAmounts() {
	for _, c := range f.cases {
		c.amount, c.size = take(f.column(c.at, Amount)), take(f.column(c.at, Size))
		if c.size == nil {
			c.size = take(f.sizeOf(c))
		}
	}
	f.fillFromBrackets(Amount)
	f.fillInParallel(Amount)
	leading := false
	for k, c := range f.cases {
		f.chooseAmount(k)
		if v := &f.values[c.at]; c.hasAmount() || v.source != c.at {
			continue
		}
		if f.takeAmountBefore(k); c.amount != nil {
			leading = true
		} else {
			f.takeAmountAfter(k, leading)
		}
	}
}

func take(v *value) *value {
	if v != nil {
		v.used = true
	}
	return v
}

// sizeOf finds "n = 12" beside a deck, and the length that C passes after an array.
func (f *finder) sizeOf(c *rawCase) *value {
	list := &f.values[c.at]
	if next := f.at(c.at + 1); isSolver(list.group.function) && next.group == list.group &&
		next.kind == numberToken && next.Value == len(list.list) && c.hasAmount() {
		next.used = true
		return nil
	}
	for _, i := range [...]int{c.first - 1, c.first - 2, c.at + 1, c.at + 2} {
		if v := f.at(i); f.isFree(i, Size) && f.isNear(i, c.at, 0) && v.group == list.group {
			return v
		}
	}
	return nil
}

// isNear reports whether at most so many words lie between each value and the next, from one index to another.
func (f *finder) isNear(i, k, words int) bool {
	for at := min(i, k) + 1; at <= max(i, k); at++ {
		if f.values[at].words > words {
			return false
		}
	}
	return true
}

// between returns the indexes that lie after case k-1 and before case k. Either may be missing.
func (f *finder) between(k int) (from, to int) {
	to = len(f.values)
	if k < len(f.cases) {
		to = f.cases[k].first
	}
	if k > 0 {
		from = f.cases[k-1].at + 1
	}
	return from, to
}

func (f *finder) isFree(i int, role Role) bool {
	v := f.at(i)
	isShaped := role < Answer && v.kind == numberToken || role >= Answer && f.isAnswerShaped(v)
	return !v.used && v.role == role && isShaped
}

// fillFromBrackets reads records such as {cards: […], coin: 4}, whatever the order of their fields.
func (f *finder) fillFromBrackets(role Role) {
	const fields = 3
	for _, c := range f.cases {
		inside := f.values[c.at].group
		if inside.outer == nil || inside.inputs > 1 {
			continue
		}
		for _, i := range [...]int{c.first - 1, c.at + 1, c.first - 2, c.at + 2, c.first - fields, c.at + fields} {
			if f.isFree(i, role) && f.values[i].group == inside && f.isNear(i, c.at, 1) {
				c.offer(role, &f.values[i])
			}
		}
	}
}

// fillInParallel pairs a run of inputs with a run of as many values, as in "coins = [4, 3]; decks = [[…], […]]".
func (f *finder) fillInParallel(role Role) {
	for k, end := 0, 0; k < len(f.cases); k = end {
		for end = k + 1; end < len(f.cases) && f.areAdjacent(f.cases[end-1], f.cases[end]); {
			end++
		}
		if end-k < 2 {
			continue
		}
		for _, side := range [...]int{k, end} {
			var run []*value
			for i, to := f.between(side); i < to; i++ {
				v := &f.values[i]
				if f.isFree(i, role) && !v.remark && v.name != "return" && (len(run) == 0 || v.words == 0) {
					run = append(run, v)
				}
			}
			if len(run) != end-k {
				continue
			}
			for i, c := range f.cases[k:end] {
				if sameSuffix(run[i], &f.values[c.at]) {
					c.offer(role, run[i])
				}
			}
		}
	}
}

func (f *finder) areAdjacent(one, next *rawCase) bool {
	return next.at == one.at+1 || next.at == one.at+2 && f.values[one.at+1].remark
}

// takeAmountBefore takes the nearest named amount. Two in a row that differ are two readings.
func (f *finder) takeAmountBefore(k int) {
	c := f.cases[k]
	from, to := f.between(k)
	for i := to - 1; i >= from; i-- {
		v := &f.values[i]
		if !f.isFree(i, Amount) || !sameSuffix(v, &f.values[c.at]) || !v.assigned && !f.isNear(i, c.at, nearWords) {
			continue
		}
		c.amount = take(v)
		other := f.at(i - 1)
		if f.isFree(i-1, Amount) && v.words == 0 && other.Value != v.Value && sameSuffix(other, &f.values[c.at]) {
			c.fault = f.Reject(games.TwoReadings, v.Number, other.Value, v.Value)
		}
		return
	}
}

// takeAmountAfter tries what is left: a named amount that the next input does not need, the amount
// that the same variable had last, and a number that is assigned just before under any name.
func (f *finder) takeAmountAfter(k int, leading bool) {
	c, list := f.cases[k], &f.values[f.cases[k].at]
	var free []int
	for i, to := f.between(k + 1); i < to; i++ {
		if f.isFree(i, Amount) && sameSuffix(&f.values[i], list) {
			free = append(free, i)
		}
	}
	isNeeded := leading && len(free) == 1 && k+1 < len(f.cases) && !f.cases[k+1].hasAmount()
	switch before := f.at(c.first - 1); {
	case len(free) > 0 && !isNeeded && f.isNear(c.at, free[0], nearWords) &&
		(f.values[free[0]].assigned || !f.values[free[0]].gap.has(gapComment)):
		c.amount = take(&f.values[free[0]])
	case !f.shape.NeedsAmount:
	case k > 0 && list.assigned && list.name == f.values[f.cases[k-1].at].name &&
		f.cases[k-1].amount != nil && list.group == f.cases[k-1].amount.group:
		c.amount = f.cases[k-1].amount
	case before.isSpareNumber() && (before.assigned || before.startsLine) &&
		list.follows(gapLine) && before.group == list.group:
		c.amount = take(before)
	}
	if next := f.at(c.at + 1); c.amount == nil && next.isSpareNumber() && !next.assigned && next.Value != -1 &&
		next.follows(0) && !next.computed && !list.bare {
		c.after = take(next)
	}
}

// chooseAmount decides between the bare number before case k and a named amount, or reports that they differ.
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
	case bare.gap.has(gapComment) && list.name != "": // "coin = 4 # 3 cards = […]" lost its line break
		c.before, c.amount = nil, take(named)
	case named.assigned || !bare.gap.has(gapLine) && bare.words <= 1: // at most a unit lies between them
		c.fault = f.Reject(games.TwoReadings, bare.Number, take(named).Value, bare.Value)
	}
}

// namedAmountAt returns the value at i if it is an unused amount near a case and in its brackets, or nil.
func (f *finder) namedAmountAt(i int, c *rawCase) *value {
	v, list := f.at(i), &f.values[c.at]
	if f.isFree(i, Amount) && v.group == list.group && sameSuffix(v, list) && f.isNear(i, c.at, nearWords) {
		return v
	}
	return nil
}
