package scan

import "github.com/starshot/starshot/games"

func (f *finder) isAnswerShaped(v *value) bool {
	switch {
	case v.computed, v.counts, v.isResult, v.kind != numberToken && v.kind != listToken:
		return false
	case f.shape.IsAnswer == nil:
		isReadable := v.fault == nil || v.fault.Kind == games.NotWhole && !v.remark
		return v.kind == numberToken && (isReadable || v.role >= Answer)
	case v.kind == numberToken:
		return f.shape.IsAnswer([]Number{v.Number})
	}
	return v.role >= Answer || f.shape.IsAnswer(v.list)
}

func (f *finder) mayAnswer(v *value, c *rawCase) bool {
	return !v.used && v.role != judged && f.isAnswerShaped(v) && sameSuffix(v, &f.values[c.at])
}

// findAnswers attaches an answer only if it clearly belongs to a case: a wrong one does more harm than a missed one.
func (f *finder) findAnswers() {
	f.takeComparisons()
	for _, c := range f.cases {
		if c.answer != nil {
			continue
		}
		if v := f.column(c.at, Answer); v != nil && f.isAnswerShaped(v) {
			c.answer = take(v)
		} else {
			c.answer = take(f.assertedBefore(c))
		}
		c.judged = take(f.column(c.at, judged))
	}
	f.fillFromBrackets(Answer)
	f.fillInParallel(Answer)

	// In "// 1 solution(a) // 2 solution(b)", as in "expected = 37; input = a", values come before their inputs.
	first, last := f.cases[0], f.lastCase()
	leading := f.valueBefore(first) != nil && f.valueAfter(last) == nil && last.answer == nil
	areAnswers := leading && f.areAnswersAbove()
	for k, c := range f.cases {
		switch before, after := f.valueBefore(c), f.valueAfter(c); {
		case c.answer != nil, !leading && f.isAmbiguous(k, after):
		case !leading, after != nil && k+1 < len(f.cases) && after != f.valueBefore(f.cases[k+1]):
			c.answer = take(after)
		case before != nil && (areAnswers || before.role == Answer || before.kind == listToken):
			c.answer = take(before)
		}
		f.takeReport(k)
	}
	f.refuseStrayNumber(last)
	f.demoteExpected()
}

// areAnswersAbove reports whether each of several cases has a comment above it whose value does not just count them.
func (f *finder) areAnswersAbove() bool {
	rises := true
	for k, c := range f.cases {
		above := f.valueBefore(c)
		if above == nil || !above.remark {
			return false
		}
		rises = rises && (k == 0 || above.Value > f.valueBefore(f.cases[k-1]).Value && above.Value <= mostExamples)
	}
	return !rises
}

// mostExamples is the highest number that is taken for the number of an example.
const mostExamples = 32

// assertedBefore finds the 37 of assertEquals(37, solution(…)) and 37 == solution(…).
func (f *finder) assertedBefore(c *rawCase) *value {
	expected, start, input := f.at(c.first-1), &f.values[c.first], &f.values[c.at]
	if expected.kind == wordToken && expected.group == input.group { // an amount whose value is unknown
		expected, start = f.at(c.first-2), expected
	}
	if expected.used || !f.isAnswerShaped(expected) || start.gap.has(gapSemicolon|gapComment) ||
		expected.gap.has(gapEquals) && expected.group.function == "" {
		return nil
	}
	inside := input.group.isIn(expected.group) && (input.isResult || input.group != expected.group)
	compares := isAssertion(expected.group.function) || expected.name == "assert_equal" ||
		expected.kind == listToken && expected.group.function != ""
	if inside && (expected.compared || compares && start.gap.has(gapComma)) {
		return expected
	}
	return nil
}

// valueBefore returns the free value just before a case that could be its answer or its number in a list.
func (f *finder) valueBefore(c *rawCase) *value {
	i := c.first - 1
	for i >= c.first-2 && (f.at(i) == c.amount || f.at(i) == c.size) {
		i--
	}
	v, next := f.at(i), f.at(i+1)
	switch {
	case !f.mayAnswer(v, c), !f.isNear(i, c.at, nearWords), next.gap.has(gapClose):
		return nil
	case v.remark, v.hashed, v.role == Answer && v.name != "return" && v.assigned,
		v.role == Unnamed && !v.assigned && next.follows(0):
		return v
	}
	return nil
}

// valueAfter returns the free value after a case that reads as its answer.
func (f *finder) valueAfter(c *rawCase) *value {
	input, i := &f.values[c.at], c.at+1
	for i < len(f.values) && i <= c.at+2 &&
		(f.at(i) == c.amount || f.at(i) == c.size || f.at(i).group == input.group && isSolver(input.group.function)) {
		i++
	}
	v := f.at(i)
	if !f.mayAnswer(v, c) || isSolver(v.group.function) {
		return nil
	}
	allowed := gapArrow | gapEquals | gapClose
	if v.gap.has(gapEquals) {
		allowed |= gapOpen | gapLine // .toEqual(…), perhaps on a line of its own
	}
	isAlone := f.at(i+1).gap.has(gapLine) && v.endsLine
	if v.startsLine && (isAlone || v.kind == listToken) || v.gap.has(gapComma) && v.group.outer != nil {
		allowed |= gapLine
	}
	switch {
	case v.role == Answer && v.name == "return":
		if v.words == 0 && !v.gap.has(gapSemicolon|gapOpen) &&
			(v.remark || !v.gap.has(gapLine|gapClose) || input.group.outer == nil) {
			return v
		}
	case v.role == Answer, v.remark:
		inOtherBrackets := v.gap.has(gapClose) && v.gap.has(gapOpen) && v.group.outer != input.group
		if f.isNear(c.at, i, nearWords) && (v.remark || !inOtherBrackets) {
			return v
		}
	case v.role == Unnamed && !v.assigned && v.follows(allowed):
		if isListedAfterName := f.at(i-1) == c.amount && c.amount.assigned && v.gap&^gapComma == 0; !isListedAfterName {
			return v
		}
	}
	return nil
}

// takeReport reads the judge's report on case k, in which prose stands between the values.
func (f *finder) takeReport(k int) {
	c := f.cases[k]
	for i, to := f.between(k + 1); i < to; i++ {
		if f.isFree(i, judged) && c.judged == nil {
			c.judged = take(&f.values[i])
		} else if f.isFree(i, Answer) && c.answer == nil && (c.judged != nil || f.at(i+1).role == judged) {
			c.answer = take(&f.values[i])
		}
	}
}

// refuseStrayNumber is for a text that ends "input 4 5": either could be the answer.
func (f *finder) refuseStrayNumber(c *rawCase) {
	stray := f.at(len(f.values) - 1)
	isStray := stray.kind == numberToken && stray.header == nil && stray.group.outer == nil &&
		stray.follows(0) && stray.endsLine && stray.name == "" && !stray.computed
	if isStray && c.answer == f.at(c.at+1) && c.at+3 == len(f.values) && !c.answer.remark && c.fault == nil {
		c.fault = f.Reject(games.Unexpected, stray.Number, 0, 0)
	}
}
