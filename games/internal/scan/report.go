package scan

// takeComparisons reads reports such as "expected: 37 got: 35", in which only the second is the writer's answer.
func (f *finder) takeComparisons() {
	shift := 1 // the report on case k lies before case k+1
	if from, to := f.between(0); to-from >= 2 && f.isComparison(to-2) && !f.isComparison(f.lastCase().at+1) {
		shift = 0
	}
	for k, c := range f.cases {
		inside := f.values[c.at].group
		if inside.outer != nil && f.at(c.first-2).group == inside && inside.inputs == 1 && f.isComparison(c.first-2) {
			f.takeComparison(c, c.first-2) // a record that ends with its input
			continue
		}
		from, to := f.between(k + shift)
		if shift == 0 {
			from = max(from, to-2)
		}
		for from < to && f.values[from].used {
			from++
		}
		if from+1 < to && f.isComparison(from) && f.isNear(from, c.at, nearWords) {
			f.takeComparison(c, from)
		}
	}
}

func (f *finder) takeComparison(c *rawCase, i int) {
	c.judged, c.answer = take(&f.values[i]), take(&f.values[i+1])
	if c.judged.side > c.answer.side {
		c.judged, c.answer = c.answer, c.judged
	}
}

// isComparison reports whether the value at i and the next are two sides' answers to one case.
func (f *finder) isComparison(i int) bool {
	one, other := f.at(i), f.at(i+1)
	switch {
	case one.used, other.used, !f.isAnswerShaped(one), !f.isAnswerShaped(other), other.words > nearWords:
		return false
	case one.side == noSide: // "→ 37 (got 35)"
		return other.side == actualSide && one.gap.has(gapArrow|gapEquals) && one.words == 0 &&
			!other.gap.has(gapLine|gapSemicolon)
	}
	return other.side != noSide && one.side != other.side
}

// demoteExpected keeps expected values from passing for the writer's while an actual one has found no case.
func (f *finder) demoteExpected() {
	isLeftOver := false
	for i := range f.values {
		v := &f.values[i]
		isLeftOver = isLeftOver || !v.used && v.side == actualSide && (v.kind == listToken || f.isAnswerShaped(v))
	}
	for _, c := range f.cases {
		if isLeftOver && c.judged == nil && c.answer != nil && c.answer.side == expectedSide {
			c.answer, c.judged = nil, c.answer
		}
	}
}
