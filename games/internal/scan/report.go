package scan

// takeComparisons reads reports such as "expected: 37 got: 35", in which only the second is the writer's answer.
func (f *finder) takeComparisons() {
	shift := 1 // the report on site k lies before site k+1
	if from, to := f.between(0); to-from >= 2 && f.isComparison(to-2) && !f.isComparison(f.lastSite().at+1) {
		shift = 0
	}
	for k, s := range f.sites {
		if inside := f.values[s.at].group; inside.outer != nil && f.at(s.first-2).group == inside && inside.inputs == 1 && f.isComparison(s.first-2) {
			f.takeComparison(s, s.first-2) // a record that ends with its input
			continue
		}
		from, to := f.between(k + shift)
		if shift == 0 {
			from = max(from, to-2)
		}
		for from < to && f.values[from].used {
			from++
		}
		if from+1 < to && f.isComparison(from) && f.isNear(from, s.at, nearWords) {
			f.takeComparison(s, from)
		}
	}
}

func (f *finder) takeComparison(s *site, i int) {
	s.judged, s.answer = take(&f.values[i]), take(&f.values[i+1])
	if s.judged.side > s.answer.side {
		s.judged, s.answer = s.answer, s.judged
	}
}

// isComparison reports whether the value at i and the next are two sides' answers to one case.
func (f *finder) isComparison(i int) bool {
	one, other := f.at(i), f.at(i+1)
	switch {
	case one.used, other.used, !f.isAnswerShaped(one), !f.isAnswerShaped(other), other.words > nearWords:
		return false
	case one.side == noSide: // "→ 37 (got 35)"
		return other.side == actualSide && one.gap.has(gapArrow|gapEquals) && one.words == 0 && !other.gap.has(gapLine|gapSemicolon)
	}
	return other.side != noSide && one.side != other.side
}

// doubtExpected keeps expected values from passing for the writer's while an actual one has found no case.
func (f *finder) doubtExpected() {
	isLeftOver := false
	for i := range f.values {
		v := &f.values[i]
		isLeftOver = isLeftOver || !v.used && v.side == actualSide && (v.kind == listToken || f.isAnswerShaped(v))
	}
	for _, s := range f.sites {
		if isLeftOver && s.judged == nil && s.answer != nil && s.answer.side == expectedSide {
			s.answer, s.judged = nil, s.answer
		}
	}
}
